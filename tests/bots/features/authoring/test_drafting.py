"""A scripted model writes the scenes, so these test our handling of drafts and say nothing of their quality."""

import asyncio
import json

import pytest

from bots.features.authoring import drafts
from bots.features.authoring.drafts import DRAFT
from bots.pipeline import errands
from scenarios.writer import TEMPLATE
from tests.fakes.model_api import Held, Status, meets
from tests.support import bakery
from tests.support.authoring import ANSWERS, TITLE, drafted, edited, hears_later, labels, opening_line, start_class
from tests.support.channels import in_background
from tests.support.people import background_work, choice
from tests.support.wechat import on_wechat
from tutor.authoring.drafter import MAX_DRAFTS

NAME = "joining_a_library"


def with_first_stage(**changes):
    first, *others = drafted()["stages"]
    return drafted(stages=[first | changes, *others])


@pytest.mark.models
async def test_a_teacher_describes_changes_and_approves_a_scene(author, pupil, model_api):
    await start_class(author, pupil)
    await author.says("/create joining a library, A2, past tense")
    assert not model_api.requests["draft"]
    model_api.will("draft", f"Here it is:\n```json\n{json.dumps(drafted())}\n```")
    shown = await hears_later(author)
    assert "When did you move here?" in shown.text
    assert shown[-1].by_model
    assert '"joining a library, A2, past tense"' in model_api.prompts("draft")[0]

    await author.taps(choice(shown, "Change"))
    await author.says("start with the books, and say goodbye")
    model_api.will("draft", {"stages": ["interests", "request", "arrival"], "closing": "Goodbye!"})
    shown = await hears_later(author)
    assert "Changed: closing\n" in shown.text
    assert not await opening_line(pupil, NAME)

    await author.taps(choice(shown, "Approve"))
    assert "What do you like to read?" in await opening_line(pupil, NAME)
    await pupil.says(ANSWERS[1])
    await pupil.says(ANSWERS[0])
    assert "Goodbye!" in (await pupil.says("I moved here in March.")).text


async def test_a_custom_scene_plays_on_the_model_engine(author, model_api):
    await author.uploads("a.yaml", TEMPLATE)
    model_api.agree_with_everything()
    assert (await opening_line(author)).startswith("Well then.")
    assert (await author.says(ANSWERS[0])).stage == "interests"
    assert "summary" in (await author.says(ANSWERS[1])).kinds
    assert "Quiet and helpful." in model_api.prompts("speak")[0]


async def test_a_pasted_job_description_is_masked_quoted_and_not_kept(author, model_api, database, log):
    advert = "Analyst wanted.\n" + "You will build dashboards. " * 100 + '"Ask" 13812345678 or hr@firm.example.'
    await author.says("/create")
    await author.says(advert)
    model_api.will("draft", drafted())
    shown = await hears_later(author)
    [asked] = model_api.prompts("draft")
    assert asked.count("dashboards") == 100
    assert r"\"Ask\" [phone number] or [email address]" in asked
    assert "Play" in labels(shown)
    assert "Approve" not in labels(shown)
    assert not await database.pool.fetchval("SELECT count(*) FROM errands WHERE details::text LIKE '%dashboards%'")
    assert "dashboards" not in log.getvalue()


async def test_a_scene_for_weak_points_names_them(author, model_api, database):
    await author.says("/create my weak points")
    assert not await hears_later(author)

    model_api.agree_with_everything()
    error = {"wrong": "daughter want", "right": "daughter wants", "type": "agreement"}
    for _ in range(3):
        await author.says("/scene bakery")
        model_api.will("assess", meets(errors=[error]))
        await author.says("My daughter want a white loaf.")
        await author.says("/end")
    await author.says("创建场景 我的弱点")
    model_api.will("draft", drafted())
    await errands.run(author.services, await database.pool.fetchval("SELECT id FROM errands WHERE kind = $1", DRAFT))
    assert "one of them: agreement." in model_api.prompts("draft")[0]


@pytest.mark.parametrize(
    ("faulty", "named"),
    [
        (json.dumps(drafted())[:500], "JSON"),
        (with_first_stage(next="paying"), "stages[0].next"),
        (with_first_stage(examples=["A card."]), "five"),
        (with_first_stage(lines={"A1": "Well, " + "very " * 12 + "good day."}), "too long"),
        (with_first_stage(goal="Ask for a card."), "`zh`"),
        (drafted(closing="See www.library.example"), "www."),
        (drafted(closing="Call [phone number]."), "[phone number]"),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "",
)
async def test_a_faulty_draft_goes_back_with_its_faults(author, model_api, log, faulty, named):
    await author.says("/create a library")
    model_api.will("draft", faulty, drafted(closing="Mended."))
    assert "Mended." in (await hears_later(author)).text
    assert named in model_api.requests["draft"][1]["messages"][-1]["content"]
    assert "paying" not in log.getvalue()


@pytest.mark.parametrize("afterwards", [["no", "no"], [Status(500)]], ids=["worse", "outage"])
async def test_a_playable_draft_serves_if_no_better_one_comes(author, model_api, afterwards):
    await author.says("/create a library")
    model_api.will("draft", with_first_stage(examples=["A card."]), *afterwards)
    assert "💡" in (await hears_later(author)).text


@pytest.mark.parametrize("replies", [[{"declined": True}], [drafted(level="easy")] * MAX_DRAFTS], ids=["no", "unsound"])
async def test_the_author_hears_when_there_is_no_scene(author, model_api, database, replies):
    await author.says("/create something")
    model_api.will("draft", *replies)
    assert len(await hears_later(author)) == 1
    assert not await database.pool.fetchval("SELECT count(*) FROM custom_scenes")


async def test_an_outage_is_waited_out_and_a_long_one_costs_no_allowance(author, model_api, monkeypatch):
    monkeypatch.setattr(drafts, "MAX_DRAFTS_A_DAY", 1)
    await author.says("/create a library")
    model_api.will("draft", *[Status(503)] * 4, drafted())
    assert [len(await hears_later(author, 60)) for _ in range(3)] == [0, 0, 1]
    await author.says("/create a library")
    assert not await hears_later(author)
    assert TITLE in (await hears_later(author, 60)).text
    assert "tomorrow" in (await author.says("/create one more")).text
    assert not await hears_later(author)


async def test_a_draft_survives_its_worker_being_stopped(author, model_api):
    await author.says("/create a library")
    model_api.will("draft", Held(drafted(), release := asyncio.Event()), drafted())
    async with in_background(errands.run_due(author.services)):
        await model_api.changes.until(lambda: model_api.requests["draft"])
    release.set()
    assert (await hears_later(author)).text.count(TITLE) == 1


async def test_two_requests_make_two_scenes(author, model_api, database):
    await author.says("/create a library")
    await author.says("/create another library")
    model_api.will("draft", drafted(), drafted())
    await hears_later(author)
    assert {row["name"] for row in await database.pool.fetch("SELECT name FROM custom_scenes")} == {NAME, f"{NAME}_2"}


async def test_one_person_cannot_fill_the_queue(author, model_api):
    for _ in range(drafts.MAX_UNDER_WAY + 1):
        await author.says("/create a library")
    model_api.will_always("draft", drafted())
    assert len(await hears_later(author)) == drafts.MAX_UNDER_WAY


async def test_a_change_does_not_bury_a_file_sent_meanwhile(author, model_api):
    await author.uploads("a.yaml", TEMPLATE)
    await author.says("/change say goodbye")
    model_api.will("draft", Held({"closing": "Goodbye!"}, release := asyncio.Event()), {"closing": "Goodbye!"})
    async with in_background(errands.run_due(author.services)) as working:
        await model_api.changes.until(lambda: model_api.requests["draft"])
        await author.uploads("a.yaml", edited("Hello.", "Good day."))
        release.set()
        await working
    shown = (await hears_later(author)).text
    assert "Good day." in shown
    assert "Goodbye!" in shown


async def test_a_removed_scene_is_not_changed_and_nor_is_another_in_its_place(author):
    await author.uploads("a.yaml", bakery.FILE.read_bytes())
    change = choice(await author.uploads("a.yaml", TEMPLATE), "Change")
    await author.says("/change library_card say goodbye")
    await author.confirms("/myscenes remove library_card")
    await author.taps(change)
    assert not await hears_later(author)


async def test_without_a_model_a_change_is_made_in_the_file(learner):
    await learner.uploads("a.yaml", TEMPLATE)
    await learner.taps(choice(await learner.says("/change make it easier"), "whole scene"))
    await hears_later(learner)
    assert [each.filename for each in learner.channel.documents[learner.name]] == ["library_card.yaml"]


async def test_on_wechat_the_preview_arrives_with_links_that_work(with_model, model_api):
    async with on_wechat(with_model) as follower:
        await follower.says("/language zh")
        await follower.says("创建场景 办借书证，A2")
        model_api.will("draft", drafted())
        await background_work(follower.services)
        assert "办借书证" in follower.reads()
        model_api.agree_with_everything()
        assert "How can I help?" in await follower.chooses("开始练习")


async def test_a_draft_may_be_one_passage_to_read(author, model_api):
    await author.says("/create a short passage about pandas to read aloud")
    stage = {"id": "pandas", "kind": "read", "passage": "Pandas eat bamboo."}
    model_api.will("draft", drafted(stages=[stage], departures=[]))
    assert "🔊 Pandas eat bamboo." in (await hears_later(author)).text
    (asked,) = model_api.prompts("draft")
    assert all(f'"kind": "{kind}"' in asked for kind in ("read", "answer", "ask", "talk"))
