import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from bots.features.classroom.reports import Entry, Row, Status
from bots.features.classroom.reports.totals import total_of
from bots.features.classroom.reports.workbook import workbook
from storage.classroom import rosters, verdicts
from storage.classroom.classes import TotalRule
from storage.classroom.rosters import Line
from tutor.lesson.coursework import Work


def entry(status, mark=None, teachers=None):
    return Entry(None, status, status is Status.OPEN, automatic_mark=mark, teachers_mark=teachers)


def row_of(*entries, carried=()):
    return Row(None, dict(enumerate(entries)), carried)


def scored(score):
    return Work(finished=True, score=score, score_aloud=score)


def opened(content):
    return load_workbook(io.BytesIO(content))


MIXED = row_of(
    entry(Status.ON_TIME, 90),
    entry(Status.LATE, 80),
    entry(Status.MISSED, 0),
    entry(Status.OPEN),
    carried=(entry(Status.LATE, 10, teachers=70),),
)


@pytest.mark.parametrize(
    ("rule", "score"),
    [
        ({}, 60),
        ({"late": 50}, 50),
        ({"dropped": 1}, 80),
        ({"dropped": 9}, 90),
        ({"completion": 40}, 66),
        ({"completion": 100, "out_of": 15}, 11.3),
    ],
)
def test_a_total_follows_its_rule(rule, score):
    total = total_of(MIXED, TotalRule(**rule))
    assert (total.score, total.done, total.due) == (score, 3, 4)


def test_work_that_is_still_open_gives_no_total():
    total = total_of(row_of(entry(Status.OPEN)), TotalRule())
    assert (total.score, total.completion) == (None, None)


@given(st.lists(st.integers(0, 100)), st.integers(0, 100), st.builds(TotalRule, completion=st.integers(0, 100)))
def test_handing_in_late_never_lowers_a_total(marks, mark, rule):
    others = [entry(Status.ON_TIME, each) for each in marks]
    missed, late = (
        total_of(row_of(*others, last), rule) for last in (entry(Status.MISSED, 0), entry(Status.LATE, mark))
    )
    assert 0 <= missed.score <= late.score <= rule.out_of


async def test_the_workbook_keeps_text_as_text_and_shows_whose_a_mark_is(course):
    pool, hostile = course.services.database.pool, "=HYPERLINK(A1)"
    await rosters.save(pool, course.classroom.id, [Line("Ann", "010"), Line("Bo", "007"), Line("Cy", "009")])
    ann, bo, _ = [await course.enrols(name) for name in ("Ann", "Bo", hostile)]
    piece = await course.assigns()
    await course.credits(ann, scored(0.8), spoken_seconds=90)
    course.services.now.advance(days=1)
    await course.credits(bo, scored(0.5))
    await verdicts.set_mark(pool, piece.id, bo.id, 95)

    [sheet] = opened(workbook(await course.report(), "en").content)
    assert list(sheet.iter_rows(4, 7, values_only=True)) == [
        ("007", "Bo", 95, 1, 1, 1, 0, 95),
        ("009", "Cy", "not joined", None, None, None, None, None),
        ("010", "Ann", 80, 1, 1, 1, 1.5, 80),
        (None, hostile, 0, 0, 1, 0, 0, 0),
    ]
    assert [(sheet[at].number_format, sheet[at].font.i) for at in ("H4", "H6")] == [('0"*"', True), ("0", False)]
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}
    assert "The total is the mean mark" in sheet["A9"].value


async def test_eighty_pieces_are_all_on_the_first_sheet_and_print_sixteen_to_a_page(course):
    await course.enrols("Ann")
    for _ in range(80):
        await course.assigns()
    course.services.now.advance(days=1)

    first, *parts = book = opened(workbook(await course.report(), "zh").content)
    assert (first.max_column, [each.max_column for each in parts]) == (7 + 80, [2 + 16] * 5)
    assert "$A$1:$G$" in first.print_area
    assert all(each.sheet_properties.pageSetUpPr.fitToPage and each.page_setup.fitToWidth == 1 for each in book)
