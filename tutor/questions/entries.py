"""A dictionary entry for a word or phrase in either language, from local data alone. All of this blocks."""

import re
from enum import StrEnum

from scenarios.terms import Level, Text, Value
from tutor.questions import set_phrases
from tutor.questions.english_chinese import (
    MAX_MEANINGS,
    chinese_for,
    definition_of,
    is_authored,
    nearest_spelling,
    spelling,
)
from tutor.questions.phrasebook import Phrasebook, bears_out, characters
from tutor.text import dictionary
from tutor.text.lexicon import FUNCTION_WORDS, base_forms
from tutor.text.sounds import sounds_of
from tutor.text.translation.glosses import everyday_senses, known_words, usual_senses
from tutor.text.translation.phrases import listed_senses, translate
from tutor.text.words import has_chinese, words


class Match(StrEnum):
    EXACT = "exact"
    RESPELT = "respelt"
    WORD_BY_WORD = "word_by_word"


class Entry(Value):
    english: str
    chinese: tuple[str, ...] = ()
    match: Match = Match.EXACT
    also: tuple[str, ...] = ()
    """Other English for the Chinese that was asked about."""
    base: str | None = None
    """The word that this is a form of."""
    base_chinese: tuple[str, ...] = ()
    base_leads: bool = False
    """It is mostly met as that form, and its own senses are the rarer."""
    is_as_used: bool = False
    """It leads with the sense that a line has."""
    is_doubtful: bool = False
    """The Chinese has several senses, which the dictionary does not rank, and we have not listed it ourselves."""
    figurative: str | None = None
    """What the Chinese that was asked about means as slang or a figure of speech."""
    ipa: str | None = None
    level: str | None = None
    """A1 to C2. For a phrase, that of its hardest word."""
    definition: str | None = None
    example: Text | None = None

    def borne_out_by(self, translation: str) -> "Entry | None":
        """With only the senses that the translation of a line shows."""
        own = tuple(each for each in self.chinese if bears_out(translation, each))
        of_base = tuple(each for each in self.base_chinese if bears_out(translation, each))
        return self.but(chinese=own, base_chinese=of_base, is_as_used=True) if own or of_base else None

    @property
    def in_english(self) -> "Entry":
        """For someone who reads no Chinese."""
        return self.but(chinese=(), base_chinese=(), example=self.example and self.example.but(zh=None))


def look_up(term: str, book: Phrasebook, level: Level = Level.C1) -> Entry | None:
    """Its example is one for a learner at `level`."""
    entry = (
        _from_chinese(dictionary.simplified(term), book) if has_chinese(term) else _from_english(spelling(term), book)
    )
    if entry is None:
        return None
    example = book.example(entry.english, (*entry.chinese, *entry.base_chinese), level)
    return with_sounds_and_level(entry.but(english=re.sub(r"^i\b|(?<= )i\b", "I", entry.english), example=example))


def as_used(entry: Entry | None, phrase: Entry | None, translation: str) -> Entry | None:
    """Which is meant in a line: the term's own entry, or that of the set phrase that seems to stand around it.

    Read backwards, the dictionary has another sense for many a phrase, so the line's translation must bear one out.
    """
    literal = entry.borne_out_by(translation) if entry and entry.match is Match.EXACT else None
    if phrase and (literal is None or phrase.borne_out_by(translation)):
        return phrase
    if entry is None or (entry.definition and not literal):
        return entry
    return literal or (None if " " in entry.english else entry)


def with_sounds_and_level(entry: Entry) -> Entry:
    said = words(entry.english)
    sounds = [each.ipa for word in said if (each := sounds_of(word))]
    levels = [level for word in said if (level := _level(word))]
    return entry.but(
        ipa=" ".join(sounds) if said and len(sounds) == len(said) else None,
        level=max(levels) if said and len(levels) == len(said) else None,
    )


def _from_english(term: str, book: Phrasebook) -> Entry | None:
    entry = _known(term, book)
    if not (entry and entry.definition) and (phrase := set_phrases.around(term, term)):
        return _known(phrase, book)
    if entry:
        return entry
    if (near := nearest_spelling(term)) and (entry := _known(near, book)):
        return entry.but(match=Match.RESPELT)
    parts = [entry for word in term.split() if (entry := _known(word, book))]
    if not term or len(parts) < len(term.split()):
        return None
    glosses = tuple(f"{part.english} {(part.chinese or part.base_chinese)[0]}" for part in parts)
    return Entry(english=term, chinese=glosses, match=Match.WORD_BY_WORD)


def _known(term: str, book: Phrasebook) -> Entry | None:
    """A phrase is inflected at one end: "gave up", "boarding passes"."""
    if not (said := term.split()):
        return None
    bases = [
        *(" ".join([base, *said[1:]]) for base in base_forms(said[0])),
        *(" ".join([*said[:-1], base]) for base in base_forms(said[-1])),
        term.removesuffix("'s"),
    ]
    base = next((each for each in bases if each != term and _meanings(each, book)), None)
    entry = Entry(english=term, chinese=_meanings(term, book), definition=definition_of(term))
    if base and not entry.definition:
        base_leads = is_authored(base) and not is_authored(term) and not term.endswith("ing")
        entry = entry.but(chinese=() if base_leads and term.endswith("s") else entry.chinese, base_leads=base_leads)
        return entry.but(base=base, base_chinese=_meanings(base, book), definition=definition_of(base))
    return entry if entry.chinese else None


def _meanings(english: str, book: Phrasebook) -> tuple[str, ...]:
    """The dictionary's, and the sense in which a scene teaches it."""
    if english in FUNCTION_WORDS and not is_authored(english):
        return ()  # read backwards, the dictionary gives 有没有 for "did"
    meanings, taught = chinese_for(english), book.gloss(english)
    if taught is None or definition_of(english):
        return meanings
    return (taught, *(each for each in meanings if each not in taught))[:MAX_MEANINGS]


def _from_chinese(term: str, book: Phrasebook) -> Entry | None:
    whole = characters(term)
    is_ours = book.english_for(whole) or listed_senses(whole)
    senses = [*filter(None, [book.english_for(whole)]), *usual_senses(whole)]
    if senses := list(dict.fromkeys(senses or filter(None, [translate(term)])))[:MAX_MEANINGS]:
        also = tuple(each for each in senses[1:] if each in everyday_senses(whole))  # the rest mean something else
        figurative = None if is_ours else next(iter(dictionary.figurative_senses(whole)), None)
        is_doubtful = not is_ours and (len(whole) == 1 or len(dictionary.senses_of(whole)) > 1)
        entry = Entry(english=senses[0], chinese=(whole,), also=also, is_doubtful=is_doubtful)
        return entry if figurative in (senses[0], *also) else entry.but(figurative=figurative)
    known = "; ".join(f"{word} {english}" for word, english in known_words(term, {}).items())
    return Entry(english=known, chinese=(term,), match=Match.WORD_BY_WORD) if known else None


def _level(word: str) -> str | None:
    """That of its easiest use."""
    from cefrpy import CEFRAnalyzer

    levels = CEFRAnalyzer()
    found = [level for each in {word, *base_forms(word)} for level in levels.get_pos_level_dict_for_word(each).values()]
    return str(min(found).name) if found else None
