"""Times of day, weekdays, time zones and dates, read as people type them and written back for them to check."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global
from babel.dates import format_skeleton, get_day_names, get_timezone_location

from bots.base.locales import N_, translator
from scenarios.terms import Language, bare, fold
from tutor.text.dictionary import simplified
from tutor.text.words import has_chinese

# Places that the time zone database does not name, and everyday names for zones. CST and IST each mean several.
_OTHER_NAMES = {
    "Asia/Shanghai": "china, china standard, 中国, 中国标准, 国内, beijing, peking, 北京, guangzhou, 广州, "
    "shenzhen, 深圳, chengdu, 成都, chongqing, 重庆, hangzhou, 杭州, nanjing, 南京, wuhan, 武汉, xian, 西安, "
    "tianjin, 天津, suzhou, 苏州, changsha, 长沙, zhengzhou, 郑州, qingdao, 青岛, jinan, 济南, shenyang, 沈阳, "
    "dalian, 大连, harbin, 哈尔滨, xiamen, 厦门, fuzhou, 福州, kunming, 昆明, hefei, 合肥",
    "Asia/Hong_Kong": "hk, hkt",
    "Asia/Tokyo": "jst, osaka, 大阪",
    "Asia/Kolkata": "delhi, new delhi, mumbai, bangalore, bengaluru, 新德里, 孟买",
    "Asia/Ho_Chi_Minh": "hanoi, 河内",
    "Australia/Sydney": "aest, aedt",
    "Europe/London": "uk, britain, england, bst, manchester, edinburgh",
    "Europe/Berlin": "germany, 德国, munich, frankfurt, cet, cest",
    "Europe/Madrid": "spain, 西班牙, barcelona",
    "America/New_York": "eastern, et, est, edt, nyc, boston, washington dc, miami, 美东, 波士顿",
    "America/Chicago": "central, ct, cdt, houston, dallas",
    "America/Denver": "mountain, mt, mst, mdt",
    "America/Los_Angeles": "pacific, pt, pst, pdt, la, san francisco, seattle, 美西, 旧金山, 西雅图",
    "UTC": "utc, gmt",
}

EVERY_DAY = frozenset(range(7))
WORKDAYS = frozenset(range(5))
MAX_CHARACTERS = 300
DAY = timedelta(days=1)

_DASHES = str.maketrans("–—−〜~‐", "------")
_DIGITS = {char: value for value, chars in enumerate(["零〇", "一", "二两", *"三四五六七八九"]) for char in chars}
NUMBER = r"(?:\d{1,2}|[零〇一二两三四五六七八九十]{1,3})"

_DAY_NAMES = (
    "mon(?:day)?",
    "tue(?:s|sday)?",
    "wed(?:s|nesday)?",
    "thu(?:r|rs|rsday)?",
    "fri(?:day)?",
    "sat(?:urday)?",
    "sun(?:day)?",
)
_WEEK = "(?:周|星期|礼拜)"
_NTH = "[一二三四五六日天1-7]"
_NOT_AN_HOUR_OR_DATE = r"(?![\d十]*\s*[点时:月号/]|\d*\s*[ap]\.?m|\d*\.\d|(?<=\d)\d)"
_CHINESE_DAYS = re.compile(rf"{_WEEK}{_NTH}(?:\s*[、,和到至-]?\s*(?:{_WEEK}{_NTH}|{_NTH}{_NOT_AN_HOUR_OR_DATE}))*")
_ENGLISH_DAY = re.compile(rf"(?<![a-z])(?:{'|'.join(f'({name})' for name in _DAY_NAMES)})s?(?![a-z])\.?")
_SETS_OF_DAYS = (
    (r"week ?days?|work(?:ing)? ?days?|school ?days?|(?<![a-z])m-f(?![a-z])|工作日|平日|上学日", "<0>-<4>"),
    (r"week ?ends?|周末|双休日", "<5>-<6>"),
    (r"every ?day|each day|daily|all week|每天|每日|天天", "<0>-<6>"),
)
THROUGH = r"\s*(?:-+|to|through|thru|till|until|到|至)\s*"
_DAYS = re.compile(rf"<(\d)>(?:{THROUGH}<(\d)>)?")
_EXCEPT = re.compile(r"(?:except|but not|excluding|除了?)([^<]{0,5}(?:<\d>[^<]{0,9}?)*<\d>)|((?:<\d>-)?<\d>)\s*除外")

_NOON, _MIDNIGHT = "中午|noon|midday", "午夜|midnight"
_HOURS_BY_PART_OF_DAY: dict[str, Collection[int]] = {
    r"凌晨|清晨|早上|早晨|上午|早|morning|a\.?m\.?": range(12),
    r"下午|傍晚|afternoon|p\.?m\.?": range(12, 24),
    "晚上|晚间|夜里|夜间|半夜|晚|evening|night": (*range(17, 24), *range(5)),
    _NOON: range(11, 15),
    _MIDNIGHT: (0,),
}
_PART_OF_DAY = re.compile(rf"(?<![a-z])({'|'.join(_HOURS_BY_PART_OF_DAY)})s?(?![a-z])")
_CLOCK = re.compile(
    rf"(?P<hour>{NUMBER})\s*[点时]钟?整?(?:(?P<part>半|一刻|三刻)|(?P<minute>{NUMBER})分?)?"
    r"|(?<!\d)(?P<h>\d{1,2})(?:\s*[:.h]\s*(?P<m>\d\d)(?::00)?|(?P<packed>\d\d)|h(?![a-z]))?(?!\d)"
)
_OFFSET = re.compile(r"(?:(?:etc/)?(?:utc|gmt)\s*[+-]|\+)\s*\d{1,2}(?::?\d\d)?")
_FILLER = re.compile(
    r"(?<![a-z/_])(?:at|on|in|the|and|from|every|each|time ?zone|time|o'?clock|please)(?![a-z/_])"
    r"|时间|时区|[每的和从按]|以?外|发送|[,;、。!&()]|(?<![a-z])[/.-]|[/.-](?![a-z])"
)


def find_zone(name: str) -> str | None:
    """The zone's key. A name that fits several zones, such as “Australia”, finds none."""
    return _zones().get(name.casefold()) or _zones_by_place().get(bare(name))


def place_name(zone: str, language: Language) -> str | None:
    """None for a zone that is only an offset."""
    if "/" not in zone or zone.startswith("Etc/"):
        return None
    return get_timezone_location(zone, locale=language, return_city=True)


@cache
def _zones() -> dict[str, str]:
    """Not the bare abbreviations: someone who types EST means New York, summer time and all."""
    keys = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    return {key.casefold(): key for key in keys if "/" in key}


@cache
def _zones_by_place() -> dict[str, str]:
    places = [key for key in _zones().values() if not key.startswith("Etc/")]
    by_name = {name: key for key in reversed(places) for name in (key, key.rpartition("/")[2])}
    for locale in map(Locale, ("en", "zh")):
        countries = get_global("territory_zones").items()
        by_name |= {locale.territories.get(code, ""): keys[0] for code, keys in countries if len(keys) == 1}
        by_name |= {names["city"]: key for key, names in locale.time_zones.items() if "city" in names}
    by_name |= {name: key for key, names in _OTHER_NAMES.items() for name in names.split(", ")}
    return {bare(name): key for name, key in by_name.items() if name and (key in places or key == "UTC")}


class UnclearError(ValueError):
    """What was typed cannot be read, or can be read in two ways."""

    def __init__(self, template: str, typed: str) -> None:
        super().__init__(template)
        self.template, self.typed = template, typed.strip()[:40]

    def say(self, language: Language) -> str:
        return translator(language)(self.template).format(typed=self.typed)


@dataclass(frozen=True)
class When:
    """Whatever was not said is None."""

    at: time | None = None
    weekdays: frozenset[int] | None = None
    zone: str | None = None


def parse_when(text: str) -> When:
    """Reads any of a time, weekdays and a zone, in any order: `8pm mon-fri Shanghai`, `工作日早上8点`."""
    if len(text) > MAX_CHARACTERS:
        raise UnclearError(N_("That is too long for a time. Try something like 8:00 mon-fri Shanghai."), "")
    rest = tidy(text)
    offset = _OFFSET.search(rest) or re.search(rf"[东西]{NUMBER}区", rest)
    weekdays, rest = _take_weekdays(rest.replace(offset[0], " ") if offset else rest)
    at, rest = _take_time(rest, text)
    place = " ".join(_FILLER.sub(" ", rest).split())
    zone = _offset_zone(offset[0]) if offset else None
    if place and not (zone := find_zone(place)):
        unknown = N_("I don't know “{typed}” as a time, a day or a place. For the time zone, name a big city near you.")
        raise UnclearError(unknown, place)
    return When(at, weekdays, zone)


def tidy(text: str) -> str:
    text = fold(text).translate(_DASHES).replace("<", " ").replace("’", "'")
    return simplified(text) if has_chinese(text) else text


def number(text: str) -> int:
    """Up to 99, in figures or in Chinese."""
    if text.isdecimal():
        return int(text)
    tens, ten, units = text.partition("十")
    if ten:
        return 10 * _DIGITS.get(tens, 1) + _DIGITS.get(units, 0)
    return int("".join(str(_DIGITS[char]) for char in text))


def mark_weekdays(text: str) -> str:
    """Tidied text, with each day's name as its number in angle brackets."""

    def marked(run: re.Match[str]) -> str:
        names = re.sub(_WEEK, "", run[0])
        return re.sub(_NTH, lambda nth: f"<{6 if nth[0] in '日天' else number(nth[0]) - 1}>", names)

    for pattern, days in _SETS_OF_DAYS:
        text = re.sub(pattern, days, text)
    return _CHINESE_DAYS.sub(marked, _ENGLISH_DAY.sub(lambda day: f"<{(day.lastindex or 1) - 1}>", text))


def _take_weekdays(text: str) -> tuple[frozenset[int] | None, str]:
    text = mark_weekdays(text)
    exceptions = (match[0].replace("<0>-<6>", "") for match in _EXCEPT.finditer(text))  # 除了周日每天
    left_out = frozenset(day for exception in exceptions for day in _days_in(exception))
    text = _EXCEPT.sub(" ", text)
    named = frozenset(_days_in(text))
    days = (named or EVERY_DAY) - left_out
    if not days:
        raise UnclearError(N_("That leaves no day of the week."), "")
    return days if named or left_out else None, _DAYS.sub(" ", text)


def _days_in(marked: str) -> Iterator[int]:
    for first, last in _DAYS.findall(marked):
        yield from ((int(first) + step) % 7 for step in range((int(last or first) - int(first)) % 7 + 1))


def _take_time(text: str, typed: str) -> tuple[time | None, str]:
    said = _PART_OF_DAY.findall(text)
    parts = {part for part in _HOURS_BY_PART_OF_DAY if any(re.fullmatch(part, word) for word in said)}
    text = _PART_OF_DAY.sub(" ", text)
    clocks = list(_CLOCK.finditer(text))
    if not clocks and parts in (set(), {_NOON}, {_MIDNIGHT}):
        return (time(12 if _NOON in parts else 0) if parts else None), text
    if len(clocks) != 1:
        raise UnclearError(N_("I can't find one clear time in “{typed}”. Try 8:00 or 8:30pm."), typed)
    clock = clocks[0]
    written_hour = clock["hour"] or clock["h"]
    minutes = clock["minute"] or clock["m"] or clock["packed"] or "0"
    hour, minute = number(written_hour), {"半": 30, "一刻": 15, "三刻": 45}.get(clock["part"]) or number(minutes)
    if not parts and 1 <= hour <= 5 and not written_hour.startswith("0"):
        raise UnclearError(N_("Is “{typed}” in the morning or the afternoon? Add am or pm."), clock[0])
    hours = {_on_the_24_hour_clock(hour, part) for part in parts or {""}}
    if len(hours) > 1 or (hour_of_day := hours.pop()) is None or minute > 59:
        raise UnclearError(N_("“{typed}” is not a time of day. Try 8:00 or 8:30pm."), typed)
    return time(hour_of_day, minute), _CLOCK.sub(" ", text)


def _on_the_24_hour_clock(hour: int, part: str) -> int | None:
    meant = _HOURS_BY_PART_OF_DAY.get(part, range(24))
    readings = (hour, (hour + 12) % 24) if part and 1 <= hour <= 12 else (0 if hour == 24 else hour,)
    return next((each for each in readings if each in meant), None)


def _offset_zone(text: str) -> str:
    if text.startswith("etc/") and (zone := find_zone(text)):
        return zone
    hours, minutes = re.findall(rf"(\d{{1,2}}?|{NUMBER}):?(\d\d)?区?$", text)[0]
    ahead = number(hours) * (-1 if text[0] == "西" or "-" in text else 1)
    if minutes not in ("", "00") or not -12 <= ahead <= 14:
        raise UnclearError(N_("I can't use “{typed}” as a time zone. Name a big city near you instead."), text)
    return f"Etc/GMT{-ahead:+d}" if ahead else "UTC"  # the database's signs are the reverse of everyone else's


def moment_on(day: date, at: time, zone: ZoneInfo) -> datetime:
    """In UTC. A time that the clocks jump over comes just after the jump, and one that they repeat comes once."""
    return datetime.combine(day, at, zone).astimezone(UTC)


def next_time(
    after: datetime, at: time, zone: ZoneInfo, weekdays: Collection[int] = EVERY_DAY, skipped: Collection[date] = ()
) -> datetime:
    """The first such moment that is later than `after`. There must be a weekday."""
    day = after.astimezone(zone).date()
    while day.weekday() not in weekdays or day in skipped or moment_on(day, at, zone) <= after:
        day += DAY
    return moment_on(day, at, zone)


def say_weekdays(weekdays: Collection[int], language: Language) -> str:
    _ = translator(language)
    names = {EVERY_DAY: _("every day"), WORKDAYS: _("Monday to Friday")}
    each = (get_day_names("abbreviated", locale=language)[day] for day in sorted(weekdays))
    return names.get(frozenset(weekdays)) or ("、" if language == "zh" else ", ").join(each)


def say_zone(zone: str, now: datetime, language: Language) -> str:
    """Such as “Shanghai, UTC+8”."""
    offset = now.astimezone(ZoneInfo(zone)).strftime("%z")
    from_utc = f"UTC{offset[0]}{int(offset[1:3])}:{offset[3:]}".removesuffix(":00").removesuffix("+0")
    return ("，" if language == "zh" else ", ").join(filter(None, (place_name(zone, language), from_utc)))


def say_day(day: date, language: Language) -> str:
    return format_skeleton("MMMEd", day, locale=language)


def say_moment(moment: datetime, zone: ZoneInfo, language: Language) -> str:
    local = moment.astimezone(zone)
    return f"{say_day(local.date(), language)} {local:%H:%M}"
