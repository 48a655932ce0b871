"""Whom “May need help” names."""

from bots.features.classroom.reports import findings
from scenarios.terms import ErrorType
from tests.support.bakery import ANSWERS
from tests.support.coursework import plays
from tutor.lesson.coursework import Example, Work

FLUENT = Work(finished=True, alone=4, turns=4)


async def named(course):
    return {each.name: each.undone for each in findings.concerns(await course.report())}


async def test_opening_todays_scene_is_not_held_against_anyone_and_opening_none_is(course, clock):
    tried, _, back = [await course.enrols(name) for name in ("Tried", "Silent", "Back")]
    await course.assigns()
    await plays(tried, "/scene bakery", ANSWERS[0])
    clock.advance(days=1)
    await course.enrols("Newcomer")
    await course.assigns("taxi")
    for each in (tried, back):
        await each.says("/scene taxi")
    assert await named(course) == {"Silent": (1, 1)}
    assert "Silent · 1 of 1 scenes not done · has opened none" in (await course.teacher.says("/class report")).text

    clock.advance(days=1)
    assert await named(course) == {"Newcomer": (1, 1), "Silent": (2, 2), "Back": (2, 2), "Tried": (2, 2)}
    assert list(await named(course))[:2] == ["Newcomer", "Silent"]


async def test_a_hard_start_counts_only_once_the_scene_is_finished_or_closed(course, clock):
    errors = tuple(
        Example(type=ErrorType.TENSE, said=f"I buy {n}", mended=f"I bought {n}", version=2) for n in range(3)
    )
    await course.assigns()
    await course.credits(await course.enrols("Midway"), Work(helped=3, turns=6, errors=errors))
    await course.credits(await course.enrols("Done"), Work(finished=True, helped=4, turns=8))
    await course.credits(await course.enrols("Fluent"), FLUENT)
    await course.enrols("Later")
    assert set(await named(course)) == {"Done"}
    clock.advance(days=1)
    assert set(await named(course)) == {"Done", "Midway", "Later"}
