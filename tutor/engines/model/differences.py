"""Saves errors that a model found but quoted badly, by comparing the message with its corrected version."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from scenarios.terms import LONGEST_TEXT, Text
from tutor.lesson.assessment import Mistake
from tutor.text.words import words

_WORD = re.compile(r"[A-Za-z0-9]+(?:['’-][A-Za-z0-9]+)*|[^\W\d]")
_MOST_WORDS = 4
"""A longer difference is a rewording."""


def placed(text: str, corrected: str, quoted: Iterable[Mistake], misquoted: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """Mistakes that do not overlap. Of the `misquoted`, only what they add or drop is believed."""
    kept: list[Mistake] = []
    homeless = list(misquoted)
    for mistake in quoted:
        (homeless if any(mistake.overlaps(other) for other in kept) else kept).append(mistake)
    for mistake in homeless:
        for difference in _differences(text, corrected, mistake):
            inside = [other for other in kept if difference.overlaps(other)]
            if not inside:
                kept.append(difference)
                break
            if len(inside) == 1 and _completes(difference, inside[0]):
                kept[kept.index(inside[0])] = _joined(inside[0], difference)
                break
    return tuple(kept)


def _differences(text: str, corrected: str, like: Mistake) -> Iterator[Mistake]:
    """Those that add a word which this mistake adds, or only drop one which it drops."""
    ours, theirs = list(_WORD.finditer(text)), list(_WORD.finditer(corrected))
    keys = [[" ".join(words(word[0])) or word[0] for word in side] for side in (ours, theirs)]
    wrong, right = set(words(like.wrong)), set(words(like.right))
    for change, start, stop, first, last in SequenceMatcher(None, keys[0], keys[1], autojunk=False).get_opcodes():
        is_it = (
            (right - wrong) & set(keys[1][first:last]) if first < last else (wrong - right) & set(keys[0][start:stop])
        )
        if change == "equal" or not is_it or max(stop - start, last - first) > _MOST_WORDS:
            continue
        before = change != "replace" and stop == len(ours)  # an added or dropped word takes a neighbour along
        after = change != "replace" and not before
        if start >= before and first >= before:
            begin, end = ours[start - before].start(), ours[stop + after - 1].end()
            mended = corrected[theirs[first - before].start() : theirs[last + after - 1].end()]
            yield like.but(start=begin, wrong=text[begin:end], right=mended)


def _completes(difference: Mistake, known: Mistake) -> bool:
    return (
        difference.start <= known.start
        and known.end <= difference.end
        and words(difference.right) != words(known.right)
    )


def _joined(known: Mistake, difference: Mistake) -> Mistake:
    """Two errors in the same words become one edit, with both rules."""
    one, other = known.reason, difference.reason
    if one and other and one != other:
        both = f"{one.zh}{other.zh}" if one.zh and other.zh else None
        one = Text(en=f"{one.en} {other.en}"[:LONGEST_TEXT], zh=both and both[:LONGEST_TEXT])
    return known.but(start=difference.start, wrong=difference.wrong, right=difference.right, reason=one)
