"""The answer to a question when there is no model: what is known for sure, or a plain word that it is not known."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bots.base.rich_text import fill, lines, paragraphs
from bots.features.questions import about_sentences, about_words, word
from bots.features.questions.answer import Answer, Asking
from tutor.questions import challenges, notes
from tutor.questions.exchange import Subject
from tutor.questions.queries import Aspect
from tutor.text.usage import is_one_of
from tutor.text.words import has_chinese, words

PHRASES_SHOWN = 3
_CLAUSE_WORDS = 4
_COMPARED = re.compile(r"(?:more|most) (\w+)", re.IGNORECASE)
_HOW = re.compile(r"\bhow\b|怎么|如何", re.IGNORECASE)

Answerer = Callable[[Asking], Awaitable[Answer | None]]


async def answer(asking: Asking) -> Answer:
    aspect = asking.query.aspect
    if asking.view.lesson is None and (fixed := challenges.mended_in(asking.text, asking.view.corrections)):
        return Answer(fill("👍 " + asking.gettext("Yes, you fixed “{about}”."), about=fixed.wrong))
    if aspect and (asking.query.terms or aspect in _NEED_NO_WORD) and (found := await _ANSWERERS[aspect](asking)):
        return found
    return await _nearest(asking)


async def _usage(asking: Asking) -> Answer | None:
    if not asking.query.terms:
        return await about_sentences.why(asking)
    if note := notes.asked_for(asking.text, asking.query.terms):
        return asking.from_note(note)
    return await about_words.meaning(asking) if len(words(asking.query.terms[0])) < _CLAUSE_WORDS else None


async def _meaning(asking: Asking) -> Answer | None:
    """“The present perfect” is in the dictionary too, but whoever asks wants to know its use."""
    if not asking.query.terms:
        return _in_chinese(asking)
    term = notes.key(asking.query.terms[0])
    topic = notes.on_topic(term)
    is_grammar = topic and " " in term and term in topic.topics
    return asking.from_note(topic) if topic and is_grammar else await about_words.meaning(asking)


def _in_chinese(asking: Asking) -> Answer | None:
    """For someone who has not followed the last note."""
    subject = asking.view.last.subject if asking.view.last else Subject()
    if notes.on_topic(asking.text) or (note := notes.notes().get(subject.note or "")) is None:
        return None
    shown = [each for each in note.examples if each.en in subject.shown[-2:]]
    return Answer(lines(f"💡 {note.zh}", replace(asking, language="zh").examples(shown)), subject)


async def _english(asking: Asking) -> Answer | None:
    return await about_words.meaning(asking) if has_chinese(asking.query.terms[0]) else None


async def _difference(asking: Asking) -> Answer | None:
    """Of two wordings, the checker may know one to be wrong."""
    if compared := next(filter(None, map(_COMPARED.fullmatch, asking.query.terms)), None):
        return await about_words.degrees(replace(asking, query=asking.query.but(terms=(compared[1],))))
    return await about_words.difference(asking) or await about_sentences.faulty_one(asking)


async def _other_way(asking: Asking) -> Answer | None:
    _, term, lesson = asking.gettext, asking.query.terms[0], asking.view.lesson
    phrasings = lesson.phrasings if lesson else ()
    if better := next((each.better for each in phrasings if is_one_of(term, [each.said])), None):
        return Answer(fill(_("You could say: {answer}"), answer=better))
    if any(is_one_of(term, [each.said]) for each in asking.view.corrections):
        return await about_sentences.check(asking)
    note = notes.on_tone(term) or notes.on_using(notes.key(term))
    return asking.from_note(note) if note else None


async def _nearest(asking: Asking) -> Answer:
    """A note only if the question names its topic: one that merely shares a word is mostly beside the point."""
    _, query = asking.gettext, asking.query
    if correction := challenges.correction_named(asking.text, asking.view.corrections):
        return await about_sentences.defended(asking, correction)
    topic = notes.on_topic(asking.text)
    if topic and query.aspect is not Aspect.DIFFERENCE and topic.id != "requests":
        return asking.from_note(topic)
    if query.aspect and not query.terms and not topic:
        which = _("Which word or sentence do you mean? Put it in your question, and I'll do my best.")
        return Answer(lines(which), is_admission=True)
    is_how_to = query.aspect is Aspect.ENGLISH or (query.aspect is None and _HOW.search(asking.text))
    if is_how_to and (found := await word.phrases_for(asking.chat.services.catalogue, asking.text, PHRASES_SHOWN)):
        opening = lines(asking.needs_model, _("These lines from the scenes may help:"))
        return Answer(paragraphs(opening, asking.examples(each.text for each in found)))
    if topic:
        return asking.from_note(topic, asking.needs_model, _("In general:"))
    can_do = _("I can tell you what a word means, explain one of my corrections, or check a whole sentence.")
    return Answer(lines(asking.needs_model, None if asking.view.last else can_do), is_admission=True)


_NEED_NO_WORD = (Aspect.WHY, Aspect.EXAMPLE, Aspect.USAGE, Aspect.MEANING)
_ANSWERERS: dict[Aspect, Answerer] = {
    Aspect.MEANING: _meaning,
    Aspect.ENGLISH: _english,
    Aspect.SOUND: about_words.sound,
    Aspect.SPELLING: about_words.letters,
    Aspect.VERB_FORMS: about_words.verb_forms,
    Aspect.PLURAL: about_words.plural,
    Aspect.DEGREES: about_words.degrees,
    Aspect.OPPOSITE: about_words.opposite,
    Aspect.DIFFERENCE: _difference,
    Aspect.OTHER_WAY: _other_way,
    Aspect.USAGE: _usage,
    Aspect.EXAMPLE: about_sentences.example,
    Aspect.TONE: about_sentences.tone,
    Aspect.CHECK: about_sentences.check,
    Aspect.WHY: about_sentences.why,
}
