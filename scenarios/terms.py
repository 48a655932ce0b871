"""The small vocabulary that scenes, the tutor and the channels share."""

import re
import unicodedata
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, model_validator

Language = Literal["en", "zh"]

LONGEST_TEXT = 600

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def _one_line(text: Any) -> Any:
    """Line breaks come from how a file is wrapped, and control characters from where it was pasted."""
    return " ".join(_CONTROL.sub(" ", unicodedata.normalize("NFC", text)).split()) if isinstance(text, str) else text


Words = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_TEXT), BeforeValidator(_one_line)]


def fold(text: str) -> str:
    """The form in which names compare: letter case, character width and stray spaces do not count."""
    return unicodedata.normalize("NFKC", text).strip().casefold()


def bare(text: str) -> str:
    """Folded, and with nothing but letters and digits: "Coffee shop!" is `coffee_shop`."""
    return "".join(filter(str.isalnum, fold(text)))


def initials(text: str) -> str:
    """A cue for saying it from memory: “G___ m______.”"""
    return re.sub(r"(?<=[A-Za-z])[A-Za-z]", "_", text)


class Named(StrEnum):
    """An enumeration that people type, so `Verb form` finds `verb_form`."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        typed = fold(str(value)).replace(" ", "_").replace("-", "_")
        return next((member for member in cls if member.casefold() == typed), None)


class Level(Named):
    A1 = "A1"
    A2 = "A2"
    B1 = "B1"
    B2 = "B2"
    C1 = "C1"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {level: rank for rank, level in enumerate(Level)}


class ErrorType(Named):
    TENSE = "tense"
    AGREEMENT = "agreement"
    VERB_FORM = "verb_form"
    NUMBER = "number"
    ARTICLE = "article"
    PREPOSITION = "preposition"
    WORD_ORDER = "word_order"
    NEGATION = "negation"
    COMPARISON = "comparison"
    MISSING_WORD = "missing_word"
    WORD_CHOICE = "word_choice"
    SPELLING = "spelling"


class Bend(Named):
    """A way in which a learner may leave the script and stay in the story."""

    REFUSAL = "refusal"
    UNDECIDED = "undecided"
    LEAVING = "leaving"
    COMPLAINT = "complaint"
    CHANGE = "change"  # of an earlier answer
    QUESTION_BACK = "question_back"  # "And you?"
    REMARK = "remark"  # a joke, an apology, small talk


class Value(BaseModel):
    """Immutable, validated data."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Authored(Value):
    """A value that people write: field names are folded, and a field left blank is a field left out."""

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return {fold(name): value for name, value in data.items() if value not in ("", None)}


class Text(Authored):
    """Something a learner reads. A plain string means English."""

    en: Words
    zh: Words | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, data: Any) -> Any:
        return {"en": data} if isinstance(data, str) else data

    def say(self, language: Language) -> str:
        return self.zh if language == "zh" and self.zh else self.en


def texts_in(value: object) -> Iterator[Text]:
    if isinstance(value, Text):
        yield value
    elif isinstance(value, BaseModel):
        yield from texts_in(tuple(getattr(value, name) for name in type(value).model_fields))
    elif isinstance(value, dict | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)
