"""Days to come, as people type them: `tomorrow`, `next week`, `3/8`, `10月1日到7日`."""

import re
from datetime import date

from babel.dates import get_month_names

from bots.base.locales import N_
from bots.base.times import DAY, MAX_CHARACTERS, NUMBER, THROUGH, UnclearError, mark_weekdays, number, tidy

MAX_DAYS_AHEAD = 366
NEAR_DAYS = 45
"""`3/8` is taken for whichever of its two readings is this near, if only one is."""
JUST_PAST_DAYS = 14

_MONTH_NAMES = get_month_names(locale="en").items()
_MONTHS = {name[:length].casefold(): month for month, name in _MONTH_NAMES for length in (None, 4, 3)}
_MONTH = rf"(?<![a-z])(?P<month>{'|'.join(_MONTHS)})(?![a-z])\.?"
_ORDINAL = r"(?P<day>\d{1,2})(?!\d)(?:st|nd|rd|th)?"
_YEAR = r"(?:,? ?(?P<year>\d{4}))?"
_SPELT_OUT = (
    r"(?P<year>\d{4})[-/.](?P<month>\d{1,2})[-/.](?P<day>\d{1,2})",
    r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)",
    rf"(?:(?P<year>\d{{4}}) ?年 ?)?(?P<month>{NUMBER}) ?月 ?(?P<day>{NUMBER}) ?[日号]?",
    rf"{_MONTH} ?{_ORDINAL}{_YEAR}",
    rf"{_ORDINAL} ?(?:of )?{_MONTH}{_YEAR}",
)
_RELATIVE = {"today": 0, "今天": 0, "今日": 0, "tomorrow": 1, "明天": 1, "明日": 1, "day after tomorrow": 2, "后天": 2}
_BETWEEN_DATES = re.compile(r"[\s,;、。和&]*(?:(?:and|on|from|the) +|从)*")


def parse_dates(text: str, today: date) -> list[date]:
    """In order. Ranges include both ends; a date without a year is the next such."""
    if len(text) > MAX_CHARACTERS:
        raise UnclearError(N_("That is too many dates at once. Try a range, such as Oct 1 to Oct 7."), "")
    try:
        return _days_in(text, today)
    except UnclearError as error:
        if re.search("[=^<]", error.typed):  # marks of ours, which they never typed
            raise _no_date(text) from None
        raise


def _days_in(text: str, today: date) -> list[date]:
    rest, days = _prepared(_with_months_named(tidy(text), today)), set[date]()
    while rest := _BETWEEN_DATES.sub("", rest, count=1):
        first, rest = _take_date(rest, today, None)
        last = first
        if (first - today).days <= MAX_DAYS_AHEAD and (through := re.match(THROUGH, rest)):
            last, rest = _take_date(rest[through.end() :], today, first)
        if last < first:
            raise UnclearError(N_("“{typed}” ends before it begins."), text)
        if last < today:
            raise UnclearError(N_("“{typed}” is in the past."), text)
        if (last - today).days > MAX_DAYS_AHEAD:
            raise UnclearError(N_("“{typed}” is more than a year away."), text)
        start = max(first, today)
        days |= {start + DAY * step for step in range((last - start).days + 1)}
    if not days:
        raise _no_date(text)
    return sorted(days)


def _with_months_named(text: str, today: date) -> str:
    """Only beside a day, as a whole month is no date."""
    for english, chinese, month in (("this", "[这本]", today.month), ("next", "下", today.month % 12 + 1)):
        name = get_month_names(locale="en")[month].casefold()
        text = re.sub(rf"(\d(?:st|nd|rd|th)?),? (?:of )?{english} month", rf"\1 {name}", text)
        text = re.sub(rf"{english} month,? (?:on )?(?:the )?(?=\d)", f"{name} ", text)
        text = re.sub(rf"(?<!下){chinese}[个個]?月的?(?= ?{NUMBER})", f"{month}月", text)
    return text


def _prepared(text: str) -> str:
    """With weekdays marked, after `^` for next week's or `=` for this week's, and `1-7 Oct` given both months."""
    text = re.sub(r"[这本]个?(?=周|星期|礼拜)|this ", "=", re.sub(r"下个?(?=周|星期|礼拜)|next ", "^", text))
    text = re.sub(r"^(?:until|till|through|直?到|至)", "today -", text)
    text = re.sub(r"([=^])(?:week|周|星期|礼拜)", r"\1<0>-<6>", mark_weekdays(text))
    return re.sub(rf"(?<![\d/.-])(?<![a-z] )(\d{{1,2}}){THROUGH}(?=\d{{1,2}} ?{_MONTH})", r"\1 \2 - ", text)


def _take_date(text: str, today: date, start: date | None) -> tuple[date, str]:
    """`start` is given for the end of a range."""
    if match := re.match("|".join(_RELATIVE), text):
        day = today + DAY * _RELATIVE[match[0]]
    elif match := re.match(r"([=^]?)<(\d)>", text):
        day = _weekday(match[1], int(match[2]), today, start)
        if (dated := text[match.end() :].lstrip(", ")) and any(re.match(each, dated) for each in _SPELT_OUT):
            named, rest = _take_date(dated, today, start)
            if not match[1] and named.weekday() == day.weekday():  # “Mon, Mar 18” is one day, and not the next Monday
                return named, rest
    elif match := next(filter(None, (re.match(pattern, text) for pattern in _SPELT_OUT)), None):
        month = _MONTHS.get(match["month"]) or number(match["month"])
        day = _only(_readings(match["year"], [(month, number(match["day"]))], start or today), match[0], today)
        return day, re.sub(rf"^ ?\(?<{day.weekday()}>\)?", "", text[match.end() :])  # as in 3月18日周一
    elif match := re.match(r"(\d{1,2})([-/.])(\d{1,2})(?:\2(\d{4}))?(?!\d)", text):
        one, other = int(match[1]), int(match[3])
        day = _only(_readings(match[4], [(one, other), (other, one)], start or today), match[0], today)
    elif match := re.match(rf"({NUMBER})(?:[日号]|st|nd|rd|th{'|(?![0-9])' if start else ''})", text):
        since = start or today
        month = since.month if number(match[1]) >= since.day else since.month % 12 + 1
        day = _only(_readings(None, [(month, number(match[1]))], since), match[0], today)
    else:
        raise _no_date(text)
    return day, text[match.end() :]


def _weekday(week: str, weekday: int, today: date, start: date | None) -> date:
    if week:
        return today + DAY * (weekday - today.weekday() + 7 * (week == "^"))
    since = start or today
    return since + DAY * ((weekday - since.weekday()) % 7)


def _readings(year: str | None, months_and_days: list[tuple[int, int]], since: date) -> set[date]:
    """A date that has only just gone by is not taken for next year's."""
    found = set()
    for month, day in months_and_days:
        years = [int(year)] if year else range(since.year - 1, since.year + 2)
        real = filter(None, (_real_date(each, month, day) for each in years))
        found |= set([each for each in real if year or (since - each).days <= JUST_PAST_DAYS][:1])
    return found


def _real_date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def _only(readings: set[date], typed: str, today: date) -> date:
    if not readings:
        raise _no_date(typed)
    likely = {each for each in readings if (each - today).days <= NEAR_DAYS} or readings
    if len(likely) > 1:
        raise UnclearError(N_("“{typed}” could be two dates. Please name the month, as in Oct 1."), typed)
    return likely.pop()


def _no_date(typed: str) -> UnclearError:
    return UnclearError(N_("I can't read “{typed}” as a date. Try tomorrow, Friday, Oct 1 or Oct 1-7."), typed)
