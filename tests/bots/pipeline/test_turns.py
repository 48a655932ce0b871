"""Exactly once, in order, whatever fails."""

import asyncio
from dataclasses import replace
from datetime import timedelta

import pytest
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver

from bots.base import retries
from bots.base.channel import RejectedError, TryLaterError, UnreachableError
from bots.pipeline import turn
from bots.pipeline.jobs import open_jobs
from storage.queue import outbox, upkeep
from tests.fakes.model_api import Held, meets
from tests.support import bakery
from tests.support.bakery import ANSWERS
from tests.support.library import small_catalogue
from tests.support.people import Learner
from tutor.lesson.actions import Preferences, Say
from tutor.tutor import Bookmark, Tutor

pytestmark = pytest.mark.core


@pytest.fixture
async def playing(learner):
    await learner.says("/scene bakery")
    return learner


async def everything_stored(database):
    tables = await database.pool.fetch("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    rows = [
        row for (table,) in tables if table != "scene_copies" for row in await database.pool.fetch(f"TABLE {table}")
    ]
    return repr([tuple(row) for row in rows])


async def test_waiting_messages_are_taken_in_order(playing):
    for answer in ANSWERS:
        await playing.sends(answer)
    replies = await playing.waits()
    assert [line.stage for line in replies.of("line")] == ["slicing", "cake", "pay", None]
    assert replies.kinds.count("summary") == 1


async def test_a_repeated_delivery_is_one_turn_even_after_it_was_handled(playing):
    await asyncio.gather(*(playing.sends(ANSWERS[0], key="same") for _ in range(3)))
    assert len((await playing.waits()).of("line")) == 1
    await playing.sends(ANSWERS[0], key="same")
    assert await playing.waits() == []


async def test_a_run_that_wakes_after_another_has_taken_its_turn_changes_nothing(services, model_engines, model_api):
    # The first run is frozen in its model call while a second takes over, and the learner plays on.
    model_api.agree_with_everything()
    learner = Learner(replace(services, tutor=Tutor(model_engines)))
    await learner.says("/scene bakery")
    model_api.will("assess", Held(meets(also_met=["cake"]), thaw := asyncio.Event()))
    await learner.sends("One loaf")
    frozen = asyncio.create_task(turn.drain(learner.services, learner.thread_id))
    await model_api.changes.until(lambda: model_api.requests["assess"])
    assert (await learner.waits()).stage == "slicing"
    thaw.set()
    await frozen
    assert learner.reads() == []
    assert (await learner.says("Thin slices")).stage == "cake"


async def test_a_slow_chat_holds_up_no_other_and_holds_no_connection(services, model_engines, model_api):
    model_api.agree_with_everything()
    services = replace(services, tutor=Tutor(model_engines))
    slow, quick = [Learner(services, f"slow {n}") for n in range(10)], Learner(services, "quick")
    await asyncio.gather(*(each.says("/scene bakery") for each in (*slow, quick)))
    model_api.will("assess", *[Held(meets(), thaw := asyncio.Event())] * len(slow))
    waiting = asyncio.gather(*(each.says("One loaf") for each in slow))
    await model_api.changes.until(lambda: len(model_api.requests["assess"]) == len(slow))
    assert (await quick.says("One loaf")).stage == "slicing"
    thaw.set()
    assert {replies.stage for replies in await waiting} == {"slicing"}


async def test_a_failed_commit_leaves_no_trace_and_the_retry_is_the_same_turn(playing, monkeypatch, database):
    async def broken(*_):
        raise OSError("the connection was lost")

    with monkeypatch.context() as patch:
        patch.setattr(outbox, "add", broken)
        assert await playing.says(ANSWERS[0]) == []
    assert await database.pool.fetchval("SELECT count(*) FROM checkpoints") == 1
    assert (await playing.waits(seconds=1)).stage == "slicing"


async def test_a_message_that_keeps_failing_is_set_aside_with_an_apology(playing, monkeypatch, database, log):
    route = turn.route

    async def poisoned(chat, features):
        if "poison" in chat.incoming.text:
            raise ValueError(chat.incoming.text)
        await route(chat, features)

    monkeypatch.setattr(turn, "route", poisoned)
    await playing.sends("a " + "poison" + " pill")
    await playing.sends(ANSWERS[0])
    *silence, replies = [await playing.waits(seconds=5) for _ in range(retries.TURN.attempts)]
    assert not any(silence)
    assert "Sorry" in replies[0].text
    assert replies.stage == "slicing"
    assert await database.pool.fetchval("SELECT count(*) FROM inbox WHERE state = 'set_aside'") == 1
    assert "ValueError" in log.getvalue()
    assert "poison pill" not in log.getvalue()


async def test_a_reply_that_must_wait_keeps_its_place(playing):
    playing.channel.failures.append(TryLaterError("busy", timedelta(minutes=2)))
    assert await playing.says("Four rolls.") == await playing.says(ANSWERS[1]) == []
    assert [reply.stage for reply in await playing.waits(seconds=120)] == ["slicing", "cake"]


async def test_a_reply_that_is_rejected_twice_does_not_block_the_next(playing):
    playing.channel.failures += [RejectedError("bad")] * 2
    assert await playing.says("Four rolls.") == []
    assert [reply.stage for reply in await playing.says(ANSWERS[1])] == ["cake"]


async def test_a_summary_outlasts_any_absence_but_a_line_does_not(learner):
    await learner.says("/scene bakery")
    for answer in ANSWERS[:-1]:
        await learner.says(answer)
    learner.channel.failures.append(UnreachableError("blocked"))
    assert await learner.says(ANSWERS[-1]) == []
    assert (await learner.says("/help", after=90 * 86400)).kinds == ["summary", "notice"]


async def test_the_sweep_frees_a_chat_whose_worker_died_and_finds_a_message_without_a_job(playing, services, database):
    await playing.sends(ANSWERS[0])
    async with open_jobs(services) as jobs:
        await jobs.sweep()
        worker = await jobs.queue.manager.register_worker()
        taken = await jobs.queue.manager.fetch_job(None, worker)
        await database.pool.execute("UPDATE procrastinate_workers SET last_heartbeat = now() - interval '1 minute'")
        await jobs.sweep()
        (fresh,) = await jobs.queue.manager.list_jobs_async()
    assert (fresh.status, fresh.lock) == ("todo", taken.lock)
    assert fresh.id != taken.id


async def test_a_scene_goes_back_and_forth_between_our_checkpointer_and_the_stock_one(playing, services, database):
    await playing.says(ANSWERS[0])
    head = await database.pool.fetchval("SELECT head FROM threads")
    async with AsyncPostgresSaver.from_conn_string(database.url) as stock:
        bookmark, scene = Bookmark(stock, str(playing.thread_id), head), services.catalogue.scenes["bakery"]
        result = await services.tutor.play(bookmark, scene, await bookmark.read(), Say(text=ANSWERS[1]), Preferences())
    await database.pool.execute("UPDATE threads SET prev = head, head = $1", result.checkpoint)
    assert (await playing.says(ANSWERS[2])).stage == "pay"
    assert (await playing.says("/undo")).stage == "cake"


async def test_checkpoints_do_not_pile_up(playing, database):
    async def count():
        tables = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
        return [await database.pool.fetchval(f"SELECT count(*) FROM {table}") for table in tables]

    await playing.says("/hint")
    early = await count()
    for text in ("/hint", "/translate", "/hint", ANSWERS[0], "/undo", ANSWERS[0]):
        await playing.says(text)
    assert await count() == early
    assert early[0] == 2
    await playing.says("/end")
    assert await count() == [0, 0, 0]


@pytest.mark.models
async def test_personal_numbers_are_never_stored_and_dialogue_goes_with_its_scene(playing, database):
    await playing.says("Two baguettes for the zebra, please. Call me on 13812345678")
    while_open = await everything_stored(database)
    assert "zebra" in while_open
    assert "13812345678" not in while_open
    await playing.says("/end")
    assert "zebra" not in await everything_stored(database)


async def test_tidying_deletes_old_rows_and_orphans_but_no_open_scene(playing, services, database, clock):
    await database.pool.execute(
        "INSERT INTO checkpoints (thread_id, checkpoint_id, checkpoint) VALUES ('0', 'x', '{}')"
    )
    clock.advance(days=8)
    await upkeep.delete_old_rows(database.pool, clock())
    assert await database.pool.fetchval("SELECT (SELECT count(*) FROM inbox) + (SELECT count(*) FROM outbox)") == 0
    assert await database.pool.fetchval("SELECT count(*) FROM checkpoints") == 1
    assert (await playing.says(ANSWERS[0])).stage == "slicing"


async def test_a_lost_checkpoint_is_owned_up_to_and_the_chat_goes_on(playing, database):
    await database.pool.execute("DELETE FROM checkpoints")
    assert "lost our place" in (await playing.says(ANSWERS[0])).text
    assert (await playing.says("/scene bakery")).stage == "bread"


@pytest.mark.parametrize("edit", [lambda text: text.replace("Shall I slice", "Must I cut"), lambda text: ""])
async def test_a_scene_edited_or_removed_plays_on_as_it_was(playing, services, tmp_path, edit, monkeypatch):
    (tmp_path / "bakery.yaml").write_text(edit(bakery.FILE.read_text()))
    monkeypatch.setattr("storage.learner.scene_copies._read", {})
    after_restart = Learner(replace(services, catalogue=small_catalogue(tmp_path)))
    assert "Shall I slice it for you?" in (await after_restart.says(ANSWERS[0])).text
