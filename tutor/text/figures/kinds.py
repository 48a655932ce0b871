"""Each kind of figure: how it is written, and how it may be said. A reader that gives nothing leaves it to the next."""

import re
from collections.abc import Callable, Iterable
from re import Match

from tutor.text.figures.numbers import Readings, cardinal, digits, fraction, in_pairs, joined, ordinal, two_digits, year
from tutor.text.figures.units import CURRENCIES, SCALES, UNITS, plural

TAKEN = "\0"
"""Stands for each character of a figure that has been read."""

_MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
)  # fmt: skip
_LEAST_PHONE_DIGITS = 7
_MOST_CODE_PARTS = 3
"""A longer code has too many ways to list them all."""
_CONTEXT = 40
_SIGN_OF = {"dollars": "$", "pounds": "£", "euros": "€"}
_BETWEEN = {"'": ["foot"], ".": ["point"], "x": ["by", "times"], "×": ["by", "times"], "+": ["plus"]}


def _one_of(written: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(written, key=len, reverse=True)))


_NUMBER = r"(?:(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\w.])\.\d+)"
_START, _END = r"(?<![A-Za-z\d])(?<!\d[.,])", r"(?![A-Za-z\d]|[.,:]\d)"
_DASH = r" ?[-–—~] ?"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])"
_TH = r"(?i:st|nd|rd|th)"
_MONTH = rf"(?i:{_one_of(_MONTHS)})\b|(?i:{_one_of(name[:3] for name in _MONTHS)}|sept)\b(?:\.(?= \d))?"
_IN_YEAR = rf"(?:,? (?P<year>(?:19|20)\d\d){_END})?"
_SIGN = rf"(?i:{_one_of(CURRENCIES)})"
_SCALE = rf"(?: ?(?P<scale>(?i:{_one_of(SCALES)}))\b)?"
_HALF_OF_DAY = r"(?P<half>(?i:[ap]))(?:[Mm]\b|\.[Mm]\b(?:\.(?! [A-Z]|$))?)"

_NAMED = re.compile(
    r"\b(?:rooms?|rm|flat|apartment|apt|suite|gate|bus|route|highway|platform|line|seat|table|desk|counter|locker|unit)"
    r"\W*(?:(?:number(?:'s)?|no|is|are|will be|and|or|to|\d+[a-z]?)\W+)*$",
    re.IGNORECASE,
)
_DIALLED = re.compile(
    r"\b(?:call|dial|ring|(?:tele)?phone|tel|mobile|ext|extension|flight"
    r"|reference|ref|code|pin|passcode|password|postcode|zip|id"
    r"|(?:account|booking|order|card|passport|policy|ticket|member\w*|confirmation|tracking) (?:number|no)"
    r"|(?:my|your|our|his|her|their) number|end(?:s|ing)(?: in| with)|ending|digits)"
    r"\W*(?:(?:number|no|is|are|was|us|me|on|at)\W+)*$",
    re.IGNORECASE,
)
_DATED = re.compile(r"\b(?:in|since|from|until|before|after|year)\s+$", re.IGNORECASE)
_PRICED = re.compile(r"\b(?:bill|total|price|fare|change|costs?|comes to|pay|that'll be)\b[a-z ]*$", re.IGNORECASE)
_MEASURE = re.compile(r" (cup|glass|(?:tea|table)?spoon|tablet|hour|day|mile|inch|ounce|pound|kilo|lit(?:re|er))\b")
_STREET = re.compile(r" (?:[A-Z]\w+ ){1,2}(?:Street|St|Road|Rd|Avenue|Ave|Lane|Drive|Boulevard)\b")
_COUNTED = re.compile(r" (?:people|yuan|yen|(?!(?:i|wa|ha|a|thi|doe|alway)s\b)[a-z]+[^\Ws]s)\b")
_DETERMINED = re.compile(r"\b(?:an?|the|this|our|your|my)\s+$", re.IGNORECASE)
_NO_NOUN = re.compile(r" (?:is|was|are|were|will|you|i|we|that|to|for|of|in|on|at|by|from|and|or|back|an?|per|each)\b")


def _before(found: Match[str]) -> str:
    return found.string[max(0, found.start() - _CONTEXT) : found.start()]


def _after(found: Match[str]) -> str:
    return found.string[found.end() : found.end() + _CONTEXT]


def _is_name(found: Match[str]) -> bool:
    """Of a room, a bus or a house."""
    return bool(_NAMED.search(_before(found)) or _STREET.match(_after(found)))


def _named(names: Iterable[str], amount: str, found: Match[str]) -> Readings:
    """Singular for one, and before a noun: "a thirty dollar fee"."""
    after = _after(found)
    describes = _DETERMINED.search(_before(found)) and re.match(r"[ -][a-z]", after) and not _NO_NOUN.match(after)
    return [*names, *map(plural, names)] if describes else list(names if amount == "1" else map(plural, names))


def _money(found: Match[str]) -> Readings:
    currency, amount = CURRENCIES[_SIGN_OF.get(found["sign"], found["sign"].upper())], found["amount"]
    least = found.groupdict().get("least")
    start = joined(cardinal(least), ["to", f"{plural(currency.names[0])} to"]) if least else None
    if scale := found["scale"]:
        return joined(start, cardinal(amount), SCALES[scale.lower()], _named(currency.names, "many", found))
    whole, _, cents = amount.partition(".")
    if len(cents) > 2 or (cents.strip("0") and not currency.cents):
        return joined(start, cardinal(amount.rstrip("0")), _named(currency.names, amount, found))
    names = _named(currency.names, whole, found)
    if not cents.strip("0"):
        return joined(start, [*cardinal(whole or "0"), *(["a"] if whole == "1" else [])], names)
    cents = cents.ljust(2, "0")
    small = joined(cardinal(cents), _named(currency.cents, cents.lstrip("0"), found))
    if not whole.strip("0"):
        return joined(start, small)
    endings = [*joined(names, ["and", ""], small), *joined([*names, ""], two_digits(cents))]
    return joined(start, cardinal(whole), endings)


def _measure(found: Match[str]) -> Readings:
    unit = found["unit"].replace(" ", "").replace(".", "")
    if unit in ("K", "L") and _NAMED.search(_before(found)):
        return []  # a seat
    return joined(cardinal(found["amount"]), _named(UNITS[unit], found["amount"], found))


def _time(found: Match[str]) -> Readings:
    written, minutes = int(found["hour"]), found.groupdict().get("minutes") or "00"
    half = found.groupdict().get("half") or ("p" if 12 < written < 24 else "a" if written % 24 == 0 else "")
    hour, following = (cardinal(str(each % 12 or 12)) for each in (written, written + 1))
    suffix = [f"{half.upper()}M", f"{half}.m.", _part_of_day(written, half)] if half else []
    suffix += [] if found.groupdict().get("half") else [""]
    past, whole_day = int(minutes), cardinal(str(written))
    if not past:
        noon = ["midnight" if half.lower() == "a" else "noon"] if written % 12 == 0 else []
        on_the_hour = joined(hour, ["", "o'clock"] if half else ["o'clock", ""], suffix)
        return [*on_the_hour, *noon, *joined(whole_day, ["hundred", "o'clock"])]
    apart = min(past, 60 - past)
    gap = {15: ["quarter", "a quarter"], 30: ["half"]}.get(apart) or joined(cardinal(str(apart)), ["", "minutes"])
    by_the_hour = joined(gap, ["past", "after"], hour) if past <= 30 else joined(gap, "to", following)
    return [
        *joined([*joined(hour, two_digits(minutes)), *by_the_hour], suffix),
        *joined(whole_day, two_digits(minutes)),
    ]


def _part_of_day(hour: int, half: str) -> str:
    if half.lower() == "a":
        return "in the morning"
    return "in the afternoon" if hour % 12 < 6 else "in the evening"


def _date(day: str, month: int, in_year: str | None, *, day_first: bool, until: str | None = None) -> Readings:
    name, days = _MONTHS[month - 1], " to ".join(ordinal(each) for each in (day, until) if each)
    orders = [
        [f"{name} {days}", f"{name} the {days}", *joined(name, cardinal(day))],
        [f"the {days} of {name}", f"{days} of {name}", f"{days} {name}"],
    ]
    return joined([*orders[day_first], *orders[not day_first]], year(in_year) if in_year else None)


def _date_in_words(found: Match[str]) -> Readings:
    written, day_first = found["month"], found.start("day") < found.start("month")
    if day_first and written in ("may", "march") and not re.search(_TH, found[0]):
        return []  # "2 may be enough"
    month = [name[:3] for name in _MONTHS].index(written[:3].capitalize()) + 1
    return _date(found["day"], month, found["year"], day_first=day_first, until=found["until"])


def _date_in_digits(found: Match[str]) -> Readings:
    """Where either order would do, the month comes first, as it does for the default voice and in China."""
    first, second, in_year = int(found["first"]), int(found["second"]), found["year"]
    if not in_year and not re.search(r"\b(?:on|by|until|from|date is) $", _before(found), re.IGNORECASE):
        return []
    in_year = f"20{in_year}" if in_year and len(in_year) == 2 else in_year
    orders = [(second, first, False), (first, second, True)]
    return [
        reading
        for day, month, day_first in orders
        if 1 <= month <= 12 and 1 <= day <= 31
        for reading in _date(str(day), month, in_year, day_first=day_first)
    ]


def _phone(found: Match[str]) -> Readings:
    groups = re.findall(r"\d+", found[0])
    is_span = len(groups) == 2 and all(re.fullmatch(r"[1-9]\d*0|(?:19|20)\d\d", group) for group in groups)
    is_amount = re.fullmatch(r"[1-9]\d*0{5}|\d{1,3}(?: 000)+|\d\d?(?: \d\d?)+", found[0])
    count = len("".join(groups))
    is_long = count + found[0].count(" ") >= _LEAST_PHONE_DIGITS
    looks_dialled = found[0].count("-") > 1 or (is_long and not (is_span or is_amount))
    is_dialled = looks_dialled or (count > 2 and (found[0][0] == "+" or _DIALLED.search(_before(found))))
    if not is_dialled or (len(groups) < 3 and _COUNTED.match(_after(found))):
        return []
    breaths = [breath for group in groups for breath in re.findall(r"^\d{1,5}$|\d{3,4}?(?=(?:\d{4})*$)|\d{1,3}", group)]
    said = ", ".join(digits(breath)[0] for breath in breaths)
    others = in_pairs(found[0]) if found[0].isdecimal() else digits(found[0])
    return joined("plus" if found[0][0] == "+" else None, [said, *others])


def _code(found: Match[str]) -> Readings:
    """A seat, a gate, a flight or a reference. A word in it stays a word: "iPhone15"."""
    runs = re.findall(r"\d+|[A-Za-z]+", found[0])
    numbers = [run for run in runs if run.isdecimal()]
    is_name = len(numbers) == 1 and (len(numbers[0]) <= 2 or _is_name(found))
    ways = [in_pairs, digits] if is_name else [digits, in_pairs]

    def letters(run: str) -> Readings:
        return [" ".join(run.upper()), run] if run.isupper() or len(run) <= 2 else [run]

    parts = [[each for way in ways for each in way(run)] if run.isdecimal() else letters(run) for run in runs]
    if len(parts) <= _MOST_CODE_PARTS:
        return joined(*parts)
    usual = " ".join(part[0] for part in parts)
    return [usual, re.sub(r"\boh\b", "zero", usual)]


def _flight(found: Match[str]) -> Readings:
    """With a space after the airline: "CA 981"."""
    return _code(found) if re.search(r"\bflights?\b", _before(found), re.IGNORECASE) else []


def _fraction(found: Match[str]) -> Readings:
    above, below = int(found["above"]), int(found["below"])
    links = ["out of", "", "over"] if above < below or above == below <= 10 else ["", "over", "out of"]
    scored = joined(cardinal(str(above)), links, cardinal(str(below)))
    if not 0 < above < below <= 8:
        return joined(cardinal(found["whole"]) if found["whole"] else None, scored)
    if found["whole"]:
        return joined(cardinal(found["whole"]), "and", fraction(above, below)[below == 2 :])
    return [*_part_of_one(above, below, found), *fraction(above, below), *scored]


def _part_of_one(above: int, below: int, found: Match[str]) -> Readings:
    """Before a measure: "half a cup", "three quarters of an hour"."""
    if not (measure := _MEASURE.match(_after(found))):
        return []
    article = "an" if measure[1] in ("hour", "inch", "ounce") else "a"
    return joined(fraction(above, below)[0], None if below == 2 else "of", article)


def _decade(found: Match[str]) -> Readings:
    written = found["decade"]
    first, *_ = year(written) if len(written) == 4 else cardinal(written)
    return [re.sub("y$", "ie", first) + "s"]


def _bare(found: Match[str]) -> Readings:
    written, before, after = found[0], _before(found), _after(found)
    if not written.isdecimal():
        time = re.fullmatch(r"(?P<hour>1?\d)\.(?P<minutes>[0-5]\d)", written)
        is_time = time and re.search(r"\b(?:at|until|till) $", before) and not _COUNTED.match(after)
        as_time = _time(time) if time else []
        price = re.fullmatch(r"([1-9]\d*)\.(?!00)(\d\d)", written)
        as_price = joined(cardinal(price[1]), two_digits(price[2])) if price else []
        usual = as_time if is_time else as_price if _PRICED.search(before) and not _COUNTED.match(after) else []
        return [*usual, *cardinal(written), *as_time, *as_price]
    if _COUNTED.match(after):
        return [*cardinal(written), *in_pairs(written)]
    if _is_name(found) or (written[0] == "0" and len(written) > 1):
        return in_pairs(written)
    is_year = re.fullmatch(r"(?:19|20)\d\d", written) or (re.fullmatch(r"1\d{3}", written) and _DATED.search(before))
    return year(written) if is_year else [*cardinal(written), *in_pairs(written)]


def _said(*readings: str) -> Callable[[Match[str]], Readings]:
    return lambda _: list(readings)


def _between(found: Match[str]) -> Readings:
    return _BETWEEN.get(found[0].strip(), ["to", ""])


def _per(found: Match[str]) -> Readings:
    name = UNITS.get(found["per"], (found["per"],))[0]
    return [f"per {name}", f"an {name}" if name == "hour" else f"a {name}"]


_UNIT = rf"{_one_of(UNITS)}|sq\.? ?(?:m|ft)|° [CF]"
_KINDS: tuple[tuple[str, Callable[[Match[str]], Readings]], ...] = (
    (rf"{_START}(?P<year>[12]\d{{3}})([-/.])(?P<first>\d\d?)\2(?P<second>\d\d?){_END}", _date_in_digits),
    (rf"{_START}(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.](?P<year>[12]\d{{3}}){_END}", _date_in_digits),
    (rf"{_START}(?P<first>\d\d?)/(?P<second>\d\d?)(?:/(?P<year>\d\d))?{_END}", _date_in_digits),
    (
        rf"(?<![A-Za-z])(?P<sign>{_SIGN}) ?(?:(?P<least>{_NUMBER}){_DASH}(?P=sign)?)?(?P<amount>{_NUMBER}){_SCALE}"
        r"(?: (?:dollars|pounds|euros|yuan)\b)?",
        _money,
    ),
    (rf"{_START}(?P<amount>{_NUMBER}){_SCALE} ?(?P<sign>{_SIGN})(?![A-Za-z\d])", _money),
    (rf"{_START}(?P<amount>\d+\.\d\d){_SCALE} (?P<sign>{_one_of(_SIGN_OF)})\b", _money),
    (rf"{_START}(?P<hour>1[0-2]|0?[1-9])(?:[:. ]?(?P<minutes>[0-5]\d))? ?{_HALF_OF_DAY}", _time),
    (rf"{_START}(?P<hour>2[0-4]|[01]?\d):(?P<minutes>[0-5]\d)(?::00)?(?: o'clock| ?{_HALF_OF_DAY})?{_END}", _time),
    (
        rf"\b(?P<month>{_MONTH}) (?:the )?(?P<day>{_DAY}){_TH}?(?:{_DASH}(?P<until>{_DAY}){_TH}?)?{_END}{_IN_YEAR}",
        _date_in_words,
    ),
    (
        rf"(?:\b[Tt]he )?{_START}(?P<day>{_DAY}){_TH}?(?:{_DASH}(?P<until>{_DAY}){_TH}?)? (?:of )?(?P<month>{_MONTH})"
        + _IN_YEAR,
        _date_in_words,
    ),
    (rf"\b[A-Z]{{2}} \d{{2,4}}{_END}", _flight),
    (rf"{_START}(?P<rank>\d{{1,9}}){_TH}\b", lambda found: [ordinal(found["rank"])]),
    (rf"{_START}'?(?P<decade>(?:1\d|20)?[1-9]0|2000)'?s\b", _decade),
    (rf"{_START}(?:(?P<whole>\d{{1,3}}) )?(?P<above>\d{{1,3}})[/⁄](?P<below>\d{{1,3}}){_END}", _fraction),
    (rf"{_START}(?P<amount>{_NUMBER})[ -]?(?P<unit>{_UNIT})(?![A-Za-z\d'])", _measure),
    (
        rf"{_START}\+?(?:\(\d+\)|\d+)(?:(?:[ -]|(?<=\d{{3}})\.(?=\d{{3}}\.|\d{{4}})| ?(?=\()|(?<=\)))\(?\d+\)?)*{_END}",
        _phone,
    ),
    (r"(?<![A-Za-z\d])(?:[A-Z]+-(?=\d{3})|(?=[A-Za-z]+\d|\d+[A-Za-z]))[A-Za-z\d]+", _code),
    (_NUMBER, _bare),
    # What is left are the signs between and beside figures.
    (rf"(?<={TAKEN})(?:[-–~:'.x×+]| [-–~x×+] )(?={TAKEN})", _between),
    (rf"(?<={TAKEN})\+", _said("plus")),
    (rf"\b[Rr]m\b\.?(?= ?{TAKEN})", _said("room")),
    (rf"(?<![\w{TAKEN}])[-−](?={TAKEN})", _said("minus", "negative")),
    (rf"(?<={TAKEN}) ?/ ?(?P<per>[a-z]+)", _per),
    (rf"(?:#|\b[Nn]o\. ?)(?={TAKEN})", _said("number")),
    (rf"\b[Ee]xt\.?(?= ?{TAKEN})", _said("extension")),
)
KINDS = tuple((re.compile(pattern, re.ASCII), reader) for pattern, reader in _KINDS)
"""In order of precedence."""
