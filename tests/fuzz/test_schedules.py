from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from hypothesis import example, given
from hypothesis import strategies as st

from bots.base.dates import MAX_DAYS_AHEAD, parse_dates
from bots.base.times import EVERY_DAY, UnclearError, next_time, parse_when, say_zone
from tests.fuzz.strategies import fuzzed, jumbles

NOW = datetime(2030, 3, 9, 12, tzinfo=UTC)
WHEN = (
    "8 8:30 0830 12 am pm noon midnight evening mon fri weekdays daily except to - + utc gmt etc/ +8 :30 Shanghai "
    "London 八 十 二十 两 零 点 半 一刻 分 晚上 周 周一 五 日 到 除了 除外 东 西 区 北京"
)
DATES = (
    "1 7 12 29 31 0 2030 0000 9999 / - . oct feb th of to until today tomorrow next this week fri ^ = < > "
    "年 月 日 号 十 三十 一 零 到 下 周 五 明天"
)


@fuzzed
@given(jumbles(WHEN.split(), 6))
def test_a_schedule_is_refused_or_has_a_next_time_within_a_week(text):
    with suppress(UnclearError):
        when = parse_when(text)
        zone = when.zone or "UTC"
        weekdays = EVERY_DAY if when.weekdays is None else when.weekdays
        assert weekdays and weekdays <= EVERY_DAY
        assert NOW < next_time(NOW, when.at or time(8), ZoneInfo(zone), weekdays) <= NOW + timedelta(days=7, hours=1)
        assert "UTC" in say_zone(zone, NOW, "zh")


@fuzzed
@given(jumbles(DATES.split(), 7), st.dates(date(2028, 1, 1), date(2032, 12, 31)))
@example("9999-12-31 to mon", NOW.date())
def test_dates_are_refused_or_lie_in_the_coming_year(text, today):
    with suppress(UnclearError):
        days = parse_dates(text, today)
        assert days == sorted(set(days))
        assert today <= days[0] <= days[-1] <= today + timedelta(MAX_DAYS_AHEAD)
