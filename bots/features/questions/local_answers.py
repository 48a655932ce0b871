"""The answer to a question when there is no model: what is known for sure, or a plain word that it is not known."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bots.base.locales import N_
from bots.base.rich_text import Rich, fill, lines, paragraphs
from bots.chat.conversation import Conversation
from bots.chat.open_card import DRILL
from bots.features.questions import about_corrections, about_sentences, about_words, checks, useful_lines, word
from bots.features.questions.answer import Answer, Asking
from scenarios.terms import Text
from tutor.lesson.assessment import Mistake
from tutor.questions import challenges, notes
from tutor.questions.exchange import Subject, View
from tutor.questions.queries import Aspect
from tutor.questions.question_forms import situation_asked
from tutor.text.lexicon import FUNCTION_WORDS
from tutor.text.words import has_chinese, words

PHRASES_SHOWN = 3
_CLAUSE_WORDS = 4
_MOST_ASKING_WORDS = 8
"""A longer question, all in English, describes what it wants and has no word to translate."""
_COMPARED = re.compile(r"(?:more|most) (\w+)", re.IGNORECASE)
_IF_RIGHT = re.compile(r"\b(?:right|correct|wrong|ok|okay|or|should)\b|对|错|还是", re.IGNORECASE)
_HOW = re.compile(r"\bhow\b|怎么|如何", re.IGNORECASE)

Answerer = Callable[[Asking], Awaitable[Answer | None]]


async def answer(asking: Asking) -> Answer:
    aspect = asking.query.aspect
    if fixed := mended_afterwards(asking.chat, asking.text, asking.view) or about_corrections.guessed(asking):
        return Answer(fill("👍 " + asking.gettext("Yes, you fixed “{about}”."), about=fixed.wrong))
    if asking.view.repeats_the_answer(asking.text):
        return Answer(lines("👍 " + asking.gettext("That's it, exactly right.")))
    if tried := asking.view.tried_out(asking.text):
        return await checks.checked(asking, tried)
    if asking.view.lesson is None and (denied := challenges.denied_in(asking.text, asking.view.corrections)):
        return await about_corrections.defended(replace(asking, query=asking.query.but(objects=True)), denied)
    if advice := notes.advising(asking.text):
        return useful_lines.in_full(asking, advice)
    if situation := situation_asked(asking.text):
        return await useful_lines.for_situation(asking, situation)
    if classes := await about_words.word_classes(asking):
        return classes
    if by_sort := _BY_SORT.get(asking.sort):
        return await by_sort(asking) or _admission(asking)
    if aspect in _MAY_BE_OF_A_RULE and not _has_a_sentence(asking) and (note := notes.answering(asking.text)):
        return asking.from_note(note)
    if asking.sort == "forms" and aspect not in (*_FORMS, Aspect.MEANING, Aspect.USAGE):
        return await about_words.any_forms(asking) or _admission(asking)
    is_answerable = aspect in _ANSWERERS and (asking.query.terms or aspect in _NEED_NO_WORD)
    if aspect and is_answerable and (found := await _ANSWERERS[aspect](asking)):
        return found
    return await _nearest(asking)


def mended_afterwards(chat: Conversation, text: str, view: View) -> Mistake | None:
    """Not in a scene or a review, where it is a try, and has to count."""
    return None if view.lesson or chat.state.get(DRILL) else challenges.mended_in(text, view.corrections)


def _has_a_sentence(asking: Asking) -> bool:
    """Or points to one of their own, which is to be checked."""
    terms = asking.query.terms
    is_theirs = asking.query.aspect is Aspect.CHECK and any(map(asking.view.sentence_with, terms))
    return is_theirs or any(len(words(term)) >= _CLAUSE_WORDS for term in terms)


async def _grammar(asking: Asking) -> Answer | None:
    terms = asking.query.terms
    if note := notes.answering(asking.text) or notes.comparing(terms):
        return asking.from_note(note)
    if terms and (meant := await about_words.idiom(asking)):
        return meant
    note = notes.on_topic(asking.text) or (notes.asked_for("", terms) if terms else None)
    return asking.in_general(note) if note else None


async def _usage(asking: Asking) -> Answer | None:
    if not asking.query.terms:
        return await about_sentences.why(asking)
    if note := notes.asked_for(asking.text, asking.query.terms):
        return asking.from_note(note)
    return await about_words.usage(asking)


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
    """A phrase that they offer for it is checked, not looked up word by word."""
    terms = asking.query.terms
    guesses = [term for term in terms if not has_chinese(term) and words(term)[1:]]
    rest = replace(asking, query=asking.query.but(terms=tuple(term for term in terms if term not in guesses)))
    if found := await about_words.meaning(rest) if has_chinese(terms[0]) else None:
        verdicts = [(await checks.checked(asking, guess)).body for guess in guesses[:1]]
        return replace(found, body=paragraphs(found.body, *verdicts))
    return useful_lines.stock_lines(asking, terms[0])


async def _difference(asking: Asking) -> Answer | None:
    """Of two wordings, the checker may know one to be wrong."""
    if compared := next(filter(None, map(_COMPARED.fullmatch, asking.query.terms)), None):
        return await about_words.degrees(replace(asking, query=asking.query.but(terms=(compared[1],))))
    if all(words(term)[1:] for term in asking.query.terms) and _IF_RIGHT.search(asking.text):
        return await checks.check(asking)
    if found := await about_words.difference(asking):
        return found
    known = await checks.check(asking) if asking.query.terms[1:] else None
    if known is None or known.is_admission:
        return None
    return known if known.subject else replace(known, body=lines(asking.needs_model, known.body))


async def _nearest(asking: Asking) -> Answer:
    """A note only if the question names its topic: one that merely shares a word is mostly beside the point."""
    _, query = asking.gettext, asking.query
    if correction := challenges.correction_named(asking.text, asking.view.corrections):
        return await about_corrections.defended(asking, correction)
    if note := notes.answering(asking.text):
        return asking.from_note(note)
    if fault := notes.on_fault(" ".join(query.terms)):
        return asking.from_note(fault[1])
    topic = None if query.aspect in _NOT_OF_A_TOPIC else notes.on_topic(asking.text)
    if topic and topic.id != "requests":
        return asking.in_general(topic)
    if query.aspect not in (None, Aspect.ORIGIN) and not query.terms and not topic:
        which = _("Which word or sentence do you mean? Put it in your question, and I'll do my best.")
        return Answer(lines(which), is_admission=True)
    if found := await _lines_with_it(asking):
        opening = lines(asking.needs_model, _("These lines from the scenes may help:"))
        return Answer(paragraphs(opening, asking.examples(found)))
    if topic:
        return asking.from_note(topic, asking.needs_model, _("In general:"))
    admission, known = _admission(asking), await _known_of_its_word(asking)
    if known and query.aspect is Aspect.TONE:  # of which its definition may well speak
        return Answer(lines(_("This is all that I know of it:"), known))
    return replace(admission, body=lines(admission.body, known))


async def _known_of_its_word(asking: Asking) -> Rich:
    """To go beside an admission: what it means, if we have defined it ourselves."""
    query = asking.query
    if query.aspect not in (Aspect.WHY, Aspect.TONE, Aspect.ORIGIN) or len(query.terms) != 1:
        return ()
    term = notes.key(query.terms[0])
    entry = None if term in FUNCTION_WORDS else await word.look_up(asking.chat, term)
    meant = await about_words.meaning(asking) if entry and entry.definition else None
    return meant.body if meant else ()


async def _lines_with_it(asking: Asking) -> list[Text]:
    """For how to say something. A line that shares only a word or two with their Chinese says something else."""
    query, catalogue = asking.query, asking.chat.services.catalogue
    if not (query.aspect is Aspect.ENGLISH or (query.aspect is None and _HOW.search(asking.text))):
        return []
    found = [each.text for each in await word.phrases_for(catalogue, asking.text, PHRASES_SHOWN, closely=True)]
    if not (asking.sort or any(map(has_chinese, query.terms))):
        return found
    return [each for each in found if all(term in f"{each.en} {each.zh}" for term in query.terms)]


def _admission(asking: Asking) -> Answer:
    _ = asking.gettext
    is_roundabout = (
        asking.query.aspect is Aspect.ENGLISH
        and not has_chinese(asking.text)
        and len(words(asking.text)) > _MOST_ASKING_WORDS
    )
    if asking.query.aspect in _CANNOT and not is_roundabout and asking.chat.services.tutor.engines.model is None:
        return Answer(lines(_(_CANNOT[asking.query.aspect])), is_admission=True)
    can_do = _("I can tell you what a word means, explain one of my corrections, or check a whole sentence.")
    is_news = not (asking.view.last or asking.query.aspect or asking.sort)
    return Answer(lines(asking.needs_model, can_do if is_news else None), is_admission=True)


_BY_SORT: dict[str, Answerer] = {
    "whole": about_sentences.whole,
    "phrases": useful_lines.for_situation,
    "grammar": _grammar,
}
_FORMS = (Aspect.VERB_FORMS, Aspect.PLURAL, Aspect.DEGREES, Aspect.OPPOSITE)
_MAY_BE_OF_A_RULE = (None, Aspect.USAGE, Aspect.CHECK, Aspect.DIFFERENCE, Aspect.PLURAL)
_NOT_OF_A_TOPIC = (Aspect.DIFFERENCE, Aspect.TONE, Aspect.ORIGIN)
_CANNOT: dict[Aspect | None, str] = {
    Aspect.MEANING: N_("Sorry, that isn't in my dictionary, and I don't want to guess."),
    Aspect.ORIGIN: N_("Sorry, I don't know where words and sayings come from."),
    Aspect.TONE: N_("Sorry, I can't judge how that would sound. I know only the tone of some common phrases."),
    Aspect.OTHER_WAY: N_("Sorry, I can't reword that. I can check it for mistakes, if you ask: Is this right: …"),
    Aspect.ENGLISH: N_("Sorry, I don't know the English for that. I know only everyday Chinese words and phrases."),
}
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
    Aspect.OTHER_WAY: useful_lines.other_way,
    Aspect.USAGE: _usage,
    Aspect.EXAMPLE: about_sentences.example,
    Aspect.TONE: about_sentences.tone,
    Aspect.CHECK: checks.check,
    Aspect.WHY: about_sentences.why,
}
