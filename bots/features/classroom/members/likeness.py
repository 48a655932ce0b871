"""Names that may be one person's, though they differ. They are only ever suggested."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, product

from rapidfuzz.distance import OSA

from bots.features.classroom.members import pinyin
from scenarios.terms import fold
from tutor.text.dictionary import simplified
from tutor.text.words import CHINESE

_MOST_READINGS = 64
_SHORTEST_MISSPELT = 5
_A_STROKE_APART = "王玉主 己已巳 未末 土士 日曰 昊吴 汩汨 祎袆 干于千 大太天夫 贝见 辛幸 茶荼 宇字 钰珏 毫亳 坤珅"
_BLURRED = re.compile(r"(?<=[zcs])h|(?<=n)g|(?<=l)y(?=u)")
"""Much of China says zh as z and ng as n, and a passport spells 吕 as Lyu."""


def resembling(typed: str, names: Sequence[str]) -> list[str]:
    """Those that sound the same, in characters or pinyin; failing that, those that are one slip away."""
    sounds = _sounds(typed)
    same = [name for name in names if sounds & _sounds(name)]
    return same or [name for name in names if _is_a_slip(typed, name)]


@lru_cache(maxsize=4096)
def _sounds(name: str) -> frozenset[str]:
    """Each way to say it, without tones, and with the surname first or last."""
    chinese, latin = _scripts(name)
    syllables = [pinyin.sounds(character) for character in chinese]
    said = [*islice(product(*syllables), _MOST_READINGS)] if chinese else []
    spelt = ["".join(latin[at:] + latin[:at]) for at in range(len(latin))]
    ways = (
        *("".join(each) for each in said),
        *("".join(each[1:] + each[:1]) for each in said if len(each) > 2),
        *spelt,
    )
    return frozenset(_BLURRED.sub("", way).replace("v", "u") for way in ways)


def _is_a_slip(typed: str, name: str) -> bool:
    """One wrong character of two would match every pupil with that surname, so it must look like the right one."""
    (chinese, latin), (listed_chinese, listed_latin) = _scripts(typed), _scripts(name)
    if len(chinese) == len(listed_chinese) == 2:
        return all(one == other or _look_alike(one, other) for one, other in zip(chinese, listed_chinese, strict=True))
    if chinese:
        is_given_name = len(chinese) > 1 and listed_chinese[1:] == chinese
        return is_given_name or (len(chinese) > 2 and OSA.distance(chinese, listed_chinese) == 1)
    letters = "".join(latin)
    return len(letters) >= _SHORTEST_MISSPELT and OSA.distance(letters, "".join(listed_latin)) == 1


def _look_alike(one: str, other: str) -> bool:
    """Characters that share their main part mostly rhyme: 晴 and 睛, 玮 and 伟. The rest differ by a stroke."""
    rhyme = pinyin.rhymes(one) & pinyin.rhymes(other)
    return bool(rhyme) or any(one in each and other in each for each in _A_STROKE_APART.split())


def _scripts(name: str) -> tuple[str, list[str]]:
    bare_letters = unicodedata.normalize("NFD", fold(name)).encode("ascii", "ignore").decode()
    return simplified("".join(CHINESE.findall(name))), re.findall("[a-z]+", bare_letters)
