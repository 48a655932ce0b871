"""The clock starts on Monday 4 March 2030, a year for which China has announced no holidays."""

from dataclasses import replace
from datetime import UTC, date, datetime, time

import pytest

from bots.base.times import WORKDAYS
from bots.features.classroom import timetable
from bots.features.classroom.reports.periods import Period, read_period
from bots.features.classroom.school_year import read_break
from scenarios.catalogue import load_catalogue
from storage.classroom import invitations
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Terms
from tests.support.classes import new_class
from tests.support.coursework import plays
from tests.support.people import Learner

CLASS = Classroom(
    id=1,
    name="7B",
    code="",
    language="zh",
    zone="Asia/Shanghai",
    send_time=time(19),
    weekdays=WORKDAYS,
    created_at=datetime(2026, 1, 1, tzinfo=UTC),
)
TODAY = date(2026, 9, 1)


def said(days):
    return " ".join(f"{each.month}/{each.day}" for each in sorted(days))


@pytest.mark.parametrize(
    ("typed", "zone", "days", "worked"),
    [
        ("国庆节", "Asia/Shanghai", "10/1 10/2 10/3 10/4 10/5 10/6 10/7", "9/20 10/10"),
        ("中秋和9月30日", "Asia/Shanghai", "9/25 9/26 9/27 9/30", ""),
        ("元旦", "Asia/Shanghai", "1/1 1/2 1/3", ""),
        ("Christmas", "Asia/Shanghai", "12/25", ""),
        ("Christmas", "Europe/London", "12/25 12/26 12/27 12/28", ""),
        ("Chinese New Year", "Europe/London", "2/6", ""),
        ("Easter", "Asia/Shanghai", "3/28", ""),
        ("寒假 1月30日到2月1日", "Asia/Shanghai", "1/30 1/31 2/1", ""),
        ("十一月三日", "Asia/Shanghai", "11/3", ""),
        ("十一月十一日", "Asia/Shanghai", "11/11", ""),
    ],
)
def test_a_holiday_is_known_by_name(typed, zone, days, worked):
    found = read_break(typed, CLASS.but(zone=zone), TODAY)
    assert (said(found.days), said(found.make_up_days), found.unannounced) == (days, worked, set())


def test_a_make_up_day_is_a_sending_day_only_for_a_class_that_meets_on_all_working_days():
    off = read_break("法定节假日", CLASS, TODAY)
    days = timetable.slots(CLASS.but(skipped=off.days, make_up_days=off.make_up_days), date(2026, 9, 30))
    assert said(next(days)[0] for _ in range(5)) == "9/30 10/8 10/9 10/10 10/12"
    assert not read_break("法定节假日", CLASS.but(weekdays={0, 2}), TODAY).make_up_days


@pytest.mark.parametrize(
    ("typed", "own", "first", "last"),
    [
        ("本学期", (None, None), date(2026, 8, 20), date(2027, 1, 30)),
        ("this term", (date(2026, 9, 7), date(2027, 1, 22)), date(2026, 9, 7), date(2027, 1, 22)),
        ("this semester", (date(2026, 3, 2), date(2026, 7, 3)), date(2026, 8, 20), date(2027, 1, 30)),
        ("上学期", (None, None), date(2026, 2, 10), date(2026, 8, 19)),
    ],
)
def test_a_term_is_the_teachers_own_until_it_is_out_of_date(typed, own, first, last):
    classroom = CLASS.but(term_start=own[0], term_end=own[1])
    assert read_period(typed, date(2027, 1, 30), classroom) == Period(first, last)


async def test_what_cannot_be_known_is_asked_for_or_said(teacher):
    group = await new_class(teacher, schedule="8:00 mon-fri Shanghai")
    assert "own dates for “暑假”" in (await teacher.says("/class skip 暑假")).text
    assert "Jul 8 – Fri, Aug 30" in (await teacher.says("7月8日到8月30日")).text
    assert "official holiday arrangement for 2030" in (await teacher.says("/class skip 国庆")).text
    await teacher.says("/class unskip National Day")
    assert max((await group.stored()).skipped) == date(2030, 8, 30)


async def test_a_term_may_have_begun(teacher):
    await new_class(teacher)
    await teacher.says("/class term")
    assert "Feb 18 – Fri, Jul 5" in (await teacher.says("2月18日到7月5日")).text
    assert "Feb 18 – Mon, Mar 4" in (await teacher.says("/class report 本学期")).text


async def test_a_course_is_followed_and_copied_with_its_work_and_the_copy_undone(services):
    teacher = Learner(replace(services, catalogue=load_catalogue()), "teacher")
    first, course = await new_class(teacher, "7A"), teacher.services.catalogue.courses["travel"]
    await plays(teacher, "/class course travel 从第二单元开始", "/class skip Mar 8")
    plan, unit = (await first.stored()).plan, course.units[1]
    assert plan[: len(unit.scenes) + 2] == (course.lesson_id(unit), *unit.scenes, course.check_id(unit))
    await invitations.add(first.db, first.id, "BCDFGHJKL", services.catalogue.scenes["taxi"], Terms())

    second = await new_class(teacher, "7B")

    async def copied():
        stored = await second.stored()
        return stored.plan, len(stored.skipped), len(await invitations.waiting(second.db, second.id))

    await teacher.confirms("/class copy 7A")
    assert await copied() == (plan, 1, 1)
    await teacher.says("/class undo")
    assert await copied() == ((), 0, 0)


@pytest.mark.models
async def test_a_holiday_is_skipped_in_plain_words_and_a_bare_yes(services):
    teacher = Learner(services, "teacher", "zh")
    group = await new_class(teacher, schedule="8:00 mon-fri Shanghai")
    await plays(teacher, "元旦不发作业", "是")
    assert (await group.stored()).skipped == {date(2031, 1, 1)}
