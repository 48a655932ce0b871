import pytest

from tests.support.coursework import open_course
from tests.support.desk import Desk
from tutor.lesson.coursework import Work


@pytest.fixture
async def course(online):
    """Ann has done today's piece, and Bo has not."""
    course = await open_course(online)
    course.piece = await course.assigns()
    course.ann, course.bo = await course.enrols("Ann"), await course.enrols("Bo")
    await course.credits(course.ann, Work(finished=True, alone=3, helped=1, turns=4))
    return course


@pytest.fixture
async def desk(course):
    return await Desk.of(course.teacher)
