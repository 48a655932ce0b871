"""The profile as a learner meets it, with the real offline engine."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageDraw

from bots.chat.drawing import is_drawable
from bots.chat.presenting.corrections import error_name
from bots.features.facts.memory import _topics
from bots.features.progress import profile as updating
from bots.features.progress.picture import draw
from bots.features.progress.report import Report
from scenarios.terms import ErrorType, Level
from storage.chat.checkpoints import TurnSaver
from storage.learner import learners, profiles, results
from tests.support.histories import improving, task_asked
from tests.support.people import Learner, background_work, choice
from tutor.lesson.actions import Begin, Finish, Preferences, Say
from tutor.lesson.state import Brief
from tutor.profile import Profile
from tutor.profile.history import history_of
from tutor.tutor import Bookmark, Tutor

AGREEMENT = ErrorType.AGREEMENT
ITS_NAME = error_name(AGREEMENT, "en")


@pytest.fixture
async def me(learner, database):
    await learner.says("/level A2")
    return await database.pool.fetchval("SELECT id FROM learners")


async def buys_bread(learner, saying):
    for text in ("/scene bakery", saying, "/end"):
        replies = await learner.says(text)
    await background_work(learner.services)
    return replies


async def slips_twice(learner):
    await buys_bread(learner, "He want a white loaf.")
    return await buys_bread(learner, "She want some brown bread.")


@pytest.mark.models
async def test_a_weak_point_chooses_the_next_scene_and_is_its_focus(learner, me):
    summary = await slips_twice(learner)
    assert ITS_NAME in summary.text
    assert ITS_NAME in (await learner.taps(choice(summary, "neighbor"))).text


@pytest.mark.models
async def test_the_profile_changes_only_in_the_background_and_only_once(learner, me, database, clock):
    await buys_bread(learner, "He want a white loaf.")
    for text in ("/scene bakery", "She want some brown bread.", "/end"):
        await learner.says(text)
    assert not (await profiles.stored(database.pool, me)).weak_points

    await background_work(learner.services)
    await updating.update(database.pool, me, clock())
    profile = await profiles.stored(database.pool, me)
    assert (profile.weak_points, profile.habits[AGREEMENT].errors, profile.words) == ((AGREEMENT,), 2, ("loaf",))


@pytest.mark.models
async def test_a_disputed_correction_leaves_results_and_profile(learner, me, database):
    await slips_twice(learner)
    await profiles.withdraw_correction(database.pool, me, "He want a white loaf.")
    assert not (await profiles.stored(database.pool, me)).weak_points
    assert [play.errors for play in await results.plays(database.pool, me)] == [{}, {AGREEMENT: 1}]
    assert not await database.pool.fetchval("SELECT count(*) FROM results r WHERE r::text LIKE '%He want%'")


@pytest.mark.models
async def test_a_removed_item_stays_away_until_there_is_new_evidence(learner, me, database):
    await slips_twice(learner)
    listed = _topics(await profiles.current(database.pool, me), "zh")
    assert [item.topic for item in listed] == ["agreement", "words", "scenes"]
    for item in listed:
        await profiles.forget(database.pool, me, item.topic)
    await profiles.withdraw_correction(database.pool, me, "He want a white loaf.")
    assert _topics(await profiles.current(database.pool, me), "zh") == []

    await slips_twice(learner)
    assert await profiles.weak_points(database.pool, me) == (AGREEMENT,)


async def test_a_move_of_level_is_announced_once_and_can_be_turned_down(learner, me, services, database, clock):
    async def easy_day(name):
        clock.advance(days=1)
        scene, replies = services.catalogue.scenes[name], await learner.says(f"/scene {name}")
        while replies.stage:
            examples = (each.en for each in task_asked(scene, replies).examples)
            replies = await learner.says(max(examples, key=len))
        await background_work(services)
        return learner.reads().text

    assert [await easy_day(name) for name in ("hotel_checkin", "passport_control")] == ["", ""]
    assert "B1" in await easy_day("shopping_return")
    assert (await learners.load(database.pool, me)).choices.level is Level.B1

    await learner.says("/level A2")
    assert await easy_day("hotel_checkin") == ""


async def test_a_turn_does_not_undo_a_move_of_level_made_meanwhile(me, database):
    seen = await learners.load(database.pool, me)
    await learners.change_choices(database.pool, seen, seen.choosing(level=Level.B1))
    await learners.change_choices(database.pool, seen, seen.choosing(language="zh"))
    assert await learners.load(database.pool, me) == seen.choosing(level=Level.B1, language="zh")


ANSWERS = (
    "I'm Joanna, from Taipei.",
    "I met some old classmates for dinner.",
    "I need it for my career, and I struggle to sound natural under pressure.",
    "Cities have more jobs and culture, but flats are small and the traffic is awful, so I'd choose a quiet town.",
    "It would depend on who owns the machines. If only a few companies did, most workers would be left behind, "
    "and politics would become far less stable.",
)


@pytest.mark.models
@pytest.mark.parametrize("level", Level)
async def test_the_placement_scene_places_by_how_far_the_answers_hold_up(learner, database, level):
    replies = await learner.taps(choice(await learner.says("/start"), "Not sure"))
    answers = iter(ANSWERS[: level.rank + 1])
    while replies.stage:
        replies = await learner.says(next(answers, "/skip"))
    assert level in replies.of("summary").text
    assert await database.pool.fetchval("SELECT choices ->> 'level' FROM learners") == level
    assert (await learner.taps(choice(replies, "▶️"))).stage


@pytest.mark.models
async def test_a_beginner_is_spared_the_hardest_questions(services):
    learner = Learner(services, language="zh")
    for text in ("测水平", "Li Ming, from China", "跳过"):
        await learner.says(text)
    replies = await learner.says("跳过")
    assert "A1" in replies.of("summary").text
    assert not replies.of("line")


@pytest.mark.models
async def test_leaving_the_placement_early_changes_nothing(learner, me, database):
    for text in ("/placement", ANSWERS[0], "/end"):
        await learner.says(text)
    assert (await learners.load(database.pool, me)).choices.level is Level.A2


async def test_an_old_placement_button_does_not_end_a_scene_unasked(learner):
    button = choice(await learner.says("/level"), "Not sure")
    await learner.says("/scene bakery")
    await learner.says("Four rolls.")
    asked = await learner.taps(button)
    assert asked.stage == "slicing"
    assert (await learner.taps(choice(asked, "Yes"))).kinds == ["summary", "notice", "line"]


@pytest.mark.parametrize("typed", ["/timezone New York", "/timezone america/new_york", "时区 纽约", "時區：纽约"])
async def test_a_time_zone_is_set_by_a_city(learner, me, database, typed):
    assert "04:00" in (await learner.says(typed)).text
    assert "xyzzy" in (await learner.says("/timezone xyzzy")).text
    assert (await learners.load(database.pool, me)).zone.key == "America/New_York"


@pytest.mark.models
async def test_progress_comes_in_words_and_a_picture_and_leaves_the_scene_alone(learner, me):
    await learner.says("/progress")
    await slips_twice(learner)
    assert not learner.channel.pictures[learner.name]

    await learner.says("/scene bakery")
    replies = await learner.says("/progress")
    await background_work(learner.services)
    assert ITS_NAME in replies.text
    assert replies.stage == "bread"
    assert [picture.format for picture in learner.channel.pictures[learner.name]] == ["png"]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("scenes", [1, 100])
def test_the_picture_has_every_glyph_and_keeps_within_its_margins(language, scenes, monkeypatch):
    written, write = [], ImageDraw.ImageDraw.text
    monkeypatch.setattr(ImageDraw.ImageDraw, "text", lambda *given: written.append(given[2]) or write(*given))
    plays = improving(scenes)
    now = plays[-1].finished_at
    report = Report(history_of(plays, [], now, now.tzinfo), Profile().after(plays), scenes, Level.A2)
    picture = Image.open(BytesIO(draw(report, language))).convert("RGB")
    paper = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
    left, top, right, bottom = ImageChops.difference(picture, paper).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) >= 45
    assert written
    assert all(map(is_drawable, "".join(written)))


async def test_the_role_is_steered_but_only_the_coach_is_told_of_the_past(services, model_engines, model_api):
    model_api.agree_with_everything()
    tutor, scene = Tutor(model_engines), services.catalogue.scenes["job_interview"]
    brief = Brief(weak_points=(AGREEMENT,), due_words=("deadline",), memories=("Is a beekeeper",))
    bookmark = Bookmark(TurnSaver(services.database.pool), "0")
    result = await tutor.begin(bookmark, scene, Begin(level=Level.B2, seed=1, brief=brief), Preferences())
    review = {"structure": "Clear.", "specifics": "Few.", "tone": "Good.", "weakest": 1, "rewritten": "Better."}
    model_api.will("critique", review)
    said = ("I studied design.", "我以前是养蜂的", "I like your products.", "I led a small team.")
    for action in (*(Say(text=text) for text in said), Finish()):
        bookmark = replace(bookmark, checkpoint=result.checkpoint)
        result = await tutor.play(bookmark, scene, result.lesson, action, Preferences())

    assert all("deadline" in prompt and "another person" in prompt for prompt in model_api.prompts("speak"))
    assert not any("beekeeper" in prompt for prompt in model_api.prompts("speak"))
    assert ["beekeeper" in prompt for prompt in model_api.prompts("assess")] == [False, True, False, False]
    assert "beekeeper" in model_api.prompts("critique")[0]
