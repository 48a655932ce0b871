"""`/play` through a course, with review and a class's work in their places."""

import pytest

from bots.features.classroom.timetable import fitting_scenes
from storage.classroom.classes import Classroom
from storage.learner import cards
from tests.support.classes import new_class
from tests.support.histories import task_asked
from tests.support.people import Learner, background_work, choice
from tutor.review.cards import Word

DAY = 24 * 3600


@pytest.fixture
async def traveller(learner):
    await learner.says("/level A1")
    await learner.says("/course trip")
    return learner


async def plays(learner, message="/play"):
    """The scene's id, and the replies that end it."""
    replies = await learner.says(message)
    scene = learner.services.catalogue.scenes[replies[-1].scene]
    while not replies.of("summary"):
        replies = await learner.says(task_asked(scene, replies).model_answer.en)
    return scene.scene_id, replies


async def fails(learner, check):
    replies = await learner.says(f"/scene {check}")
    while not replies.of("summary"):
        replies = await learner.says("/skip")
    return replies


def offered(replies):
    return replies.of("summary")[0].choices[0][0].command


async def test_a_unit_runs_from_its_phrases_to_its_picture_and_each_button_agrees(traveller):
    button = "/scene trip_town_phrases"
    for expected in ("trip_town_phrases", "taxi", "directions", "trip_town_check"):
        assert traveller.channel.pictures[traveller.name] == []
        played, ending = await plays(traveller)
        assert (played, button) == (expected, f"/scene {expected}")
        button = offered(ending)
    assert "Unit 1 of A trip abroad is done" in ending.text
    assert button == "/scene trip_hotel_phrases"
    assert "●○○" in (await traveller.says("/courses")).text
    await background_work(traveller.services)
    assert len(traveller.channel.pictures[traveller.name]) == 1


async def test_scenes_played_before_the_course_count(learner):
    await learner.says("/level A1")
    await plays(learner, "/scene taxi")
    assert "✅ Taking a taxi" in (await learner.says("/course trip")).text
    assert offered((await plays(learner))[1]) == "/scene directions"


async def test_testing_out_passes_a_unit_and_failing_to_loses_nothing(traveller):
    assert offered(await fails(traveller, "trip_town_check")) == "/scene trip_town_phrases"
    check = choice(await traveller.says("this unit is too easy"), "Test out of unit 1")
    assert offered((await plays(traveller, check.command))[1]) == "/scene trip_hotel_phrases"


@pytest.mark.models
async def test_a_failed_check_brings_practice_then_a_retake_and_never_blocks_the_way(traveller):
    await plays(traveller, "/scene trip_hotel_phrases")
    await plays(traveller)
    for _ in range(2):
        assert "take the check of unit 2 again" in (await fails(traveller, "trip_hotel_check")).text
        assert offered((await plays(traveller))[1]) == "/scene trip_hotel_check"
    assert "hotel" not in offered(await fails(traveller, "trip_hotel_check"))
    assert "🔁 2. At the hotel" in (await traveller.says("/course")).text


async def test_a_scene_that_is_left_twice_is_not_pressed(traveller):
    await plays(traveller)
    await plays(traveller, "/scene directions")
    for following in ("/scene taxi", "/scene trip_town_check"):
        assert (await traveller.says("/play"))[-1].scene == "taxi"
        assert offered(await traveller.says("/end")) == following


async def test_another_course_follows_a_finished_one_and_then_single_scenes(learner):
    await learner.says("/level B2")
    await learner.says("/course trip")
    _, ending = await plays(learner, "/scene trip_ill_check")
    assert "the last unit of A trip abroad" in ending.text
    assert "I suggest Office English" in ending.text
    assert "You haven't tried it yet" in (await plays(learner, "/scene office_job_check"))[1].text


async def test_review_comes_first_once_a_day_and_then_the_class_and_then_the_course(services, traveller):
    learner_id = await services.database.pool.fetchval("SELECT id FROM learners")
    await cards.add(services.database.pool, learner_id, [Word(text="receipt", gloss={"en": "收据"})], services.now())
    group = await new_class(Learner(services, "teacher"))
    await traveller.says(f"/join {group.code} Amy", after=DAY)
    await group.invites("bakery")
    assert "Quick review" in (await traveller.says("/play")).text
    await traveller.says("/end")
    assert (await traveller.says("/play"))[-1].scene == "bakery"
    assert offered(await traveller.says("/end")).startswith("/join")
    assert offered((await plays(traveller))[1]) == "/scene trip_town_phrases"
    assert (await traveller.says("/play"))[-1].scene == "trip_town_phrases"


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("/course trip 2", "unit 2: At the hotel"),
        ("单元 2", "unit 2: At the hotel"),
        ("/course 职场英语", "Your course: Office English"),
        ("/course 9", "units 1 to 3"),
        ("/course none", "no course"),
        ("/course 1234567", "I have no course called"),
        ("which unit am I on", "👉 1. Getting around"),
        ("/scenes", "17 scenes"),
        ("/scenes trip", "A trip abroad (page 1 of 1)"),
        ("/scenes B1-1", "B1 (page 1 of 1)"),
        ("/scenes 3", "page 3 of 3"),
        ("/scenes zzz", "I have no scene called"),
    ],
)
async def test_finding_ones_way(traveller, message, reply):
    assert reply in (await traveller.says(message)).text


@pytest.mark.parametrize(
    ("words", "scene_id"),
    [("我想学过海关", "passport_control"), ("suitcases", "airport_checkin"), ("房东", "renting_flat"), ("hotl", None)],
)
async def test_searching(traveller, words, scene_id):
    found = (await traveller.says(f"/scenes {words}"))[-1].choices[0][0].command
    assert found == (f"/scene {scene_id}" if scene_id else "/scenes")


@pytest.mark.parametrize(
    ("name", "is_at_school"),
    [("初二（3）班", True), ("七年级2班", True), ("Grade 7 B", True), ("大学一年级", False), ("Sales team", False)],
)
def test_a_schools_class_is_sent_nothing_that_is_for_adults(catalogue, clock, name, is_at_school):
    classroom = Classroom(id=1, name=name, code="", language="en", created_at=clock())
    fitting = [each.scene_id for each in fitting_scenes(catalogue, classroom)]
    assert ("job_interview" in fitting, "trip_town_check" in fitting) == (not is_at_school, False)
