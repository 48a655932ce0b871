"""The ways in which a bare number is said. In each list, the first is the usual one."""

import re
from itertools import groupby, product

from tutor.text.number_words import spelt

Readings = list[str]

_MOST_DIGITS = 15
_REPEATS = {2: "double", 3: "triple"}
_PARTS = {2: "half", 4: "quarter"}


def joined(*parts: Readings | str | None) -> Readings:
    """Every way of saying these parts in turn."""
    choices = ([part] if isinstance(part, str) else part for part in parts if part)
    return [" ".join(filter(None, chosen)) for chosen in product(*choices)]


def cardinal(written: str) -> Readings:
    """Of digits that may have commas and a decimal point."""
    whole, _, decimals = written.replace(",", "").partition(".")
    if len(whole) > _MOST_DIGITS:
        return digits(written)
    if decimals:
        before = cardinal(whole) if whole.strip("0") else ["zero", "nought", "oh", ""]
        halves = joined(before, "and a half") if decimals == "5" and whole.strip("0") else []
        return [*joined(before, "point", digits(decimals)[::-1]), *halves]
    number = int(whole)
    said = [spelt(number)]
    if 1100 <= number < 10_000 and number // 100 % 10:
        said += joined(spelt(number // 100), "hundred", f"and {spelt(number % 100)}" if number % 100 else None)
    said += [each.replace(" and ", " ") for each in said]
    return list(dict.fromkeys([*said, *(re.sub("^one ", "a ", each) for each in said)]))


def ordinal(written: str | int) -> str:
    return spelt(int(str(written).replace(",", "")), "ordinal")


def digits(written: str) -> Readings:
    """One by one, as in a phone number."""
    names = [spelt(int(digit)) for digit in re.findall(r"\d", written)]
    runs = ((name, len(list(run))) for name, run in groupby(names))
    doubled = (f"{_REPEATS[count]} {name}" if count in _REPEATS else " ".join([name] * count) for name, count in runs)
    said = [" ".join(doubled), " ".join(names)]
    with_oh = (each.replace("zero", oh) for oh in ("oh", "o") for each in reversed(said))
    return list(dict.fromkeys([*with_oh, *said]))


def in_pairs(written: str) -> Readings:
    """As a room or a bus is named: 305 is "three oh five", and 1240 "twelve forty"."""
    if written.startswith("0") or len(written) > 4:
        paired = joined(digits("0"), cardinal(written[1:])) if re.fullmatch(r"0[1-9]\d", written) else []
        return [*digits(written), *paired]
    head, tail = written[:-2], written[-2:]
    if not head or written.endswith("000"):
        return [*cardinal(written), *digits(written)]
    return [
        *joined(cardinal(head), "hundred" if tail == "00" else two_digits(tail)),
        *digits(written),
        *cardinal(written),
    ]


def two_digits(written: str) -> Readings:
    """The minutes of a time, or the end of a year."""
    return digits(written) if written.startswith("0") else cardinal(written)


def year(written: str) -> Readings:
    return [spelt(int(written), "year").replace("oh-", "oh "), *in_pairs(written)]


def fraction(above: int, below: int) -> Readings:
    part = _PARTS.get(below) or ordinal(below)
    if above > 1:
        return joined(spelt(above), f"{part}s")
    return [*(["half"] if below == 2 else []), f"an {part}" if part.startswith("e") else f"a {part}", f"one {part}"]
