"""`/export` and `/forget`, checked against the whole database."""

import asyncio
import json
import re
from dataclasses import replace

import pytest

from bots.base.channel import TryLaterError
from bots.pipeline import errands
from bots.pipeline.turn import drain
from storage import personal_data
from tests.fakes.model_api import Held, meets
from tests.support import bakery
from tests.support.authoring import edited
from tests.support.channels import CHANNELS
from tests.support.memory import facts, filled_tables, found, tables, tables_holding, tells
from tests.support.people import Learner, background_work, choice

ERROR = {"wrong": "want", "right": "wants", "type": "agreement", "severity": "medium"}
MARKS = "beekeeper", "quokka", "marmalade", "橘子酱", "Pupil Zed", "Owl Club", "Ahoy", "wombat"
"""Left by `live`: a fact, a corrected sentence, an open scene, a waiting turn, a name, a class, a scene, an answer."""
NOBODYS = {*personal_data.IMPERSONAL, "scene_copies"}


async def live(learner, model_api):
    teacher = Learner(learner.services, "teacher")
    code = re.search(r"/join (\S+)", (await teacher.says("/class new Evening")).text)[1]
    await learner.says(f"/join {code} Pupil Zed")
    await learner.uploads("mine.yaml", edited("Hello.", "Ahoy."))
    await learner.says("/scene library_card")
    await learner.says("/class new Owl Club")
    model_api.will("ask", "A wombat is an animal.")
    await learner.says("/ask What is a wombat?")
    await learner.says("/scene bakery")
    model_api.will("assess", meets(errors=[ERROR]))
    for text in ("The quokka want a white loaf.", *bakery.ANSWERS[1:]):
        await learner.says(text)
    await tells(learner, model_api, "I am a beekeeper", "Is a beekeeper")
    await learner.says("/scene bakery")
    await learner.says("Rolls for the marmalade.")
    await learner.says("我家里有橘子酱")


async def traces(services, *marks):
    return {mark: held for mark in marks if (held := await tables_holding(services.database.pool, mark))}


async def test_every_table_is_either_exported_or_known_to_be_about_nobody(database):
    listed = [*personal_data.PERSONAL, *personal_data.OPEN_SCENE, *personal_data.IMPERSONAL]
    assert set(listed) == await tables(database.pool), "list the table in storage/personal_data.py"
    query = """
        SELECT conrelid::regclass::text FROM pg_constraint WHERE confrelid::regclass::text IN ('learners', 'threads')
    """
    assert {row[0] for row in await database.pool.fetch(query)} <= personal_data.PERSONAL.keys()


async def test_the_export_has_all_of_theirs_and_nothing_of_anyone_elses(services, model_api):
    learner, other = Learner(services, "leaver"), Learner(services, "bystander")
    await tells(other, model_api, "I am a falconer", "Is a falconer")
    await live(learner, model_api)
    await learner.says("/export")
    await background_work(services)
    (document,) = learner.channel.documents["leaver"]
    text = document.content.decode()
    assert [mark for mark in (*MARKS, "leaver") if mark not in text] == []
    assert "falconer" not in text and "bystander" not in text
    assert json.loads(text)["memories"][0].keys() >= {"text", "confidence", "noted_at"}


async def test_with_neither_files_nor_links_the_export_says_what_is_missing(services):
    async with CHANNELS["wechat"](services) as person:
        assert "PUBLIC_URL" in await person.says("导出")


async def test_on_wechat_the_export_is_a_link_and_holds_no_earlier_link(services):
    linked = replace(services, settings=services.settings.model_copy(update={"public_url": "https://bot.example"}))
    async with CHANNELS["wechat"](linked) as person:
        token = re.search(r"https://bot.example/files/([\w-]+)", await person.says("/export"))[1]
        await person.says("/export")
    assert token.encode() not in await services.database.pool.fetchval("SELECT content FROM downloads")


async def test_forgetting_leaves_no_trace_in_any_table(services, model_api):
    learner, other = Learner(services, "leaver"), Learner(services, "bystander")
    await tells(other, model_api, "I am a falconer", "Is a falconer")
    await live(learner, model_api)
    await learner.says("/export")
    assert (await traces(services, *MARKS)).keys() == set(MARKS)
    assert "checkpoint_blobs" in await tables_holding(services.database.pool, "marmalade")

    question = await learner.says("/forget")
    assert "Owl Club" in question.text and "Evening" not in question.text
    assert await learner.taps(choice(question, "Erase"))
    assert await traces(services, *MARKS) == {}
    await background_work(services)
    assert await traces(services, "leaver") == {}
    assert (await facts(services), await traces(services, "Evening") != {}) == (["Is a falconer"], True)


@pytest.mark.parametrize("channel", CHANNELS)
async def test_on_every_channel_the_goodbye_arrives_and_nothing_is_left(services, channel):
    async with CHANNELS[channel](services) as person:
        for text in ("/language en", "/scene bakery", bakery.ANSWERS[0], "忘记我"):
            await person.says(text)
        assert "👋" in await person.says("确认")
        await errands.run_due(person.services)
    assert await filled_tables(services.database.pool) <= NOBODYS


@pytest.mark.parametrize(
    "messages",
    [
        ["/forget"],
        ["/forget", "no"],
        ["/forget nurse"],
        ["/forget", "/help", "confirm"],
        ["/scene bakery", "/forget", "Yes"],
        ["/forget confirm"],
        ["/forget", "/forget"],
        ["/forget", "ok"],
    ],
)
async def test_nothing_is_erased_without_a_clear_confirmation(learner, services, model_api, messages):
    await tells(learner, model_api, "I am a beekeeper", "Is a beekeeper")
    for text in messages:
        await learner.says(text)
    assert await facts(services) == ["Is a beekeeper"]


async def test_an_old_question_or_button_erases_nothing(learner, services, model_api):
    await tells(learner, model_api, "I am a beekeeper", "Is a beekeeper")
    button = choice(await learner.says("/forget"), "Erase")
    await learner.says("yes", after=3600)
    asked_again = await learner.says("/forget")
    await learner.taps(button)
    assert await facts(services) == ["Is a beekeeper"]
    await learner.taps(choice(asked_again, "Erase"))
    assert await facts(services) == ["Is a beekeeper"]
    await learner.says("/forget")
    await learner.says("忘记我 确认")
    assert await facts(services) == []


async def test_it_beats_a_job_in_flight(learner, services, model_api):
    model_api.will("extract", Held(found("I am a beekeeper", "Is a beekeeper"), release := asyncio.Event()))
    await learner.says("I am a beekeeper")
    reading = asyncio.create_task(errands.run_due(services))
    await model_api.changes.until(lambda: model_api.requests["extract"])
    await learner.confirms("/forget")
    release.set()
    await reading
    await background_work(services)
    assert await filled_tables(services.database.pool) <= NOBODYS


@pytest.mark.parametrize("address_goes_first", [True, False])
async def test_it_beats_a_stalled_run_of_an_earlier_turn(learner, services, model_api, address_goes_first):
    await learner.says("/scene bakery")
    model_api.will("assess", Held(meets(), release := asyncio.Event()))
    await learner.sends("Rolls for the quokka")
    stalled = asyncio.create_task(drain(services, learner.thread_id))
    await model_api.changes.until(lambda: model_api.requests["assess"])
    await learner.confirms("/forget")
    if address_goes_first:
        await background_work(services)
    release.set()
    await stalled
    await background_work(services)
    assert await filled_tables(services.database.pool) <= NOBODYS


async def test_someone_who_writes_straight_back_starts_afresh(learner, services, model_api):
    welcome = await Learner(services, "newcomer").says("Hi")
    await tells(learner, model_api, "I am a beekeeper", "Is a beekeeper")
    await learner.confirms("/forget")
    assert (await learner.says("Hi")).text == welcome.text
    await learner.says("/scene bakery")
    await background_work(services)
    assert (await learner.says(bakery.ANSWERS[0])).stage == "slicing"
    assert await facts(services) == []


async def test_the_address_waits_for_the_goodbye_but_not_for_ever(learner, services):
    learner.channel.failures = [TryLaterError("down")] * 9
    await learner.confirms("/forget")
    await background_work(services)
    assert "outbox" in await filled_tables(services.database.pool)
    services.now.advance(minutes=2)
    await background_work(services)
    assert await filled_tables(services.database.pool) <= NOBODYS
