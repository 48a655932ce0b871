"""Times, weekdays, zones and dates, as people type them."""

from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.base.dates import parse_dates
from bots.base.times import (
    EVERY_DAY,
    WORKDAYS,
    UnclearError,
    When,
    next_time,
    parse_when,
    say_day,
    say_weekdays,
    say_zone,
)

MONDAY = date(2030, 3, 4)
TIMES = {
    time(8): "8:00|08:00|8|8am|8 A.M.|８：００|8.00|0800|早上8点|早上八点|上午 8 点整|早上8點|at 8 o'clock|8:00:00|8h",
    time(20): "8pm|8 PM|8:00 p.m.|20:00|20点|晚上8点|晚八点|晚上20:00|8 in the evening|二十点",
    time(20, 30): "20：30|8:30pm|8.30 pm|晚上八点半|晚上8点30分|20点30|20h30|下午8:30",
    time(14, 15): "下午两点一刻|下午2点15|2:15pm|下午二点十五分",
    time(7, 5): "七点零五分|7:05",
    time(12): "noon|12pm|中午|中午12点|12:00|12 noon",
    time(13): "中午1点|1pm",
    time(0): "midnight|12am|晚上12点|0:00|24:00|零点",
    time(3): "03:00|3am|凌晨三点",
}
DAYS = {
    WORKDAYS: "mon-fri|Mon – Fri|Monday to Friday|weekdays|M-F|"
    "工作日|周一到周五|周一至五|星期一~星期五|週一至週五|周1-5|except weekends",
    EVERY_DAY: "daily|every day|每天|mon-sun",
    frozenset(
        {0, 2, 4}
    ): "mon,wed,fri|Mon/Wed/Fri|Mondays, Wednesdays and Fridays|周一三五|每周一、三、五|周一，周三和周五",
    frozenset({5, 6}): "weekends|周末|sat & sun|周六日|礼拜六 礼拜天",
    frozenset({4, 5, 6, 0}): "fri-mon",
    EVERY_DAY - {6}: "every day except Sunday|除了周日每天|每天，周日除外",
}
ZONES = {
    "Asia/Shanghai": "Shanghai|shanghai time|Asia/Shanghai|ASIA/SHANGHAI|上海|北京时间|Beijing|China|深圳",
    "America/New_York": "New York|new_york|纽约|紐約|EST|Eastern Time",
    "America/Sao_Paulo": "São Paulo|Sao Paulo",
    "Europe/London": "London|伦敦|UK|英国",
    "Asia/Taipei": "臺北|台灣",
    "Asia/Tokyo": "Japan|东京",
    "Etc/GMT-8": "UTC+8|GMT +08:00|utc+0800|+8|东八区|Etc/GMT-8",
    "Etc/GMT-10": "UTC+10",
    "Etc/GMT+5": "UTC-5|UTC−5",
    "UTC": "UTC|gmt|UTC+0",
}


def spellings(table):
    return [(typed, meant) for meant, ways in table.items() for typed in ways.split("|")]


@pytest.mark.parametrize(("field", "table"), [("at", TIMES), ("weekdays", DAYS), ("zone", ZONES)])
def test_each_spelling_is_read(field, table):
    for typed, meant in spellings(table):
        assert parse_when(typed) == When(**{field: meant}), typed


@given(*(st.sampled_from(spellings(table)) for table in (TIMES, DAYS, ZONES)), st.permutations(range(3)))
def test_the_parts_come_in_any_order(at, days, zone, order):
    assert parse_when(" ".join((at, days, zone)[place][0] for place in order)) == When(at[1], days[1], zone[1])


@pytest.mark.parametrize(
    "typed", ["北京时间工作日早上8点", "周一到周五八点，北京", "周一至周五8:00上海", "8am,mon-fri,Shanghai"]
)
def test_no_spaces_are_needed(typed):
    assert parse_when(typed) == When(time(8), WORKDAYS, "Asia/Shanghai")


@pytest.mark.parametrize(
    "typed",
    ["25:00", "8:61", "15am", "3:00", "8 and 9", "morning", "8am pm", "Atlantis", "CST", "Australia", "UTC+5:30"],
)
def test_what_is_unclear_is_named_and_not_guessed(typed):
    with pytest.raises(UnclearError) as raised:
        parse_when(typed)
    assert typed.casefold() in raised.value.say("zh").casefold()


@given(st.frozensets(st.integers(0, 6), min_size=1), st.sampled_from(["en", "zh"]))
def test_weekdays_that_are_read_back_can_be_typed_again(days, language):
    assert parse_when(say_weekdays(days, language)).weekdays == days


def test_a_zone_is_read_back_with_its_offset():
    now = datetime(2030, 7, 1, tzinfo=UTC)
    said = [say_zone(zone, now, "en") for zone in ("America/New_York", "Asia/Kolkata", "Etc/GMT-8", "UTC")]
    assert said == ["New York, UTC-4", "Kolkata, UTC+5:30", "UTC+8", "UTC"]


@given(
    st.sampled_from(["America/New_York", "Europe/London", "Australia/Lord_Howe", "America/Santiago", "America/Nuuk"]),
    st.sampled_from([time(0), time(0, 30), time(1, 30), time(2), time(2, 30), time(8), time(23, 30)]),
)
def test_a_daily_time_comes_once_a_day_through_a_year_of_clock_changes(key, at):
    moment, zone = next_time(datetime(2030, 1, 1, tzinfo=UTC), at, ZoneInfo(key)), ZoneInfo(key)
    for _ in range(365):
        moment, before = next_time(moment, at, zone), moment
        assert timedelta(hours=23) <= moment - before <= timedelta(hours=25)


DATES = {
    (4,): "today|今天|monday",
    (5,): "tomorrow|明天|Tue|周二",
    (8,): "2030-03-08|2030/3/8|20300308|3/8|8/3|8.3.2030|3-8|"
    "３月８日|三月八号|2030年3月8日|Mar 8|March 8th, 2030|8 March|Friday|8号",
    (20,): "20th of this month|this month, the 20th|这个月20号|本月二十日",
    (11,): "next monday|下周一",
    (18,): "Mon, Mar 18|Monday 18 March|3月18日周一|3月18日（星期一）|周一 3月18日",
    (5, 18): "Tuesday, Mar 18|周二、3月18日",
    (18, 19): "Mon, Mar 18 – Tue, Mar 19|3月18日周一到3月19日周二",
    (8, 9, 10): "Mar 8-10|8-10 March|3/8-3/10|3月8日到10日|3月8-10号|from Fri to Sun|2030-03-08 - 2030-03-10",
    (5, 8): "tomorrow and Friday|明天、周五|3/8, 3/5|Mar 5 Mar 8",
    (4, 5): "Mar 1 to Mar 5|until tomorrow|到3月5日",
    tuple(range(11, 18)): "next week|下周",
    tuple(range(4, 11)): "this week|本周",
}


def test_each_spelling_of_a_date_is_read():
    for typed, days in spellings(DATES):
        assert parse_dates(typed, MONDAY) == [date(2030, 3, day) for day in days], typed


def test_a_range_can_cross_the_new_year():
    assert parse_dates("Dec 31 to Jan 1", MONDAY) == [date(2030, 12, 31), date(2031, 1, 1)]


@pytest.mark.parametrize(
    "typed", ["Feb 30", "10/11", "Mar 1", "2020-01-01", "2040-01-01", "soon", "Mar 9 to Mar 7", ""]
)
def test_an_unclear_or_impossible_date_is_refused(typed):
    with pytest.raises(UnclearError):
        parse_dates(typed, MONDAY)


@given(st.integers(0, 300), st.sampled_from(["en", "zh"]))
def test_a_day_that_is_read_back_can_be_typed_again(ahead, language):
    day = MONDAY + timedelta(days=ahead)
    assert parse_dates(say_day(day, language), MONDAY) == [day]


PIECES = [*"0189十二零点时半周月日到下:-/.<>^=+ ,", "pm", "mon", "oct", "utc", "next ", "except", "东", "区", "2030"]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(UnclearError):
        assert parse_when(text).weekdays != frozenset()
    with suppress(UnclearError):
        assert min(parse_dates(text, MONDAY)) >= MONDAY


@pytest.mark.parametrize("typed", ["the 5th of next month", "next month on the 5th", "下个月5号"])
def test_a_day_of_next_month_may_be_in_the_next_year(typed):
    assert parse_dates(typed, date(2030, 12, 2)) == [date(2031, 1, 5)]


def test_what_is_no_date_is_quoted_as_it_was_typed():
    with pytest.raises(UnclearError) as raised:
        parse_dates("end of next term", date(2030, 12, 2))
    assert raised.value.typed == "end of next term"
