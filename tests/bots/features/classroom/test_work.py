"""A term of work. The clock starts on Monday 4 March 2030, at 17:00 in Shanghai."""

from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import AsyncMock

import pytest

from bots.features.classroom import timetable, work
from bots.features.classroom.reports import Status, load_report
from bots.features.classroom.reports.periods import Period
from bots.features.classroom.reports.spreadsheet import spreadsheet
from scenarios.schema import Scene
from storage import retention
from storage.classroom import attempts, classes, invitations, rosters
from storage.classroom.invitations import Terms
from storage.learner import learners
from tests.bots.features.classroom.invitations.classes import linked_class
from tests.support.bakery import ANSWERS
from tests.support.classes import lines, new_class
from tests.support.coursework import csv_rows, open_course, plays
from tests.support.people import background_work, choice
from tests.support.school import open_school
from tutor.lesson.coursework import Work
from tutor.lesson.state import Lesson
from tutor.speech import Heard

LINES = ("I get up at seven every morning.", "Then I walk to school with my sister.")


def passage(services, lines=LINES, scene_id="work_1"):
    taxi = services.catalogue.scenes["taxi"]
    stages = [{"id": f"read_{number}", "kind": "read", "passage": line} for number, line in enumerate(lines)]
    kept = {name: getattr(taxi, name) for name in ("level", "minutes", "setting", "roles", "closing")}
    return Scene(scene_id=scene_id, title={"en": "My day", "zh": "我的一天"}, stages=stages, **kept)


async def sets(services, class_id, scene, *, now=False, **terms):
    scene = services.catalogue.scenes[scene] if isinstance(scene, str) else scene
    async with services.database.transaction() as db:
        piece = await work.assign(db, class_id, scene, Terms(**terms), services.now())
        return (await work.send_now(db, class_id, [piece.id], services.now()))[0] if now else piece


async def finishes(services, learner, scene_id):
    lesson = Lesson(scene_id=scene_id, scene_digest="", level="A2", seed=int(services.now().timestamp()), step="")
    await attempts.record(services.database.pool, learner.id, lesson, Work(finished=True), 0, services.now())


async def sent(group):
    return [(each.day.day, each.scene_id) for each in await group.invitations()]


async def told(person):
    await background_work(person.services)
    return person.reads().text


async def marks(course):
    report = await course.report()
    return {
        row.name: [(entry := row.entries.get(each.id)) and entry.status for each in report.pieces]
        for row in report.rows
    }


@pytest.fixture
async def group(teacher):
    return await new_class(teacher, schedule="8:00 mon-fri Shanghai")


async def test_set_work_takes_its_day_ahead_of_the_plan_and_the_calendar_says_so(services, teacher, group):
    await teacher.says("/class plan bank, doctor")
    [stale] = await timetable.upcoming(services, await group.stored(), 2)
    thursday = work.due_on(await group.stored(), date(2030, 3, 7)) - timedelta(hours=5)
    for scene, terms in (("taxi", {}), (passage(services), {}), ("restaurant", {"send_at": thursday})):
        await sets(services, group.id, scene, **terms)
    expected = [(5, "taxi"), (5, "work_1"), (6, "bank"), (7, "restaurant"), (8, "doctor")]
    ahead = await timetable.upcoming(services, await group.stored(), 5)
    assert [(each.day.day, each.scene.scene_id) for each in ahead] == expected
    ann = await group.joined_by("Ann")
    assert "Mar 5 08:00" in (await ann.says(ahead[0].code)).text
    assert "after all" in (await ann.says(stale.code)).text
    await group.lives(4)
    assert await sent(group) == expected
    assert [each.code for each in await group.invitations()] == [each.code for each in ahead]


async def test_send_needs_no_timetable_and_a_day_may_have_several(services, teacher):
    group = await new_class(teacher)
    ann = await group.joined_by("Ann")
    await group.invites("taxi")
    piece = await sets(services, group.id, passage(services))
    assert "hasn't sent" in (await ann.says(piece.code)).text
    assert await group.invites() == await group.invites() == piece.code
    assert [scene for _, scene in await sent(group)] == ["taxi", "work_1"]
    listed = await ann.says("/today")
    assert (await ann.taps(choice(listed, "My day"))).of("line")[0].scene == "work_1"


async def test_work_for_some_pupils_is_private_and_blank_for_the_others(services, course):
    ann, bo = await course.enrols("Ann"), await course.enrols("Bo")
    piece = await sets(services, course.classroom.id, "taxi", now=True, pupils={ann.id})
    assert (piece.code in await told(ann), await told(bo), await told(course.teacher)) == (True, "", "")
    assert "other pupils" in (await bo.says(piece.code)).text
    assert "hasn't been given" in (await bo.says("/today")).text
    for each in (ann, bo):
        await finishes(services, each, "taxi")
    assert await marks(course) == {"Ann": [Status.ON_TIME], "Bo": [None]}
    assert "done all" in (await ann.says("/today")).text


async def test_the_group_hears_of_the_whole_classs_work_only(services):
    async with open_school(services) as school:
        taught = await linked_class(school)
        services, class_id = school.services, taught.classroom.id
        await sets(services, class_id, "bank", now=True, pupils={1})
        await sets(services, class_id, passage(services), now=True, needs_speech=True)
        await school.works()
        for message in ("/class withdraw My day", "yes"):
            await taught.teacher.says(message)
        await school.works()
        await school.works(minutes=25 * 60)
        invitation, notice = school.telegram.texts(taught.group)
    assert ("My day" in invitation, "Typed answers don't count" in invitation) == (True, True)
    assert "withdrawn “My day”" in notice


async def test_withdrawn_work_counts_for_nothing_until_that_is_undone(services, course):
    ann, bo = await course.enrols("Ann"), await course.enrols("Bo")
    piece = await sets(services, course.classroom.id, "taxi", now=True)
    await finishes(services, ann, "taxi")
    await course.teacher.confirms("班级 撤回 今天的作业")
    assert "withdrawn" in await told(bo)
    assert "withdrawn" in (await bo.says(piece.code)).text
    assert await marks(course) == {"Ann": [], "Bo": []}
    await course.teacher.confirms("/class undo")
    assert "set again" in await told(bo)
    assert await marks(course) == {"Ann": [Status.ON_TIME], "Bo": [Status.OPEN]}


async def test_a_correction_keeps_the_code_and_the_ticks_already_earned(services, course):
    ann, bo, cy = [await course.enrols(name) for name in ("Ann", "Bo", "Cy")]
    piece = await sets(services, course.classroom.id, passage(services), now=True)
    await plays(ann, piece.code, *LINES)
    await plays(bo, piece.code, LINES[0])
    await course.teacher.confirms("/class correct 1 taxi")
    assert "corrected" in await told(cy)
    await bo.says(LINES[1])
    assert (await cy.says(piece.code)).of("line")[0].scene == "taxi"
    entries = [(await course.entries(name))[0] for name in ("Ann", "Bo", "Cy")]
    assert [(each.is_done, each.is_of_earlier_version) for each in entries] == [
        (True, True),
        (True, True),
        (False, False),
    ]


async def test_a_later_due_time_makes_late_work_punctual(services, clock, course):
    ann = await course.enrols("Ann")
    await sets(services, course.classroom.id, "taxi", now=True)
    clock.advance(days=2)
    await finishes(services, ann, "taxi")
    assert await marks(course) == {"Ann": [Status.LATE]}
    assert "already passed" in (await course.teacher.says("/class move 1 today 7am")).text
    assert "Mar 8 21:00" in (await course.teacher.says("周五晚上九点")).text
    await course.teacher.says("yes")
    assert await marks(course) == {"Ann": [Status.ON_TIME]}


async def test_waiting_work_moves_with_its_due_time_and_goes_even_in_a_pause(services, teacher, group):
    await sets(services, group.id, "taxi")
    await teacher.confirms("/class correct 1 明天发，周三截止")
    await teacher.confirms("/class move Taxi Thursday")
    assert "due Fri, Mar 8 23:59" in (await teacher.says("/class work")).text
    assert "still goes out" in (await teacher.says("/class pause")).text
    await group.lives(4)
    assert await sent(group) == [(7, "taxi")]


async def test_one_undo_takes_back_work_that_was_set_for_two_classes(services, teacher, group):
    other = await new_class(teacher, "Other")
    for each in (group, other):
        await sets(services, each.id, "taxi")
    await teacher.confirms("/class undo")
    assert [await invitations.waiting(group.db, each.id) for each in (group, other)] == [[], []]


async def test_renewing_the_code_also_replaces_those_of_waiting_work(services, teacher, learner, group):
    piece = await sets(services, group.id, "taxi")
    await teacher.confirms("/class renew")
    await learner.says(f"/join {piece.code} Eve")
    assert await group.names() == []


async def test_typing_does_not_earn_the_tick_of_spoken_work(services):
    speech = AsyncMock(
        **{
            "hear.side_effect": lambda heard, **_: heard,
            "reconsider.side_effect": lambda heard, *_, **__: heard,
            "appraise.return_value": None,
        }
    )
    course = await open_course(services := replace(services, speech=speech))
    ann, bo = await course.enrols("Ann"), await course.enrols("Bo")
    await sets(services, course.classroom.id, passage(services), now=True, needs_speech=True)
    for pupil, start in ((ann, "/today"), (bo, "/scene work_1")):
        assert (await pupil.says(start)).text.count("Typed answers don't count") == 1
        assert "That was typed" in (await pupil.says(LINES[0])).text
    assert "doesn't count for your class yet" in (await ann.says(LINES[1])).text
    await bo.says("/undo")
    for line in LINES:
        assert "typed" not in (await bo.speaks(Heard(line, seconds=3))).text
    assert await marks(course) == {"Ann": [Status.UNFINISHED], "Bo": [Status.ON_TIME]}
    rows = csv_rows(spreadsheet(await course.report(), "en").content)
    assert [(each["Words read"], each["Notes"]) for each in rows] == [("0", "typed, not spoken: 2"), ("15", "")]
    await course.teacher.confirms("/class correct 1 typing is ok")
    assert await marks(course) == {"Ann": [Status.ON_TIME], "Bo": [Status.ON_TIME]}


@pytest.mark.models
async def test_a_role_play_that_needs_speech_counts_only_its_spoken_goals(services):
    speech = AsyncMock(
        **{
            "hear.side_effect": lambda heard, **_: heard,
            "reconsider.side_effect": lambda heard, *_, **__: heard,
            "appraise.return_value": None,
        }
    )
    course = await open_course(replace(services, speech=speech))
    await course.assigns(needs_speech=True)
    for name, spoken in (("Ann", 1), ("Bo", 4)):
        await (pupil := await course.enrols(name)).says("/today")
        for answer in ANSWERS[:spoken]:
            await pupil.speaks(Heard(answer, seconds=3))
        await plays(pupil, "/goals", *ANSWERS[spoken:])
    assert [(each.is_done, each.typed) for name in ("Ann", "Bo") for each in await course.entries(name)] == [
        (False, 3),
        (True, 0),
    ]


async def test_a_pasted_scene_outlives_its_author(services, course):
    ann = await course.enrols("Ann")
    await course.enrols("Wang")
    piece = await sets(services, course.classroom.id, passage(services), now=True)
    await course.teacher.says("/class promote Wang")
    await learners.erase(services.database.pool, "recording", course.teacher.name)
    assert (await ann.says(piece.code)).of("line")[0].scene == "work_1"


async def test_a_pupil_who_changes_class_takes_their_results_and_misses_nothing_twice(services, clock, teacher):
    pool, old, new = services.database.pool, await new_class(teacher, "7A"), await new_class(teacher, "7B")
    ann = await old.joined_by("Ann")
    ann.id = await pool.fetchval("SELECT learner_id FROM class_members")
    await rosters.save(pool, old.id, lines("Ann", "Bo"))

    async def a_day(scene, done):
        for each in (old, new):
            await sets(services, each.id, scene, now=True)
        if done:
            await finishes(services, ann, scene)
        clock.advance(hours=25)

    async def hers(group):
        report = await load_report(services, await classes.get(pool, group.id), Period(date.min, date.max))
        [row] = report.rows
        return [[(each.piece.scene_id, each.is_done) for each in part] for part in (row.carried, row.entries.values())]

    await a_day("taxi", done=True)
    await teacher.confirms("/class transfer Ann to 7B")
    await a_day("bank", done=False)
    clock.advance(days=120)
    await retention.delete_lapsed(pool, clock())
    assert await hers(new) == [[("taxi", True)], [("bank", False)]]
    assert (await old.names(), await rosters.names(pool, old.id)) == ([], ["Bo"])
    await teacher.confirms("班级 转班 Ann转到7A")
    assert await hers(old) == [[("bank", False)], [("taxi", True)]]
