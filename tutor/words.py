"""Small facts about English and Chinese text."""

import re
import unicodedata

CHINESE = re.compile(r"[\u3400-\u9fff\uf900-\ufaff]+")

MASKS = ("[phone number]", "[email address]", "[ID number]", "[passport number]", "[card number]")
"""What stands in a message where personal data was removed."""

_WORD = re.compile(r"[a-z0-9]+(?:'[a-z]+)?")
_SENTENCE_BREAK = re.compile(r"(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bMrs\.)(?<![ap]\.m\.)(?<=[.!?])\s+")


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns))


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
