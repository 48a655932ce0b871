"""Without a model: the rule behind a correction, and what is said to someone who doubts it."""

from dataclasses import replace
from textwrap import shorten

from bots.base.messages import Choice, Outgoing
from bots.base.rich_text import Rich, bold, fill, lines, unstyled
from bots.chat import dialogue
from bots.chat.events import CorrectionConceded
from bots.chat.presenting import corrections
from bots.chat.question import Entry, Offer
from bots.features.questions.answer import Answer, Asking
from tutor.engines.offline.grammar.edits import is_a_guess
from tutor.lesson.assessment import Mistake
from tutor.lesson.state import Correction
from tutor.questions import challenges, notes
from tutor.questions.exchange import Subject, swapped
from tutor.questions.queries import Aspect
from tutor.text.words import words

_LONGEST_NAMING = 30
"""Of a sentence, in a button's command."""


async def defended(asking: Asking, correction: Correction) -> Answer:
    """Whoever doubts a correction may be right, so they can have it taken back, and do not hear the rule twice."""
    _, chat, query, before = asking.gettext, asking.chat, asking.query, last_explained(asking)
    is_again = before is not None and before.said == correction.said and query.of_a_fault
    meant = next((each for each in correction.mistakes if touches(each, query.terms)), correction.mistakes[0])
    if is_a_guess(meant) and challenges.makes_a_case(asking.text) and not asking.view.is_quiz:
        return await _conceded(asking, correction, meant)
    if asking.view.is_quiz or (asking.view.just_corrected and not (query.objects or query.of_a_fault)):
        return await explained(asking, correction)
    named = shorten(correction.said, _LONGEST_NAMING, placeholder="")
    dispute = ((Choice(label=_("I was right: take it back"), command=f"/dispute {named}".strip()),),)
    wants_the_reason = (
        asking.sort == Aspect.WHY or challenges.wants_the_reason(asking.text) or notes.answering(asking.text)
    )
    if (query.objects or is_again) and not wants_the_reason:
        doubt = _("I do sometimes correct good English. Shall I take back “{edit}”?")
        body = fill(doubt, edit=corrections.edits(correction))
        if chat.open is None and not isinstance(chat.question, Entry):  # which only the next message can take up
            chat.question = Offer(id=chat.claim.id, yes=dispute[0][0].command, no=dialogue.CANCEL)
        return Answer(body, Subject(sentence=correction.said), choices=dispute)
    answer = await explained(asking, correction)
    if chat.abilities.buttons or not dialogue.numbers_are_picks(chat, chat.question):
        return replace(answer, choices=dispute)
    # Written out, it would take its number from the list that they are about to pick from.
    return replace(answer, body=lines(answer.body, _("Was a correction wrong? Send /dispute.")))


async def _conceded(asking: Asking, correction: Correction, mistake: Mistake) -> Answer:
    """They know what they meant, and we do not. The rule is given too, as it may apply after all."""
    _ = asking.gettext
    await asking.chat.emit(CorrectionConceded(correction.said))
    doubt = _("I had to guess what you meant, so “{edit}” may be wrong. I've taken it back, and it won't count.")
    rule = fill(_("The rule that I had in mind: {reason}"), reason=corrections.reason(mistake, asking.language))
    return Answer(lines(fill(doubt, edit=corrections.edit(mistake)), rule))


async def explained(asking: Asking, *found: Correction) -> Answer:
    """The edits, and the rule behind the first if a note has that very rule. An unmended card keeps its answer."""
    _, first = asking.gettext, found[0].mistakes[0]
    note = notes.answering(asking.text) or notes.on_rule_of(first, found[0].said)
    said, is_of_one = (
        list[Rich | str | None](),
        asking.query.aspect is Aspect.WHY and touches(first, asking.query.terms),
    )
    about = Subject(terms=swapped(first)[-1:], sentence=found[0].said)
    if asking.view.is_quiz and found[0] == asking.view.corrections[0]:
        said, about, found = [corrections.reason(first, asking.language)], Subject(), ()
    for correction in found:
        meant = correction.but(mistakes=(first,)) if is_of_one and correction is found[0] else correction
        if not all(_is_shown(asking, each) for each in meant.mistakes):
            said += [fill("✏️ {edit}", edit=corrections.edits(meant)), corrections.model_sentence(correction)]
        said += [_reason(asking, each) for each in meant.mistakes if not (each is first and note and note.kinds)]
    if found and asking.query.aspect in (Aspect.CHECK, Aspect.DIFFERENCE):
        said += _doubts(asking, found[0])
    no_more = None if asking.query.aspect is not Aspect.WHY else _("That's as much as I can explain about this one.")
    answer = asking.from_note(note, *said, about=about) if note else Answer(lines(*said, no_more), about)
    return replace(answer, mended=found[0].mended if found else None)


def guessed(asking: Asking) -> Mistake | None:
    """The mend that this turn has revealed, if the same message offered it: “doesn't, right?”"""
    offered = words(" ".join(asking.query.terms)) or words(asking.text)
    if challenges.asks_why(asking.text) or asking.query.objects or asking.query.aspect not in (None, Aspect.CHECK):
        return None
    mistakes = (each for correction in asking.view.corrections for each in correction.mistakes)
    return next((each for each in mistakes if offered == words(each.right) and _is_shown(asking, each)), None)


def last_explained(asking: Asking) -> Correction | None:
    sentence = asking.view.last.subject.sentence if asking.view.last else None
    return next((each for each in asking.view.corrections if each.said == sentence), None)


def touches(mistake: Mistake, terms: tuple[str, ...]) -> bool:
    changed = challenges.changed_words(mistake)
    return any(changed.intersection(words(term)) and len(words(term)) <= len(changed) + 2 for term in terms)


def _is_shown(asking: Asking, mistake: Mistake) -> bool:
    """By the scene, in reply to the rest of this very message."""
    edit = unstyled(corrections.edit(mistake))
    return any(edit in unstyled(each.body) for each in asking.chat.replies if isinstance(each, Outgoing))


def _doubts(asking: Asking, correction: Correction) -> list[str]:
    """What a check cannot know: all that is wrong, and the time that a sentence by itself speaks of."""
    _ = asking.gettext
    is_timeless = any(notes.on_mistake(each).id == "third_person" for each in correction.mistakes)
    has_a_rest = len(words(correction.said)) > sum(len(words(each.wrong)) for each in correction.mistakes) + 1
    doubts = {
        _("That is for the present. If it is about the past, use the verb's past form."): is_timeless,
        _("I can't be sure that the rest of it is right."): not correction.is_whole and has_a_rest,
    }
    return [doubt for doubt, applies in doubts.items() if applies]


def _reason(asking: Asking, mistake: Mistake) -> Rich:
    return fill(
        "{words}: {reason}",
        words=bold(mistake.right or mistake.wrong),
        reason=corrections.reason(mistake, asking.language),
    )
