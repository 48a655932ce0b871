from dataclasses import replace
from unittest.mock import AsyncMock

import pytest

from bots.features.classroom.reports import Effort, Status, findings
from scenarios.terms import ErrorType
from storage.classroom import attempts, class_people
from storage.learner import learners
from tests.support.bakery import ANSWERS
from tests.support.coursework import open_course, plays, someone
from tutor.lesson.coursework import Trouble
from tutor.speech import Heard


async def statuses(course, name):
    return [entry.status for entry in await course.entries(name)]


async def test_the_assigned_scene_counts_when_started_by_hand(course):
    ann = await course.enrols("Ann")
    await course.assigns()
    assert await statuses(course, "Ann") == [Status.OPEN]
    await plays(ann, "/scene bakery", ANSWERS[0], "/hint", "Thick slices, please.", "/skip", ANSWERS[3])
    [entry] = await course.entries("Ann")
    assert (entry.status, entry.effort) == (Status.ON_TIME, Effort(alone=2, helped=1, skipped=1, turns=3))


async def test_a_scene_that_was_open_before_it_was_assigned_counts(course):
    ann = await course.enrols("Ann")
    await plays(ann, "/scene bakery", *ANSWERS[:2])
    await course.assigns()
    await plays(ann, *ANSWERS[2:])
    assert [(each.status, each.effort.turns) for each in await course.entries("Ann")] == [(Status.ON_TIME, 4)]


async def test_a_scene_opened_early_and_dropped_is_unfinished_if_played_after_it_was_assigned(course, clock):
    ann, bo = await course.enrols("Ann"), await course.enrols("Bo")
    for learner in (ann, bo):
        await plays(learner, "/scene bakery", ANSWERS[0])
    await course.assigns()
    await plays(ann, ANSWERS[1])
    clock.advance(days=1)
    assert [(each.status, each.effort.alone) for each in await course.entries("Ann")] == [(Status.UNFINISHED, 2)]
    assert await statuses(course, "Bo") == [Status.MISSED], "all that he played was private practice"


async def test_joining_in_the_middle_of_the_scene_shows_where_they_are(course, services):
    ann = await someone(services, "ann")
    await course.assigns()
    await plays(ann, "/scene bakery", ANSWERS[0], f"/join {course.classroom.code} Ann", ANSWERS[1])
    assert [(each.status, each.effort.alone) for each in await course.entries("Ann")] == [(Status.UNFINISHED, 2)]


async def test_a_day_is_missed_once_it_closes_and_late_once_made_up(course, clock):
    ann = await course.enrols("Ann")
    await course.assigns()
    clock.advance(days=1)
    await course.enrols("Newcomer")
    assert await statuses(course, "Ann") == [Status.MISSED]
    assert await statuses(course, "Newcomer") == []
    await plays(ann, "/scene bakery", *ANSWERS)
    assert await statuses(course, "Ann") == [Status.LATE]


async def test_our_own_delay_makes_nobody_late(course):
    ann = await course.enrols("Ann")
    await course.assigns()
    await plays(ann, "/scene bakery", *ANSWERS[:3])
    await ann.sends(ANSWERS[3])
    await ann.waits(seconds=24 * 3600)
    assert await statuses(course, "Ann") == [Status.ON_TIME]


async def test_skipping_through_is_not_finishing_but_playing_it_afterwards_is(course):
    ann = await course.enrols("Ann")
    await course.assigns()
    await plays(ann, "/scene bakery", ANSWERS[0], "/skip", "/skip", "/skip")
    [entry] = await course.entries("Ann")
    assert (entry.status, entry.effort.skipped, entry.stopped_at) == (Status.UNFINISHED, 3, None)
    await plays(ann, "/scene bakery", *ANSWERS)
    [entry] = await course.entries("Ann")
    assert (entry.status, entry.effort) == (Status.ON_TIME, Effort(alone=1, helped=3, turns=5))


async def test_people_who_walk_away_end_or_switch_scenes_show_where_they_stalled(course, clock):
    await course.assigns()
    for name, leaving in {"Ann": (), "Bo": ("/end",), "Cy": ("/scene taxi",)}.items():
        await plays(await course.enrols(name), "/scene bakery", ANSWERS[0], *leaving)
    assert findings.stalls(await course.report()) == []
    clock.advance(hours=1)
    [stall] = findings.stalls(await course.report())
    assert ("sliced" in stall.goal.en, stall.learners) == (True, {Trouble.STOPPED: 3})


async def test_a_turn_that_is_taken_back_is_not_reported(course):
    ann = await course.enrols("Ann")
    await course.assigns()
    await plays(ann, "/scene bakery", ANSWERS[0], "/skip", "/undo")
    assert [each.effort for each in await course.entries("Ann")] == [Effort(alone=1, turns=1)]


async def test_other_scenes_earlier_plays_and_replays_stay_private(course, services):
    ann = await course.enrols("Ann")
    await plays(ann, "/scene bakery", *ANSWERS)
    await course.assigns()
    await plays(ann, "/scene taxi", "/skip", "/end")
    assert await services.database.pool.fetchval("SELECT count(*) FROM attempts") == 0
    await plays(ann, "/scene bakery", *ANSWERS)
    finished = await course.entries("Ann")
    await plays(ann, "/scene bakery", "/skip", "/end")
    assert await course.entries("Ann") == finished


async def test_an_ordinary_turn_of_someone_in_no_class_asks_nothing_about_classes(services, monkeypatch):
    ann = await someone(services, "ann")
    await plays(ann, "/scene bakery", ANSWERS[0])
    monkeypatch.delattr(class_people, "is_in_a_class")
    monkeypatch.delattr(attempts, "record")
    assert (await ann.says(ANSWERS[1])).stage == "cake"


async def test_one_play_counts_in_each_class_and_for_the_latest_day_that_set_it(course, services, clock):
    other = await open_course(services, "Evening")
    ann = await other.enrols("Annie", await course.enrols("Ann"))
    await course.assigns()
    clock.advance(days=1)
    await course.assigns()
    await other.assigns()
    await plays(ann, "/scene bakery", *ANSWERS)
    assert await statuses(course, "Ann") == [Status.MISSED, Status.ON_TIME]
    assert await statuses(other, "Annie") == [Status.ON_TIME]


@pytest.mark.models
async def test_errors_reach_the_teacher_as_a_few_words_and_steer_the_rotation(course, services, clock):
    ann, began = await course.enrols("Ann"), clock()
    await course.assigns()
    await plays(ann, "/scene bakery", "My sister want a white loaf for her secret party tomorrow.")
    [error] = findings.common_errors(await course.report())
    assert (error.type, error.examples[0].mended) == (ErrorType.AGREEMENT, "My sister wants a white…")
    assert "secret" not in await services.database.pool.fetchval("SELECT work::text FROM attempts")
    assert await attempts.weak_points(services.database.pool, course.classroom.id, began) == [ErrorType.AGREEMENT]


@pytest.mark.models
async def test_speaking_time_adds_up_the_voice_notes_of_the_scene(services):
    speech = AsyncMock(
        **{
            "hear.side_effect": lambda heard, **_: heard,
            "reconsider.side_effect": lambda heard, *_, **__: heard,
            "appraise.return_value": None,
        }
    )
    course = await open_course(replace(services, speech=speech))
    ann = await course.enrols("Ann")
    await course.assigns()
    await ann.says("/scene taxi")
    await ann.speaks(Heard("To the airport, please.", seconds=60))
    await ann.says("/scene bakery")
    await ann.speaks(Heard(ANSWERS[0], seconds=4.4))
    await plays(ann, *ANSWERS[1:3])
    await ann.speaks(Heard(ANSWERS[3], seconds=2.4))
    assert [(each.status, each.effort.spoken_seconds) for each in await course.entries("Ann")] == [(Status.ON_TIME, 7)]


async def test_erasure_deletes_a_members_results_and_leaving_ends_the_recording(course, services):
    pool, invitation = services.database.pool, await course.assigns()
    ann, bo = await course.enrols("Ann"), await course.enrols("Bo")
    for each in (ann, bo):
        await each.says("/scene bakery")
    assert await pool.fetchval("SELECT count(*) FROM attempts") == 2
    await class_people.drop_member(pool, course.classroom.id, ann.id, services.now())
    await learners.erase(pool, "recording", "Bo")
    assert (await ann.says(ANSWERS[0])).stage == "slicing"
    assert [each.work.turns for each in await attempts.at(pool, [invitation.id])] == [0]
