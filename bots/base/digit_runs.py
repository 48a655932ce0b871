"""Finds runs of digits, however they are written or spoken, and says how much each looks like a personal number."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import pairwise

import phonenumbers

from tutor.text.number_words import DIGIT_WORDS

MIN_DIGITS = 7
_CARD_DIGITS = range(14, 20)
# Where a number without a country code may be from.
_REGIONS = ("CN", "US", "GB", "AU", "HK")

_PINYIN_DIGITS = ("ling", "yi", "er", "san", "si", "wu", "liu", "qi", "ba", "jiu")
_WORDS = {"oh": "0", "o": "0", "yao": "1"} | {
    word: str(digit) for names in (DIGIT_WORDS, _PINYIN_DIGITS) for digit, word in enumerate(names)
}
_TIMES = {"double": 2, "triple": 3}
_FIGURE = r"[\d⓪①-⑨零〇一幺二三四五六七八九壹贰叁肆伍陆柒捌玖]"
_GROUP = re.compile(
    rf"(?:(?<![a-z])(?P<times>double|triple)[ -])?"
    rf"(?:(?P<figures>{_FIGURE}(?:{_FIGURE}|o+(?![a-z]))*)|(?<![a-z'’])(?P<word>{'|'.join(_WORDS)})(?![a-z'’]))",
    re.IGNORECASE,
)
# Any short stretch of punctuation, but for the signs of times, prices and sums.
_GAP = re.compile(r"(?:[^\w:：$€£¥￥%+=×÷?？!！;；]|_|杠|然后|dash|then){0,4}")
_PAUSE = re.compile(r"[,，、。\n]|\. ")

_MOBILE = re.compile(r"(?:(?:00)?86)?1[3-9]\d{9}")
_MOBILE_GROUPS = ([11], [3, 4, 4], [3, 8], [7, 4], [1] * 11)
_ID_NUMBER = re.compile(r"[1-9]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])[0-3]\d{4,5}")
_EVERYDAY = re.compile(
    r"(?<![\d.])(?:"
    r"(?:19|20)\d\d(?:(?:0[1-9]|1[0-2])[0-3]\d|[-./ ][01]?\d[-./ ][0-3]?\d)"
    r"|(?:[0-3]?\d[-./ ]){1,2}(?:19|20)\d\d"  # dates
    r"|(?:19|20)\d\d(?:\W{1,3}(?:19|20)\d\d)+"  # years
    r"|\d{1,5}[05]0 ?[-–~/] ?\d{1,5}[05]0|\d{3,5}0(?:\W{1,2}\d{2,5}0)+"  # ranges and lists of prices
    r"|\d+\.\d\d?|\d\.\d+|[1-9]\d{0,2}(?:[,. ]\d{3})*[,. ]000|[1-9]\d{0,4}0{5,}"  # amounts
    r")(?![\d.])"
)


class Shape(IntEnum):
    EVERYDAY = 0
    """A date, an amount, a list of small numbers, counting."""
    POSSIBLE = 1
    LIKELY = 2
    CERTAIN = 3


@dataclass(frozen=True)
class Group:
    start: int
    end: int
    digits: str


@dataclass(frozen=True)
class Run:
    text: str
    """The whole message."""
    groups: tuple[Group, ...]

    @property
    def start(self) -> int:
        """With an opening + or bracket."""
        start = self.groups[0].start
        sign = re.search(r"[(（]?\+[(（]?$|[(（]$", self.text[max(0, start - 3) : start])
        is_ours = sign and ("+" in sign[0] or re.search("[)）]", self.text[start : self.end]))
        return start - len(sign[0]) if sign and is_ours else start

    @property
    def end(self) -> int:
        end = self.groups[-1].end
        return end + (len(self.digits) == 17 and self.text[end : end + 1] in ("x", "X"))

    @cached_property
    def digits(self) -> str:
        return "".join(group.digits for group in self.groups)

    @property
    def written(self) -> str:
        return self.text[self.start : self.end]

    @property
    def sizes(self) -> list[int]:
        return [len(group.digits) for group in self.groups]

    @property
    def is_id_number(self) -> bool:
        return bool(_ID_NUMBER.fullmatch(self.digits)) and len(self.digits) + self.written.upper().endswith("X") == 18

    @property
    def is_card_number(self) -> bool:
        return len(self.digits) in _CARD_DIGITS and not self.written.lstrip("(（").startswith(("+", "00"))

    @property
    def is_mobile(self) -> bool:
        return bool(_MOBILE.fullmatch(self.digits)) and not self.digits.endswith("000000")

    @property
    def is_list(self) -> bool:
        """Such as 85 90 78 92. Nobody writes a score with a leading zero, or joins scores by hyphens."""
        is_small = 1 < max(self.sizes) <= 3 and not any(re.match(r"0\d", group.digits) for group in self.groups)
        return is_small and len(self.groups) > 2 and bool(re.fullmatch(r"[\d\s,，、/]+", self.written))

    @property
    def is_counting(self) -> bool:
        """Even steps, up or down, perhaps starting over."""
        numbers = [int(group.digits[:20]) for group in self.groups]
        return (len(numbers) > 2 and _is_even(numbers)) or _is_even(
            [int(digit) or 10 for digit in self.digits.strip("0")]
        )

    def part(self, start: int, stop: int | None = None) -> "Run":
        return Run(self.text, self.groups[start:stop])


def runs(text: str) -> Iterator[Run]:
    """In order, each cut down to what could be one number."""
    chain: list[Group] = []
    for found in _GROUP.finditer(text):
        if chain and not _GAP.fullmatch(text, chain[-1].end, found.start()):
            yield from _numbers(Run(text, tuple(chain)))
            chain = []
        digits = _WORDS.get((found["word"] or "").casefold()) or "".join(map(_digit, found["figures"] or ""))
        chain += [Group(*found.span(), digits)] * _TIMES.get((found["times"] or "").casefold(), 1)
    yield from _numbers(Run(text, tuple(chain)))


def mobiles(run: Run) -> list[Run]:
    return [run.part(start, stop) for start, stop in _mobile_places(run)]


def shape(run: Run) -> Shape:
    if run.is_id_number:
        return Shape.CERTAIN
    if run.is_mobile and not run.is_counting:
        is_usual = any(run.sizes[-len(each) :] == each for each in _MOBILE_GROUPS) or len(run.groups) == 1
        may_be_prices = len(run.groups) == 3 and _PAUSE.search(run.written)
        return Shape.POSSIBLE if run.is_list else Shape.CERTAIN if is_usual and not may_be_prices else Shape.LIKELY
    if "+" in run.written and _is_phone_number(f"+{run.digits}", None):
        return Shape.CERTAIN
    if run.is_counting or _is_counting_with_slips(run) or run.is_list or _is_everyday(run):
        return Shape.POSSIBLE if run.sizes == [10] else Shape.EVERYDAY
    is_dictated = not re.search(r"\d\d", run.written) and "." not in run.written[:2]
    if run.is_card_number or is_dictated or re.fullmatch(r"\d{3}-\d{4}|\+.*", run.written):
        return Shape.LIKELY
    # A third of all ten-digit numbers are somebody's, so it must also be written like one.
    is_written_so = len(run.groups) > 1 or run.digits.startswith(("0", "86"))
    is_real = is_written_so and any(_is_phone_number(run.digits, region) for region in _REGIONS)
    return Shape.LIKELY if is_real else Shape.POSSIBLE


def _numbers(chain: Run) -> Iterator[Run]:
    """Mobile numbers are known by their shape, whatever stands beside them. The rest is parted at pauses."""
    is_whole = chain.groups and (chain.is_id_number or (chain.is_card_number and _is_evenly_grouped(chain)))
    done = 0
    for start, stop in () if is_whole else _mobile_places(chain):
        yield from _between_pauses(chain.part(done, start))
        yield chain.part(start, stop)
        done = stop
    yield from _between_pauses(chain.part(done))


def _is_evenly_grouped(run: Run) -> bool:
    """Unlike a mobile number with a room number or a country code beside it."""
    return max(run.sizes) < 11 and not run.digits.startswith("00") and not _is_mixed(run)


def _mobile_places(chain: Run) -> Iterator[tuple[int, int]]:
    done = 0
    for start, first in enumerate(chain.groups):
        is_decimal = start == 1 and re.fullmatch(r"\d\.", chain.text[chain.groups[0].start : first.start])
        if start < done or is_decimal or not first.digits.startswith(("1", "8", "0")):
            continue
        digits = ""
        for stop, group in enumerate(chain.groups[start : start + 15], start + 1):
            digits += group.digits
            if _MOBILE.fullmatch(digits) and shape(part := chain.part(start, stop)) >= Shape.LIKELY:
                if shape(part) is Shape.CERTAIN or part.groups == chain.groups or part.sizes[-3:] == [3, 4, 4]:
                    yield start, (done := stop)
                break


def _between_pauses(run: Run) -> Iterator[Run]:
    """ "415, 555, 0132" is one number, and "Room 1208, 555-0132" has two."""
    if not run.groups:
        return
    cuts = _pauses(run) if _is_mixed(run) else []
    for start, stop in pairwise([0, *cuts, len(run.groups)]):
        yield run.part(start, stop)


def _pauses(run: Run) -> list[int]:
    gaps = (run.text[before.end : after.start] for before, after in pairwise(run.groups))
    return [place for place, gap in enumerate(gaps, 1) if _PAUSE.search(gap)]


def _is_mixed(run: Run) -> bool:
    """Whether a pause stands beside something longer than one breath of a dictated number."""
    parts = [run.part(start, stop) for start, stop in pairwise([0, *_pauses(run), len(run.groups)])]
    return len(parts) > 1 and any(len(part.digits) > 4 and max(part.sizes) > 1 for part in parts)


def _digit(figure: str) -> str:
    return "0" if figure in "oO" else str(int(unicodedata.numeric(figure)))


def _is_even(numbers: list[int]) -> bool:
    steps = {abs(after - before) for before, after in pairwise(numbers) if after != numbers[0]}
    return len(numbers) > 3 and len(steps) == 1 and 0 not in steps


def _is_counting_with_slips(run: Run) -> bool:
    """A child skips a number, or says one twice."""
    steps = {int(after) - int(before) for before, after in pairwise(run.digits)}
    return max(run.sizes) == 1 and (steps <= {0, 1, 2} or steps <= {0, -1, -2})


def _is_everyday(run: Run) -> bool:
    """What is left once dates, ranges and amounts are taken out may be too short to identify anyone."""
    rest, taken = _EVERYDAY.subn("", run.written)
    return taken > 0 and len(re.findall(_FIGURE, rest)) < 5


def _is_phone_number(number: str, region: str | None) -> bool:
    try:
        return 8 <= len(number) <= 16 and phonenumbers.is_valid_number(phonenumbers.parse(number, region))
    except phonenumbers.NumberParseException:
        return False
