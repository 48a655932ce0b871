"""What the fuzz tests share. Set FUZZ=30 for a search that is thirty times as long."""

import copy
import os

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

EFFORT = int(os.environ.get("FUZZ", "1"))
fuzzed = settings(max_examples=60 * EFFORT, suppress_health_check=list(HealthCheck))

AWKWARD = (
    *("0", "-1", "007", "24", "99", "9999", "2147483648", "9" * 19, "9" * 30, "1e9", "nan", "1.5", "#1", "#0"),
    *("٣", "²", "①", "８", "〇", "十", "十十", "½", "ß", "İ", "ﷺ", "e\u0301", "👩‍🏫", "\u202e", "\u200b", "\u3000"),
    *("{0}", "{name}", "%s", "%", "\\", "'", '"', "<a>", "]]>", "&amp;", "*", "(", "[", "_", "=1+1", "../x"),
    *("\n", "\t", "\x00", "\x1c", "\x85", "/", "@", "-", ".", ",", "：", "。", "?", "null"),
)
"""Numbers that overflow, digits that `int` refuses, letters that change length, and marks that mean something."""


def jumbles(words, most=8):
    """Text made of a parser's own words, since random letters would never get past its first check."""
    pieces = st.sampled_from(words) | st.sampled_from(words) | st.sampled_from(AWKWARD) | st.text(max_size=2)
    spaced = st.tuples(pieces, st.sampled_from(["", " "])).map("".join)
    return st.lists(spaced, max_size=most).map("".join)


def json_values(words):
    scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(words) | jumbles(words, 3)
    return st.recursive(
        scalars,
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(words), inner, max_size=3),
        max_leaves=5,
    )


@st.composite
def damaged(draw, sound):
    """Sound data in which a few values are dropped, swapped for another of its values, or replaced by anything."""
    data = copy.deepcopy(sound)
    originals = [holder[key] for holder, key in _places(sound)]
    words = sorted({each for holder, key in _places(sound) for each in (key, holder[key]) if isinstance(each, str)})
    for _ in range(draw(st.integers(1, 3))):
        if not (places := list(_places(data))):
            break
        holder, key = places[draw(st.integers(0, len(places) - 1))]
        if draw(st.integers(0, 4)) == 0:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(draw(st.sampled_from(originals) | jumbles(words, 3) | json_values(words)))
    return data


@st.composite
def spliced(draw, content, pieces):
    """The bytes, with a few stretches replaced."""
    for _ in range(draw(st.integers(1, 3))):
        start, length = draw(st.integers(0, len(content))), draw(st.integers(0, 12))
        content = content[:start] + draw(st.sampled_from(pieces) | st.binary(max_size=3)) + content[start + length :]
    return content


def _places(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from _places(data[key])
