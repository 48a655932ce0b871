"""Whether a message uses a word or a pattern, or repeats another sentence."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

from tutor.text.figures import has_figures, in_words, said_alike
from tutor.text.words import without_masks, words

_GAP = re.compile(r"\.{3,}|…+|_{2,}")
_CONTRACTIONS = {"'m": " am", "'d": " would", "'ve": " have", "'ll": " will", "'re": " are"}
_CONTRACTION = re.compile("|".join(_CONTRACTIONS))
_FILLING = r"(?:(?!(?:not|no|is|am|are) )\S+ ){1,6}"
_REMEMBERED_PHRASES = 4096


@lru_cache(_REMEMBERED_PHRASES)
def _spelled_out(text: str) -> str:
    return _CONTRACTION.sub(lambda match: _CONTRACTIONS[match[0]], " ".join(words(in_words(without_masks(text)))))


def _side_by_side(text: str, other: str) -> tuple[str, str]:
    ours, theirs = said_alike(text, other)
    return _spelled_out(ours), _spelled_out(theirs)


def _inflected(word: str) -> str:
    if len(word) < 3:
        return re.escape(word)
    stem, last = re.escape(word[:-1]), re.escape(word[-1])
    changed = {"e": "|ing", "y": "|ies|ied"}.get(word[-1], "")
    return f"{stem}(?:{last}(?:'s|e?s|{last}?e?d|{last}?ing)?{changed})"


@lru_cache(_REMEMBERED_PHRASES)
def _any_form_of(phrase: str) -> re.Pattern[str] | None:
    pattern = " ".join(map(_inflected, _spelled_out(phrase).split()))
    return re.compile(rf"\b{pattern}\b") if pattern else None


def uses(text: str, phrase: str) -> bool:
    """Whether the text has this word or phrase, in any regular inflection."""
    return bool(used_in(text, [phrase]))


def used_in(text: str, phrases: Iterable[str]) -> list[str]:
    usual = _spelled_out(text)

    def is_used(phrase: str) -> bool:
        said, wanted = _side_by_side(text, phrase) if has_figures(text + phrase) else (usual, phrase)
        return bool((forms := _any_form_of(wanted)) and forms.search(said))

    return list(filter(is_used, phrases))


def follows(text: str, pattern: str) -> bool:
    """Whether the text follows a pattern such as "How often should I ...?"."""
    parts = [re.escape(part) for part in map(_spelled_out, _GAP.split(pattern)) if part]
    return bool(parts) and re.search(r"\b" + r"\b.*\b".join(parts) + r"\b", _spelled_out(text)) is not None


def fills(text: str, frame: str | None) -> bool:
    """Whether the text is a frame such as "I'm from ...", with a few words of its own in the gap."""
    parts = [re.escape(_spelled_out(part)) for part in _GAP.split(frame or "")]
    pattern = _FILLING.join(f"{part} " if part else "" for part in parts)
    return len(parts) > 1 and re.fullmatch(pattern, f"{_spelled_out(text)} ") is not None


def quotes(phrase: str, text: str) -> bool:
    """Whether the phrase is a run of the text's very words."""
    return bool(words(phrase)) and f" {' '.join(words(phrase))} " in f" {' '.join(words(text))} "


def is_one_of(text: str, others: Iterable[str]) -> bool:
    """Word for word, whatever the case, punctuation and contractions, and however a figure is written."""
    return any(ours == theirs != "" for ours, theirs in (_side_by_side(text, other) for other in others))


def likeness(text: str, other: str) -> float:
    """From 0 to 1, how nearly two sentences are the same words in the same order."""
    ours, theirs = map(str.split, _side_by_side(text, other))
    return SequenceMatcher(None, ours, theirs, autojunk=False).ratio() if ours and theirs else 0.0


_SMALL_WORDS = frozenset(
    words("""a about all also am an and any are as at be been but by can could d did do does don't for from get got had
    has have he her here him his i i'd i'll i'm i've if in is it it's its just like may me my no not now of oh ok okay
    on one or our please right say she should so some sorry sure tell than thank thanks that that's the their them then
    there they this to today too up us very want was we well were what what's will with would yes you you'd you're your
    """)
)


def content_words(text: str) -> list[str]:
    """The words that carry the meaning, once each and in order."""
    return list(dict.fromkeys(word for word in words(in_words(without_masks(text))) if word not in _SMALL_WORDS))
