"""Authored notes on grammar, confusable words and manners, and which of them a question or a mistake calls for."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated, Any

import yaml
from pydantic import BeforeValidator

from scenarios.terms import ErrorType, Text, Value
from tutor.engines.offline.grammar.edits import KINDS
from tutor.lesson.assessment import Mistake
from tutor.questions.phrasebook import has_unbroken
from tutor.text.figures import in_words
from tutor.text.lexicon import ARTICLES, FUNCTION_WORDS, PREPOSITIONS, root
from tutor.text.number_words import number_words
from tutor.text.usage import uses
from tutor.text.words import has_chinese, words

_FILES = ("reasons", "patterns", "grammar", "words", "manners", "phrases", "advice")
"""Of two notes that fit, the earlier is the more particular."""
_BLUNT = ("want", "orders", "calling_staff")
_OF_PLACE = re.compile(r"\b(?:before|after|first|front|end)\b|[前后]面|放", re.IGNORECASE)
_WHY_DID_YOU = re.compile(r"\bwhy (?:did|does|can|should|must)(?:n't|'t)? (?:you|i|it)\b", re.IGNORECASE)
_FOR_ADVICE = re.compile(
    r"\b(?:how (?:to|(?:can|do|should) i)|what (?:can|do|should) i (?:do|say)|tips?|advice|templates?)\b"
    r"|怎么(?!样?说\W*$|读|拼)|如何|怎样|咋|技巧|模板|套路|方法|办法|建议",
    re.IGNORECASE,
)
_FOR_LINES = re.compile(
    r"\b(?:some|useful) (?:phrases?|sentences?|expressions?)\b|(?:sample|model) answer|句型|范文|常用[语句表]",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\b(?:{0})(?: (?:{0}))*\b".format("|".join(number_words(*range(20), *range(20, 100, 10)))))
_QUOTED = re.compile("“(.+?)”")
_AFTER_ARTICLE = {"few", "little", "lot", "other"}
_PERFECT = {"have", "has", "i've", "we've"}
_OF_WORDS = {ErrorType.WORD_CHOICE, ErrorType.PREPOSITION, ErrorType.ARTICLE, ErrorType.SPELLING}


def _pair(written: Any) -> Any:
    return dict(zip(("en", "zh"), written.split(" | "), strict=True))


class Note(Value):
    id: str
    en: str
    zh: str
    examples: tuple[Annotated[Text, BeforeValidator(_pair)], ...] = ()
    """Each written as `English | 中文`."""
    words: frozenset[str] = frozenset()
    """It tells any two of these apart."""
    names: frozenset[str] = frozenset()
    """It says how each of these is used."""
    topics: tuple[str, ...] = ()
    """It bears on any question that has one of these."""
    asked: tuple[str, ...] = ()
    """It answers the very question that has all the parts of one of these. In `a / b + c`, c goes with a or b.

    `*ing` is any word with that ending.
    """
    advises: tuple[str, ...] = ()
    """Like `asked`, for a request for advice on learning."""
    situations: tuple[str, ...] = ()
    """Its examples are what to say in these."""
    tone_of: tuple[str, ...] = ()
    """It says how polite a sentence is that begins with one of these."""
    faults: tuple[str, ...] = ()
    """It says what is wrong with a sentence that has one of these."""
    endings: tuple[str, ...] = ()
    """A sentence that ends in one of these may be grammatical, but is seldom what was meant. `#` is any number."""
    kinds: tuple[str, ...] = ()
    """The kinds of error, in the grammar checker's `kinds.yaml`, that it explains."""
    only_with: frozenset[str] = frozenset()
    """If it is about certain words, it explains only errors in those, or just after them."""
    type: ErrorType | None = None
    """It has examples for any error of this type that has no closer note."""

    @property
    def text(self) -> Text:
        return Text(en=self.en, zh=self.zh)

    def quotes_any(self, phrases: Sequence[str]) -> bool:
        return any(uses(each.en, phrase) for each in self.examples for phrase in phrases)

    def examples_of(self, terms: Sequence[str]) -> list[Text]:
        """One for each term that has any; failing that, enough to show what the note tells apart."""
        using = (next((each for each in self.examples if uses(each.en, key(term))), None) for term in terms)
        found = list(dict.fromkeys(filter(None, using)))
        wanted = 1 if self.kinds or self.type else 2
        return found if len(found) >= max(len(terms), 1) else list(dict.fromkeys([*found, *self.examples]))[:wanted]


def key(term: str) -> str:
    """As notes and the dictionary list it, so without the article in “a deposit”."""
    said = term.casefold().split() if has_chinese(term) else words(term)
    return " ".join(said[1:] if len(said) > 1 and said[0] in ARTICLES and said[1] not in _AFTER_ARTICLE else said)


@cache
def notes() -> dict[str, Note]:
    """By id. The first call blocks."""
    written = (files(__name__) / f"{name}.yaml" for name in _FILES)
    entries = (yaml.load(file.read_text("utf-8"), yaml.CSafeLoader) for file in written)
    return {name: Note(id=name, **fields) for each in entries for name, fields in each.items()}


def comparing(terms: Sequence[str]) -> Note | None:
    """Of those that have them all, the narrowest. “On Monday” and “in Monday” differ as “on” and “in” do."""
    each_has = [set(words(term)) for term in terms]
    shared = set.intersection(*each_has) if each_has else set()
    unshared = {" ".join(word for word in words(term) if word not in shared) for term in terms}
    for told_apart in (set(map(key, terms)), {root(key(term)) for term in terms}, unshared):
        if len(told_apart) > 1 and (has_all := [note for note in notes().values() if note.words >= told_apart]):
            return min(has_all, key=lambda note: len(note.words))
    return None


def on_using(term: str) -> Note | None:
    """A small word has many uses, so only a note that names it will do."""
    named = (note for note in notes().values() if term in note.names)
    compared = (note for note in notes().values() if term in note.words and term not in FUNCTION_WORDS)
    return next(named, None) or next(compared, None)


def on_phrase(phrase: str) -> Note | None:
    """One that is about this very phrase, or about one of its words and speaks of all the others."""
    said = words(phrase)
    about_a_word = (note for word in said for note in notes().values() if word in note.words | note.names)
    fitting = (note for note in about_a_word if set(said) <= set(words(" ".join(_QUOTED.findall(note.en)))))
    return (on_using(key(phrase)) or next(fitting, None)) if said[1:] else None


def quoting(phrase: str) -> Text | None:
    return next((each for note in notes().values() for each in note.examples if has_unbroken(each.en, phrase)), None)


def advising(question: str) -> Note | None:
    """On how to learn or to sit an exam, or with lines for a situation."""
    if _FOR_LINES.search(question) and (note := for_situation(question)):
        return note
    if not _FOR_ADVICE.search(question):
        return None
    return next((note for note in notes().values() if any(_fits(question, each) for each in note.advises)), None)


def answering(question: str) -> Note | None:
    """One that was written for this very question."""
    question = _WHY_DID_YOU.sub("why", question)
    return next((note for note in notes().values() if any(_fits(question, each) for each in note.asked)), None)


def on_topic(question: str) -> Note | None:
    """The one with the longest topic that the question has."""
    found = [(len(topic), note) for note in notes().values() for topic in note.topics if _has(question, topic)]
    return max(found, key=lambda each: each[0])[1] if found else None


def for_situation(text: str) -> Note | None:
    return next((note for note in notes().values() if any(_has(text, each) for each in note.situations)), None)


def asked_for(question: str, terms: Sequence[str], *, why: bool = False) -> Note | None:
    """What the question says that it is about counts for more than a word in it: 为什么 is 放前面 is not about be."""
    if found := comparing(terms) or on_topic(question):
        return found
    term, is_of_place = key(terms[0]), _OF_PLACE.search(question)
    note = on_using(term)
    if note and is_of_place and term in note.names and term not in FUNCTION_WORDS:
        return note  # which says what follows it
    # How a word is used seldom says why it stands where it does, or why it is not another. A preposition has many uses.
    if why and (len(terms) > 1 or is_of_place or term in PREPOSITIONS):
        return None
    return None if note and is_of_place and term not in note.names else note


def on_tone(sentence: str) -> Note | None:
    said = f"{' '.join(words(sentence)).removeprefix('please ')} "
    found = [(len(start), note) for note in notes().values() for start in note.tone_of if said.startswith(f"{start} ")]
    return max(found, key=lambda each: each[0])[1] if found else None


def on_bluntness(sentence: str) -> Note | None:
    return note if (note := on_tone(sentence)) and note.id in _BLUNT else None


def on_fault(sentence: str) -> tuple[str, Note] | None:
    found = ((fault, note) for note in notes().values() for fault in note.faults if _has(sentence, fault))
    return next(found, None)


def on_ending(sentence: str) -> Note | None:
    said = _NUMBER.sub("#", " ".join(words(in_words(sentence))))
    return next((note for note in notes().values() if any(f" {said}".endswith(f" {x}") for x in note.endings)), None)


def on_mistake(mistake: Mistake) -> Note:
    """The nearest, for its examples."""
    return on_rule_of(mistake) or next(note for note in notes().values() if note.type is mistake.type)


def on_rule_of(mistake: Mistake, sentence: str = "") -> Note | None:
    """By a known fault or the words that were confused, or else by the checker's kind of error."""
    if (fault := on_fault(sentence)) and set(words(mistake.wrong)) <= set(words(fault[0])):
        return fault[1]
    kinds = {name for name, kind in KINDS.items() if kind.reason == mistake.reason}
    wrong, right = set(words(mistake.wrong)), set(words(mistake.right))
    if mistake.type is ErrorType.TENSE and len(wrong) > len(right) and _PERFECT & (wrong - right):
        return notes()["finished_time"]
    is_swap = len(wrong - right) == len(right - wrong) == 1 and mistake.type in _OF_WORDS
    of_its_kind = (note for note in notes().values() if kinds.intersection(note.kinds))
    near = {*wrong, *right, *words(sentence[: mistake.start])[-2:]}
    fitting = (note for note in of_its_kind if not note.only_with or note.only_with & near)
    return (comparing(sorted(wrong ^ right)) if is_swap else None) or next(fitting, None)


def _fits(question: str, asked: str) -> bool:
    return all(any(_has(question, each) for each in part.split(" / ")) for part in asked.split(" + "))


def _has(text: str, phrase: str) -> bool:
    if has_chinese(phrase):
        return phrase in "".join(text.casefold().split())
    if phrase.startswith("*"):
        return any(word.endswith(phrase[1:]) for word in words(text))
    return f" {phrase} " in f" {' '.join(words(text))} "
