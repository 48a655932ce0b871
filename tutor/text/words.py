"""Small facts about English and Chinese text."""

import re
import unicodedata
from enum import StrEnum

CHINESE = re.compile(r"[\u3400-\u9fff\uf900-\ufaff]+")


class Mask(StrEnum):
    """What stands in a message where personal data was removed."""

    PHONE = "[phone number]"
    EMAIL = "[email address]"
    ID_NUMBER = "[ID number]"
    PASSPORT = "[passport number]"
    CARD = "[card number]"
    ACCOUNT = "[account name]"


MASKS = tuple(mask.value for mask in Mask)

_MASK = re.compile("|".join(map(re.escape, MASKS)))
_WORD = re.compile(r"[a-z0-9]+(?:'[a-z]+)?")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?])(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bMrs\.)(?<![ap]\.m\.)\s+")
_SHORT_FORMS = {
    r"\b(?:can'?t|cannot)\b": "can not",
    r"\bwon't\b": "will not",
    r"\b(do|does|did|is|are|was|were|has|have|could|would|should)n'?t\b": r"\1 not",
    r"\b(it|he|she|that|there|what|where)'s\b": r"\1 is",
    r"\bi'?m\b": "i am",
    r"'ll\b": " will",
    r"'re\b": " are",
    r"'ve\b": " have",
    r"'d\b": " would",
}


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns))


def has_mask(text: str) -> bool:
    return _MASK.search(text) is not None


def without_masks(text: str, blank: str = "•••") -> str:
    """A mask's words are ours, so they are never shown, spoken or counted as the learner's."""
    return _MASK.sub(blank, text)


def has_chinese(text: str) -> bool:
    return CHINESE.search(text) is not None


def is_mostly_chinese(text: str) -> bool:
    """True of "latte 是什么", but not of "How do I say 七分熟?"."""
    return len("".join(CHINESE.findall(text))) > 2 * len(words(text))


def plain(text: str) -> str:
    """The text with full-width characters and curly apostrophes made ordinary."""
    return unicodedata.normalize("NFKC", text).replace("’", "'").replace("‘", "'")


def words(text: str) -> list[str]:
    """The English words and numbers, in lower case."""
    return _WORD.findall(plain(text).lower())


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_BREAK.split(text.strip()) if sentence]


def in_full(text: str) -> str:
    """In lower case and without contractions, in which typists and transcripts differ."""
    text = plain(text).casefold().strip()
    for short, full in _SHORT_FORMS.items():
        text = re.sub(short, full, text)
    return text
