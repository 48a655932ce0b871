"""Without a model: whether a sentence is right or polite, why it was corrected, and further examples."""

import asyncio
import re
from dataclasses import replace
from textwrap import shorten

from bots.base.messages import Choice, Outgoing
from bots.base.rich_text import Rich, bold, fill, lines, paragraphs, unstyled
from bots.chat import dialogue
from bots.chat.presenting import corrections
from bots.chat.question import Entry, Offer
from bots.features.questions import about_words, word
from bots.features.questions.answer import Answer, Asking
from scenarios.terms import Text
from storage.learner import results
from tutor.engines.protocol import Tally
from tutor.lesson.assessment import Mistake
from tutor.lesson.policy.corrections import by_sentence, led_by
from tutor.lesson.state import Correction
from tutor.questions import challenges, notes
from tutor.questions.exchange import Subject, swapped
from tutor.questions.notes import Note
from tutor.questions.queries import Aspect, Query
from tutor.text.lexicon import ARTICLES, root, tags
from tutor.text.usage import is_one_of, likeness, quotes, uses
from tutor.text.words import has_chinese, words

_SHORTEST_SENTENCE = 3
_MOST_CHECKED = 2
_SAME_SENTENCE = 0.8
_LONGEST_NAMING = 30
"""Of a sentence, in a button's command."""
_SUPPOSING = re.compile(r"\b(?:if|without|only|just|alone)\b|如果|要是|去掉|不[说加]|只说", re.IGNORECASE)
_ON_FORMS = {"VBD": "past", "VBG": "ing_ending", "VBZ": "s_ending", "NNS": "s_ending", "JJR": "comparing"}


async def check(asking: Asking) -> Answer | None:
    """Each sentence that the question has. A word that is quoted beside them is only part of the asking."""
    asked = _sentences_in(asking.query)[:_MOST_CHECKED] or asking.query.terms[:1]
    if not (found := [answer for each in asked if (answer := await _checked(asking, each))]):
        return None
    return replace(found[-1], body=paragraphs(*(each.body for each in found)))


def _sentences_in(query: Query) -> tuple[str, ...]:
    return tuple(term for term in query.terms if len(words(term)) >= _SHORTEST_SENTENCE)


async def _checked(asking: Asking, asked: str) -> Answer | None:
    """A piece of their own sentence is checked in it, but its other mistakes are no answer."""
    _ = asking.gettext
    if has_chinese(asked):
        return None
    is_supposed = _SUPPOSING.search(asking.text.replace(asked, ""))
    sentence = asked if is_supposed else asking.view.sentence_with(asked) or asked
    known = next((each for each in asking.view.corrections if is_one_of(sentence, [each.said])), None)
    if known and (meant := challenges.mistakes_in(asked, known)):
        return await _explained(asking, meant)
    if fault := notes.on_fault(asked):
        warning = fill(_("✏️ We don't say “{words}”."), words=bold(re.sub(r"^i\b", "I", fault[0])))
        return asking.from_note(fault[1], warning)
    if _is_authored(asking, sentence):
        return Answer(fill(_("✅ Yes, “{sentence}” is good English."), sentence=sentence))
    if len(words(asked)) < _SHORTEST_SENTENCE and (note := notes.on_phrase(asked)):
        return asking.from_note(note)
    if len(said := words(sentence)) < _SHORTEST_SENTENCE and (len(said) < 2 or said[0] not in ARTICLES):
        return await about_words.out_of_context(asking, asked)
    return await _proofread(asking, asked, sentence)


async def _proofread(asking: Asking, asked: str, sentence: str) -> Answer | None:
    _, engine = asking.gettext, asking.chat.services.tutor.engines.offline
    found = await engine.proofread(sentence, Tally())
    if not found.checked:
        return None
    corrected = by_sentence(sentence, found)
    if meant := [each for correction in corrected if (each := challenges.mistakes_in(asked, correction))]:
        return await _explained(asking, *meant)
    if note := notes.on_ending(asked):
        return asking.from_note(note)
    is_sound = not corrected and await engine.consult_grammar(lambda each: each.is_sound(sentence))
    sure = _("I find no grammar mistake in “{sentence}”. I do miss some, and can't tell if it says what you mean.")
    unsure = _("I can't be sure of “{sentence}”. I can't point to a mistake, but I do miss some.")
    verdict = fill(sure, sentence=sentence) if is_sound else fill(unsure, sentence=asked)
    note = notes.on_bluntness(asked) or notes.on_phrase(asked)
    return asking.from_note(note, verdict) if note else Answer(verdict)


async def whole(asking: Asking) -> Answer | None:
    """Their last message with its corrections made. Only a sentence that is then sound is written out."""
    _, view, chat = asking.gettext, asking.view, asking.chat
    if view.is_quiz:
        return await _explained(asking, view.corrections[0])
    if view.last_said:
        found = [each for each in reversed(view.corrections) if each.said in view.last_said]
    else:
        played = await results.corrections(chat.services.database.pool, chat.learner.id, latest=1)
        found = [each for listed in played.values() for each in listed][-1:]
    if not found:
        said = view.last_said
        return await check(replace(asking, query=asking.query.but(terms=(said,)))) if said else None
    unsure = _("I can't be sure that the rest of it is right, so I won't write it out for you to learn.")
    shown = (
        lines(fill("✏️ {edit}", edit=corrections.edits(each)), corrections.model_sentence(each) or unsure)
        for each in found
    )
    return Answer(lines(*shown), Subject(sentence=found[-1].said))


async def faulty_one(asking: Asking) -> Answer | None:
    """Not of a word or two, which the checker would mend as if they were a sentence."""
    for term in (each for each in _sentences_in(asking.query) if not has_chinese(each)):
        found = await asking.chat.services.tutor.engines.offline.proofread(term, Tally())
        if corrected := by_sentence(term, found):
            return await _explained(asking, *corrected)
    return None


async def tone(asking: Asking) -> Answer | None:
    _, sentence = asking.gettext, asking.query.terms[0]
    fault = notes.on_fault(sentence)
    if note := fault[1] if fault else notes.on_tone(sentence):
        return asking.from_note(note)
    if _is_authored(asking, sentence) and words(sentence)[1:]:
        return Answer(fill(_("“{sentence}” is fine to say here."), sentence=sentence))
    if words(sentence)[-1:] == ["please"]:
        return Answer(fill(_("“Please” at the end, as you have it, is the usual way to make a request polite.")))
    return None


async def why(asking: Asking) -> Answer | None:
    query, view = asking.query, asking.view
    if correction := view.correction_in(query) or (_last_explained(asking) if query.objects else None):
        return await defended(asking, correction)
    if note := notes.answering(asking.text):
        return asking.from_note(note)
    if query.terms:
        return await _why_these_words(asking)
    if topic := notes.on_topic(asking.text):
        return asking.in_general(topic)
    if view.last and query.of_a_fault and (doubted := _last_explained(asking)):
        return await defended(asking, doubted)
    if not (asking.is_bare or query.of_a_fault):
        return Answer(lines(asking.needs_model), is_admission=True)  # it asks about something, but no English
    if view.last and (view.last.subject.sentence or not query.of_a_fault):
        return await _further(asking, view.last.subject)
    if view.corrections and (view.just_corrected or not (view.lesson and view.lesson.attempt.failures)):
        return await _explained(asking, view.corrections[0])
    return _nothing_corrected(asking)


async def example(asking: Asking) -> Answer | None:
    """One that has not been shown yet."""
    _, view, terms = asking.gettext, asking.view, tuple(map(notes.key, asking.query.terms))
    if view.last and (not terms or set(terms) <= set(map(notes.key, view.last.subject.terms))):
        subject = view.last.subject
    elif terms:
        subject = Subject(terms=terms)
    elif topic := notes.on_topic(asking.text):
        subject = Subject(note=topic.id)
    elif view.just_corrected:
        subject = Subject(note=notes.on_mistake(view.corrections[0].mistakes[0]).id)
    elif view.card_word:
        subject = Subject(terms=(view.card_word,))
    else:
        return None
    if new := await _next_example(asking, subject):
        return Answer(asking.examples([new]), subject.but(shown=(*subject.shown, new.en)))
    none = _("That's all the examples I have for this.") if subject.shown else _("I have no example of that.")
    return Answer(lines(none, _("Try a sentence of your own, and ask me: Is this right: …")), subject)


async def _why_these_words(asking: Asking) -> Answer | None:
    terms = asking.query.terms
    for correction in asking.view.corrections:
        if likeness(terms[0], correction.said) >= _SAME_SENTENCE:
            return await defended(asking, correction)
        if mistake := next((each for each in correction.mistakes if _touches(each, terms)), None):
            return await defended(asking, led_by(correction, mistake))
    if beside := _beside_a_mistake(asking):
        return await defended(asking, beside)
    if fault := notes.on_fault(asking.text):
        return asking.from_note(fault[1])
    if note := notes.comparing(terms):
        return asking.from_note(note)
    if not asking.query.of_a_fault and (meant := await about_words.idiom(asking)):
        return meant
    if not asking.query.of_a_fault and (note := notes.asked_for(asking.text, terms, why=True)):
        return asking.in_general(note)
    is_sentence = _sentences_in(asking.query) == terms
    if is_sentence and (asking.query.of_a_fault or notes.on_fault(terms[0])):
        return await check(asking)
    if (said := asking.view.last_said) and len(words(terms[0])) > 1 and quotes(terms[0], said):
        checked = await _checked(asking, terms[0])
        if checked and not checked.subject:  # a bare verdict, with no reason
            return replace(checked, body=lines(asking.needs_model, checked.body))
        return checked
    if note := await asyncio.to_thread(_on_form, words(" ".join(terms))):
        return asking.in_general(note)
    is_in_it = asking.view.just_corrected and uses(asking.view.corrections[0].said, terms[0])
    return await defended(asking, asking.view.corrections[0]) if is_in_it else None


def _beside_a_mistake(asking: Asking) -> Correction | None:
    """“Why does he need it?” may name only the word next to the one that has just been corrected."""
    named = set(words(" ".join(asking.query.terms)))
    for correction in asking.view.corrections[: asking.view.just_corrected]:
        if _sentences_in(asking.query) and len(named.difference(words(correction.mended))) > 1:
            continue  # another sentence, which only shares a word
        for mistake in correction.mistakes:
            before, after = words(correction.said[: mistake.start]), words(correction.said[mistake.end :])
            if named.intersection([*before[-1:], *after[:1]]):
                return led_by(correction, mistake)
    return None


def _on_form(said: list[str]) -> Note | None:
    """For “why ‘a table’?”, “why ‘went’?” and “why ‘staying’ and not ‘stay’?”"""
    if len(set(map(root, said))) > 1:
        return notes.on_using(said[0]) if len(said) == 2 and said[0] in ARTICLES else None
    inflected = {tag for word in said if word != root(word) for tag in tags(word)}
    return next((notes.notes()[name] for tag, name in _ON_FORMS.items() if tag in inflected), None)


def _touches(mistake: Mistake, terms: tuple[str, ...]) -> bool:
    changed = challenges.changed_words(mistake)
    return any(changed.intersection(words(term)) and len(words(term)) <= len(changed) + 2 for term in terms)


def _last_explained(asking: Asking) -> Correction | None:
    sentence = asking.view.last.subject.sentence if asking.view.last else None
    return next((each for each in asking.view.corrections if each.said == sentence), None)


async def defended(asking: Asking, correction: Correction) -> Answer:
    """Whoever doubts a correction may be right, so they can have it taken back, and do not hear the rule twice."""
    _, chat, query, explained = asking.gettext, asking.chat, asking.query, _last_explained(asking)
    is_again = explained is not None and explained.said == correction.said and query.of_a_fault
    if asking.view.is_quiz or (asking.view.just_corrected and not (query.objects or query.of_a_fault)):
        return await _explained(asking, correction)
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
    answer = await _explained(asking, correction)
    if chat.abilities.buttons or not dialogue.numbers_are_picks(chat, chat.question):
        return replace(answer, choices=dispute)
    # Written out, it would take its number from the list that they are about to pick from.
    return replace(answer, body=lines(answer.body, _("Was a correction wrong? Send /dispute.")))


async def _explained(asking: Asking, *found: Correction) -> Answer:
    """The edits, and the rule behind the first if a note has that very rule. An unmended card keeps its answer."""
    _, first = asking.gettext, found[0].mistakes[0]
    note = notes.answering(asking.text) or notes.on_rule_of(first, found[0].said)
    said, is_of_one = (
        list[Rich | str | None](),
        asking.query.aspect is Aspect.WHY and _touches(first, asking.query.terms),
    )
    about = Subject(terms=swapped(first)[-1:], sentence=found[0].said)
    if asking.view.is_quiz and found[0] == asking.view.corrections[0]:
        said, about, found = [corrections.reason(first, asking.language)], Subject(), ()
    for correction in found:
        meant = correction.but(mistakes=(first,)) if is_of_one and correction is found[0] else correction
        if not all(_is_shown(asking, each) for each in meant.mistakes):
            said += [fill("✏️ {edit}", edit=corrections.edits(meant)), corrections.model_sentence(correction)]
        said += [_reason(asking, each) for each in meant.mistakes if not (each is first and note and note.kinds)]
    if found and asking.query.aspect is Aspect.CHECK:
        said += _doubts(asking, found[0])
    if note is None:
        return Answer(lines(*said, _("That's as much as I can explain about this one.")), about)
    return asking.from_note(note, *said, about=about)


def guessed(asking: Asking) -> Mistake | None:
    """The mend that this turn has revealed, if the same message offered it: “doesn't, right?”"""
    offered = words(" ".join(asking.query.terms)) or words(asking.text)
    if challenges.asks_why(asking.text) or asking.query.objects or asking.query.aspect not in (None, Aspect.CHECK):
        return None
    mistakes = (each for correction in asking.view.corrections for each in correction.mistakes)
    return next((each for each in mistakes if offered == words(each.right) and _is_shown(asking, each)), None)


def _is_shown(asking: Asking, mistake: Mistake) -> bool:
    """By the scene, in reply to the rest of this very message."""
    edit = unstyled(corrections.edit(mistake))
    return any(edit in unstyled(each.body) for each in asking.chat.replies if isinstance(each, Outgoing))


def _doubts(asking: Asking, correction: Correction) -> list[str]:
    """What a check cannot know: all that is wrong, and the time that a sentence by itself speaks of."""
    _ = asking.gettext
    is_timeless = any(notes.on_mistake(each).id == "third_person" for each in correction.mistakes)
    doubts = {
        _("That is for the present. If it is about the past, use the verb's past form."): is_timeless,
        _("I can't be sure that the rest of it is right."): not correction.is_whole,
    }
    return [doubt for doubt, applies in doubts.items() if applies]


def _reason(asking: Asking, mistake: Mistake) -> Rich:
    return fill(
        "{words}: {reason}",
        words=bold(mistake.right or mistake.wrong),
        reason=corrections.reason(mistake, asking.language),
    )


async def _further(asking: Asking, subject: Subject) -> Answer:
    """A why after an answer. Beyond the rule, there is only another example to give."""
    _ = asking.gettext
    if subject.note is None and subject.terms and (note := notes.on_using(notes.key(subject.terms[0]))):
        return asking.from_note(note, about=subject)
    habit = _("Often there is no deeper reason: it's just how English is used.")
    again = _(
        "It's good that you ask why, but that's all I know about this one. With use, it will come to feel natural."
    )
    said = asking.needs_model if asking.chat.services.tutor.engines.model else again if subject.whys else habit
    subject = subject.but(whys=subject.whys + 1)
    if (new := await _next_example(asking, subject)) is None:
        return Answer(lines(said), subject)
    body = lines(said, _("One more example may help:"), asking.examples([new]))
    return Answer(body, subject.but(shown=(*subject.shown, new.en)))


def _nothing_corrected(asking: Asking) -> Answer:
    _, scene, lesson = asking.gettext, asking.view.scene, asking.view.lesson
    if scene and lesson and lesson.attempt.failures:
        missed = _("I didn't correct your English. I just couldn't find what this step asks for in your answer.")
        return Answer(lines(missed, fill(_("Your goal: {goal}"), goal=lesson.task(scene).goal.say(asking.language))))
    if asking.query.of_a_fault:
        return Answer(lines(_("I haven't marked anything as wrong. To have a sentence checked, ask: Is this right: …")))
    return Answer(lines(_("Which word or sentence are you wondering about? Ask me like this: Why do we use “the”?")))


async def _next_example(asking: Asking, subject: Subject) -> Text | None:
    """A note on grammar has its own. Words have those of any note, and then the scenes' lines."""
    note = notes.notes().get(subject.note or "")
    found = list(note.examples) if note else []
    if not (note and (note.kinds or note.type)):
        for term in (notes.key(each) for each in subject.terms if len(words(each)) <= _SHORTEST_SENTENCE):
            found += await asyncio.to_thread(_in_notes, term)
            found += await word.examples_of(asking.chat, term)
    line = asking.view.line.en if asking.view.line else ""
    return next((each for each in found if each.en not in subject.shown and each.en not in line), None)


def _in_notes(term: str) -> list[Text]:
    return [
        each for note in notes.notes().values() if term in note.words for each in note.examples if uses(each.en, term)
    ]


def _is_authored(asking: Asking, sentence: str) -> bool:
    scene = asking.view.scene
    return scene is not None and is_one_of(sentence, (each.en for task in scene.tasks for each in task.examples))
