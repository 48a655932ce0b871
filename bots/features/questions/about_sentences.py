"""Without a model: why a sentence is worded as it is, whether it is polite, and further examples."""

import asyncio
from dataclasses import replace

from bots.base.rich_text import fill, lines
from bots.chat.presenting import corrections
from bots.features.questions import about_words, word
from bots.features.questions.about_corrections import defended, explained, last_explained, touches
from bots.features.questions.answer import Answer, Asking
from bots.features.questions.checks import check, checked, is_authored, sentences_in
from scenarios.terms import Text
from storage.learner import results
from tutor.lesson.policy.corrections import led_by
from tutor.lesson.state import Correction
from tutor.questions import notes
from tutor.questions.exchange import Subject
from tutor.questions.notes import Note
from tutor.text.lexicon import ARTICLES, MODALS, root, tags
from tutor.text.usage import likeness, quotes, uses
from tutor.text.words import words

_LONGEST_TERM = 3
_SAME_SENTENCE = 0.8
_ON_FORMS = {"VBD": "past", "VBG": "ing_ending", "VBZ": "s_ending", "NNS": "s_ending", "JJR": "comparing"}


async def whole(asking: Asking) -> Answer | None:
    """Their last message with its corrections made. Only a sentence that is then sound is written out."""
    _, view, chat = asking.gettext, asking.view, asking.chat
    if view.is_quiz:
        return await explained(asking, view.corrections[0])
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


async def tone(asking: Asking) -> Answer | None:
    _, sentence = asking.gettext, asking.query.terms[0]
    fault = notes.on_fault(sentence)
    if note := fault[1] if fault else notes.on_tone(sentence):
        return asking.from_note(note)
    if is_authored(asking, sentence) and words(sentence)[1:]:
        return Answer(fill(_("“{sentence}” is fine to say here."), sentence=sentence))
    if words(sentence)[-1:] == ["please"] and words(sentence)[0] in MODALS:
        return Answer(fill(_("“Please” at the end, as you have it, is the usual way to make a request polite.")))
    if words(sentence)[-1:] == ["please"]:
        curt = _("“Please” helps, but a few words alone can sound curt. With a client or a stranger, ask in full:")
        return Answer(lines(curt, asking.examples(notes.notes()["orders"].examples[:2])))
    return None


async def why(asking: Asking) -> Answer | None:
    query, view = asking.query, asking.view
    if correction := view.correction_in(query) or (last_explained(asking) if query.objects else None):
        return await defended(asking, correction)
    if note := notes.answering(asking.text):
        return asking.from_note(note)
    if query.terms:
        return await _why_these_words(asking)
    if topic := notes.on_topic(asking.text):
        return asking.in_general(topic)
    if view.last and query.of_a_fault and (doubted := last_explained(asking)):
        return await defended(asking, doubted)
    if not (asking.is_bare or query.of_a_fault):
        return Answer(lines(asking.needs_model), is_admission=True)  # it asks about something, but no English
    if view.last and (view.last.subject.sentence or not query.of_a_fault):
        return await _further(asking, view.last.subject)
    if view.corrections and (view.just_corrected or not (view.lesson and view.lesson.attempt.failures)):
        return await explained(asking, view.corrections[0])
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
        if mistake := next((each for each in correction.mistakes if touches(each, terms)), None):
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
    is_sentence = sentences_in(asking.query) == terms
    if is_sentence and (asking.query.of_a_fault or notes.on_fault(terms[0])):
        return await check(asking)
    if (said := asking.view.last_said) and len(words(terms[0])) > 1 and quotes(terms[0], said):
        return await checked(asking, terms[0])
    if note := await asyncio.to_thread(_on_form, words(" ".join(terms))):
        return asking.in_general(note)
    is_in_it = asking.view.just_corrected and uses(asking.view.corrections[0].said, terms[0])
    return await defended(asking, asking.view.corrections[0]) if is_in_it else None


def _beside_a_mistake(asking: Asking) -> Correction | None:
    """“Why does he need it?” may name only the word next to the one that has just been corrected."""
    named = set(words(" ".join(asking.query.terms)))
    for correction in asking.view.corrections[: asking.view.just_corrected]:
        if sentences_in(asking.query) and len(named.difference(words(correction.mended))) > 1:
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
        for term in (notes.key(each) for each in subject.terms if len(words(each)) <= _LONGEST_TERM):
            found += await asyncio.to_thread(_in_notes, term)
            found += await word.examples_of(asking.chat, term)
    line = asking.view.line.en if asking.view.line else ""
    return next((each for each in found if each.en not in subject.shown and each.en not in line), None)


def _in_notes(term: str) -> list[Text]:
    return [
        each for note in notes.notes().values() if term in note.words for each in note.examples if uses(each.en, term)
    ]
