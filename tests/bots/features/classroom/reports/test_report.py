import csv
import io
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.features.classroom.members.names import alphabetical
from bots.features.classroom.reports import findings
from bots.features.classroom.reports.periods import Period, read_period
from bots.features.classroom.reports.spreadsheet import as_text
from scenarios.terms import ErrorType, Text, fold
from tests.support.coursework import csv_rows, open_course
from tests.support.people import background_work, choice
from tutor.lesson.coursework import Example, Snag, Trouble, Work

WEDNESDAY = date(2030, 3, 6)
FLUENT = Work(finished=True, alone=4, turns=4)
STUCK = Work(
    helped=1,
    turns=5,
    snags=(Snag(goal=Text(en="Say how you will pay.", zh="说说你怎么付款。"), trouble=Trouble.STOPPED),),
    errors=(Example(type=ErrorType.TENSE, said="Yesterday I buy", mended="Yesterday I bought", version=2),),
)


async def three_days(course):
    ann, bo, _ = [await course.enrols(name) for name in ("Ann", "Bo", "Cy")]
    for _ in range(3):
        await course.assigns()
        await course.credits(ann, FLUENT, spoken_seconds=25)
        await course.credits(bo, STUCK)
        course.services.now.advance(days=1)


async def test_learners_are_listed_by_the_pinyin_of_their_names(course):
    in_order = ["amy", "Bo", "覃丽", "单明", "闫华", "张三", "周一"]
    for name in reversed(in_order):
        await course.enrols(name)
    assert [row.name for row in (await course.report()).rows] == in_order


@pytest.mark.parametrize(
    "names",
    [
        "陈一 丁一 区一 朴一 覃一 仇一 单一 谭一 解一 杨一 乐一 曾一 查一 翟一 张一",
        "陳一 劉一 單一 葉一 張一",
        "马一 万俟一 牛一 尉迟一 张一",
        "李安 李娜 李子 梁安",
        "张一 张子 章安",
        "王单 王飞",
    ],
)
def test_only_a_surname_is_read_as_one_and_its_bearers_stand_together(names):
    backwards = names.split()[::-1]
    assert sorted(backwards, key=alphabetical) == names.split()


@given(st.text(st.one_of(st.characters(), st.sampled_from("单尉迟万俟〇𠀀 ")), max_size=6))
def test_any_name_has_a_place_in_the_order(name):
    assert "".join(character for *_, character in alphabetical(name)) == fold(name)


async def test_the_report_shows_who_needs_help_with_what(course):
    await three_days(course)
    overview, everyone = await course.teacher.says("/class report")
    assert "Yesterday I bought" in overview.text and "Say how you will pay" in overview.text
    assert everyone.text.splitlines()[1:4] == ["Ann ✅✅✅ 🎯12/0/0 💬12 🎤1:15", "Bo 🔸🔸🔸 🎯0/3/0 💬15", "Cy ❌❌❌"]
    cy, bo = findings.concerns(await course.report())
    assert (bo.name, bo.undone, bo.alone, bo.error) == ("Bo", (3, 3), (0, 3), (ErrorType.TENSE, 3))
    assert (cy.name, cy.undone, cy.alone, cy.error) == ("Cy", (3, 3), None, None)


async def test_an_error_that_everyone_makes_singles_nobody_out(course):
    await course.assigns()
    for name, count in {"Ann": 3, "Bo": 3, "Cy": 8}.items():
        errors = tuple(STUCK.errors[0].but(said=f"I buy {number}") for number in range(count))
        await course.credits(await course.enrols(name), FLUENT.but(errors=errors))
    assert [each.name for each in findings.concerns(await course.report())] == ["Cy"]


async def test_a_report_narrows_to_a_day_or_a_learner(course):
    await three_days(course)
    yesterday = await course.teacher.taps(choice(await course.teacher.says("/class report"), "Yesterday"))
    assert "Ann ✅ 🎯4/0/0 💬4 🎤0:25" in yesterday.text
    about_bo = (await course.teacher.says("/class report bo")).text
    assert (about_bo.count("Say how you will pay"), "Ann" in about_bo) == (3, False)
    assert "Zoe" in (await course.teacher.says("/class report Zoe")).text


async def test_a_chinese_teacher_reads_it_in_chinese(services):
    course = await open_course(services, language="zh")
    await three_days(course)
    text = (await course.teacher.says("报告")).text
    assert "在面包店" in text and "说说你怎么付款" in text


async def test_a_new_class_is_told_how_to_get_learners(course):
    assert course.classroom.code in (await course.teacher.says("/class report")).text


@pytest.mark.parametrize("action", ["report", "report Ann", "csv", "page", "roster"])
async def test_only_the_classs_teachers_see_its_results(online, action):
    course, other = await open_course(online), await open_course(online, "Other")
    await three_days(course)
    for outsider in (other.teacher, await course.enrols("Dee")):
        [refusal] = await outsider.says(f"/class #{course.classroom.id} {action}")
        assert "teachers" in refusal.text and "Ann" not in refusal.text and "http" not in refusal.text


async def test_the_csv_has_a_row_for_each_learner_and_day_that_excel_can_read(course):
    await course.enrols("=1+1 张三")
    await three_days(course)
    await course.teacher.says("/class csv")
    await background_work(course.services)
    [document] = course.teacher.channel.documents[course.teacher.name]
    assert document.content.startswith(b"\xef\xbb\xbf") and document.content.count(b"\r\n") == 13
    first_day = [list(row.values()) for row in csv_rows(document.content) if row["Date"] == "2030-03-04"]
    assert [row[:1] + row[3:12] for row in first_day] == [
        ["'=1+1 张三", "missed", "0", "0", "0", "0", "0", "", "", ""],
        ["Ann", "on time", "4", "0", "0", "4", "25", "2030-03-04 17:00", "", ""],
        ["Bo", "unfinished", "0", "1", "0", "5", "0", "", "Say how you will pay", "Verb tenses"],
        ["Cy", "missed", "0", "0", "0", "0", "0", "", "", ""],
    ]


@given(st.text("=+-@＝ \t\r\n;,\"'a1", max_size=8), st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_whichever_separator_excel_is_set_to(name, separator):
    table = io.StringIO(newline="")
    csv.writer(table).writerow(["x", as_text(name), "y"])
    rows = csv.reader(io.StringIO(table.getvalue(), newline=""), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))]
    assert as_text(name).replace("'", "") == name.replace("'", "")


@pytest.mark.parametrize(
    ("spellings", "first", "last"),
    [
        (("", "Week", "7", "近7天", "last 7 days", "1 week"), "02-28", "03-06"),
        (("TODAY", "今天", "wed"), "03-06", "03-06"),
        (("Monday", "周一", "星期一", "Mar 4th", "4 march", "３月４日", "2030-03-04", "2030/3/4"), "03-04", "03-04"),
        (("Mon, Mar 4", "3月4日周一"), "03-04", "03-04"),
        (("last month", "上个月"), "02-01", "02-28"),
        (("this week", "本周", "三天"), "03-04", "03-06"),
        (("last week", "上周"), "02-25", "03-03"),
    ],
)
def test_periods_are_read_as_people_type_them(spellings, first, last):
    meant = Period(date.fromisoformat(f"2030-{first}"), date.fromisoformat(f"2030-{last}"))
    assert {read_period(typed, WEDNESDAY) for typed in spellings} == {meant}


@pytest.mark.parametrize("typed", ["3/4", "0", "999 days", "2030-02-31", "2031-01-01", "Ann"])
def test_an_unclear_period_is_not_guessed(typed):
    assert read_period(typed, WEDNESDAY) is None


@pytest.mark.parametrize(("name", "typed"), [("Sun", "sun"), ("Sun Li", "Sun"), ("周", "周")])
async def test_a_name_that_is_also_a_day_finds_the_learner(course, name, typed):
    await course.enrols(name)
    await course.enrols("Bo")
    await course.assigns()
    report = (await course.teacher.says(f"/class report {typed}")).text
    assert (name in report.splitlines()[0], "Bo" in report) == (True, False)
    assert name not in (await course.teacher.says("/class report Sunday")).text.splitlines()[0]


@pytest.mark.parametrize("names", [("Learner 7", "Learner 8"), ("学生 1", "学生 12"), ("12号", "13号")])
async def test_learners_who_differ_only_by_a_number_are_told_apart(course, names):
    for name in names:
        await course.enrols(name)
    [report] = await course.teacher.says(f"报告 {names[1]}")
    assert report.text.splitlines()[0].endswith(names[1])
