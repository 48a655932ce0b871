"""A disputed correction is no error, and the teacher sees that it was disputed, whenever that was."""

import pytest

from storage.classroom import attempts
from tests.support.bakery import ANSWERS
from tests.support.coursework import csv_rows, open_course, plays
from tests.support.desk import Desk

pytestmark = pytest.mark.models

FAULTY, OTHER = "My sister want a white loaf.", "He like it whole."
DISPUTE = "/dispute my sister want"
EXAMPLE = "My sister want a white… → My sister wants a white…"


@pytest.mark.parametrize(
    "messages",
    [
        (FAULTY, "/dispute", *ANSWERS[1:]),
        (FAULTY, *ANSWERS[1:3], DISPUTE, ANSWERS[3]),
        (FAULTY, *ANSWERS[1:], DISPUTE),
        (FAULTY, *ANSWERS[1:], "/scene taxi", DISPUTE),
        (FAULTY, "/scene bakery", DISPUTE, *ANSWERS),
        (FAULTY, "/scene bakery", FAULTY, DISPUTE, *ANSWERS[1:]),
        (FAULTY, "/dispute", "/undo", FAULTY, *ANSWERS[1:]),
    ],
    ids=["at once", "later", "after the scene", "in another scene", "in a second try", "in both", "then undone"],
)
async def test_every_form_of_the_report_shows_it_as_disputed(online, messages):
    course, began = await open_course(online), online.now()
    ann = await course.enrols("Ann")
    await course.assigns()
    await plays(ann, "/scene bakery", *messages)

    for command in ("/class report", "/class report Ann"):
        text = (await course.teacher.says(command)).text
        assert "Disputed corrections" in text and f"• Ann · {EXAMPLE}" in text and "Commonest errors" not in text
    desk = await Desk.of(course.teacher)
    page, table = (await desk.opens("results")).body.decode(), (await desk.sends("results", "csv")).body
    assert EXAMPLE in page and 'id="errors"' not in page
    assert [(row["Errors"], row["Disputed corrections"]) for row in csv_rows(table)] == [("", EXAMPLE)]
    assert await attempts.weak_points(online.database.pool, course.classroom.id, began) == []


async def test_it_touches_no_other_error_and_nobody_elses(course):
    ann, bo = await course.enrols("Ann"), await course.enrols("Bo")
    await course.assigns()
    for each in (ann, bo):
        await plays(each, "/scene bakery", FAULTY, OTHER, *ANSWERS[1:])
    assert "teacher" in (await ann.says(DISPUTE)).text
    entries = [entry for name in ("Ann", "Bo") for entry in await course.entries(name)]
    assert [(len(each.errors), len(each.disputed)) for each in entries] == [(1, 1), (2, 0)]
