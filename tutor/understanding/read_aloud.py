"""Which words of a passage a message reads. Whisper is never told the text, or it would hide misreadings."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby
from string import punctuation
from typing import NamedTuple
from unicodedata import combining, normalize

from rapidfuzz.distance import OSA

from tutor.lesson.policy.fairness import canonical
from tutor.lesson.reading import Reading, WordMark
from tutor.text.figures import has_figures, in_words, words_said
from tutor.text.lexicon import FUNCTION_WORDS, parts
from tutor.text.sounds import phones
from tutor.text.words import has_chinese, has_mask, plain, without_masks, words

_OF_THE_PASSAGE = 0.4
"""Of what was said, the least that must be the passage's words in order."""
_TYPED = 0.7
"""Typing is not misheard, so a message with less is about the passage, as a question is."""
_LETTERS_TYPED = 0.8
_TELLING_RUN = 3
_MASKED = "masked"
_DAYS = "monday tuesday wednesday thursday friday saturday sunday"
_CAPITALISED = (
    "january february march april may june july august september october november december christmas "
    "mr mrs ms dr mum mom dad grandma grandpa english chinese china american french japanese"
)
_NO_NAMES = FUNCTION_WORDS | {*_CAPITALISED.split(), *(day + end for day in _DAYS.split() for end in ("", "s"))}
_LONG_FORMS = {
    r"\bcan't\b": "can not", r"\bwon't\b": "will not", r"n't\b": " not", r"'m\b": " am", r"'re\b": " are",
    r"'ve\b": " have", r"'ll\b": " will", r"'d\b": " would", r"\b(it|he|she|that|t?here|what|where|who)'s\b": r"\1 is",
    r"\bmr\b": "mister", r"\bdr\b": "doctor",
}  # fmt: skip


class _Token(NamedTuple):
    key: str
    """Its sounds, in speech, if the dictionary has them."""
    word: str
    places: range
    """The written words that it comes from."""


def reading_of(passage: str, text: str, *, seconds: float | None, so_far: Reading | None = None) -> Reading | None:
    """None if the text is something else. `seconds` is None for typing. It blocks, the first time, on a dictionary."""
    written, spoken = passage.split(), seconds is not None
    wanted = _tokens(written, in_words(text), by_sound=spoken)
    given = without_masks(text, f" {_MASKED} ").split()
    heard = _tokens(given, in_words(passage, in_words(text)), by_sound=spoken)
    starts = (so_far.reached, 0) if so_far else (0,)
    tries = [_marks([each for each in wanted if each.places.start >= start], heard, text) for start in starts]
    found = max(tries, key=lambda marks: sum(mark is WordMark.READ for _, mark in marks))
    read = sum(mark is WordMark.READ for _, mark in found)
    has_its_words = read >= max(_TYPED * len(heard), min(len(wanted) - 1, _TELLING_RUN))
    is_copied = not has_chinese(text) and (has_its_words or _is_mistyped(text, passage))
    if not (_is_a_reading([mark for _, mark in found], len(heard)) and (spoken or is_copied)):
        return None
    marks = list(so_far.marks if so_far else [WordMark.MISSED] * len(written))
    for place, mark in _by_written_word(found, written, spoken=spoken).items():
        marks[place] = mark
    return Reading(
        marks=tuple(marks),
        typed=not spoken or bool(so_far and so_far.typed),
        said=len(words(in_words(text))) * bool(seconds) + (so_far.said if so_far else 0),
        seconds=(seconds or 0) + (so_far.seconds if so_far else 0),
    )


def _is_mistyped(text: str, passage: str) -> bool:
    """In a short phrase, one slip spoils half the words."""
    return OSA.normalized_similarity(canonical(text), canonical(passage)) >= _LETTERS_TYPED


def _tokens(written: list[str], like: str, *, by_sound: bool) -> list[_Token]:
    """Without what only spelling decides: contractions, accents, British forms and, in speech, "their" or "there"."""
    bare = ["".join(each for each in normalize("NFKD", plain(word)) if not combining(each)) for word in written]
    tokens = []
    for word, places in words_said(bare, like):
        word = word.lower().replace(".", "")
        for short, full in _LONG_FORMS.items():
            word = re.sub(short, full, word)
        for part in canonical(word).split():
            sound = "".join(phone.rstrip("012") + " " for phone in phones(part)) if by_sound else ""
            tokens.append(_Token(sound or part, part, places))
    return tokens


def _marks(wanted: list[_Token], heard: list[_Token], text: str) -> list[tuple[_Token, WordMark]]:
    """For as much of the passage as the message gets through."""
    marks: list[WordMark] = []
    for is_same, ours, theirs in _stretches(wanted, heard):
        if is_same or "".join(ours) == "".join(theirs):  # as "every day" and "everyday" are
            marks += [WordMark.READ] * len(ours)
        elif has_mask(text) and _MASKED in theirs:
            marks += [WordMark.UNJUDGED] * len(ours)
        else:
            unclear, missed = [WordMark.UNCLEAR] * min(len(ours), len(theirs)), [WordMark.MISSED] * len(ours)
            marks += (unclear + missed)[: len(ours)] if marks else (missed + unclear)[len(unclear) :]
    reached = [at for at, mark in enumerate(marks) if mark is not WordMark.MISSED]
    return list(zip(wanted, marks, strict=True))[reached[0] : reached[-1] + 1] if reached else []


def _stretches(wanted: list[_Token], heard: list[_Token]) -> Iterator[tuple[bool, list[str], list[str]]]:
    """Longest runs first, so that a stray "the" is not taken for one far ahead."""
    matcher = SequenceMatcher(None, [each.key for each in wanted], [each.key for each in heard], autojunk=False)
    for tag, start, end, since, until in matcher.get_opcodes():
        yield tag == "equal", [each.word for each in wanted[start:end]], [each.word for each in heard[since:until]]


def _is_a_reading(marks: list[WordMark], heard: int) -> bool:
    """Any sentence shares a few scattered words with a long passage."""
    runs = [len(list(run)) for mark, run in groupby(marks) if mark is WordMark.READ]
    is_dense = sum(runs) >= _OF_THE_PASSAGE * len(marks) or max(runs, default=0) >= _TELLING_RUN
    return bool(runs) and is_dense and sum(runs) >= _OF_THE_PASSAGE * heard


def _by_written_word(found: list[tuple[_Token, WordMark]], written: list[str], *, spoken: bool) -> dict[int, WordMark]:
    given: dict[int, set[WordMark]] = {at: set() for at in range(found[0][0].places.start, found[-1][0].places.stop)}
    for token, mark in found:
        for place in token.places:
            given[place].add(mark)
    marks = {
        at: WordMark.UNCLEAR if len(each) > 1 else next(iter(each), WordMark.UNJUDGED) for at, each in given.items()
    }
    # "Li Ming" may be heard as one word, so a name is missed only if nothing odd was heard beside it.
    misheard = {at + step for at, mark in marks.items() if mark is WordMark.UNCLEAR for step in (-1, 0, 1, 2)}
    unsure = (at for at, mark in marks.items() if mark is not WordMark.READ and spoken and at in misheard)
    return marks | {at: WordMark.UNJUDGED for at in unsure if _cannot_be_judged(written, at)}


def unscored(passage: str) -> list[str]:
    """Its names, pinyin and figures: hearing something else for one is not held against a reader. It blocks."""
    written = passage.split()
    found = (word.strip(punctuation) for at, word in enumerate(written) if _cannot_be_judged(written, at))
    return [word for word in found if any(map(str.isalnum, word))]


def _cannot_be_judged(written: list[str], at: int) -> bool:
    word = written[at].lstrip("\"'“‘(")
    is_inside = at > 0 and written[at - 1].rstrip("\"'”’)")[-1:] not in ".!?:—" and written[at][0].isalpha()
    stem = "".join(words(word)[:1]).partition("'")[0]
    is_name = word[:1].isupper() and {stem, f"{stem}'t"}.isdisjoint(_NO_NAMES) and (is_inside or not parts(stem))
    return is_name or has_figures(word) or not phones(word)
