"""A fault of any kind slows a chat down, but never stops it or keeps it busy."""

import asyncio
from contextlib import AsyncExitStack
from datetime import timedelta

import pytest

from bots.base import retries
from bots.base.channel import TryLaterError
from storage.db.database import connected
from storage.queue import upkeep
from tests.fakes.server import PATIENCE
from tests.support.bakery import ANSWERS


@pytest.fixture
async def playing(learner):
    await learner.says("/scene bakery")
    return learner


async def test_a_send_that_fails_strangely_once_is_tried_again_in_its_place(playing, database, clock, log):
    playing.channel.failures.append(KeyError("Four " + "rolls"))
    assert await playing.says("Four rolls.") == []
    assert await upkeep.stranded_chats(database.pool, [playing.channel.name], clock()) == []
    assert [reply.stage for reply in await playing.says(ANSWERS[1])] == ["slicing", "cake"]
    assert "KeyError" in log.getvalue()
    assert "Four rolls" not in log.getvalue()


async def test_a_summary_that_can_never_be_sent_does_not_end_the_chat(playing, database):
    playing.channel.failures.append(TryLaterError("busy"))
    await playing.says("/end")
    await database.pool.execute("""UPDATE outbox SET message = '{"from": "another version"}' WHERE state = 'waiting'""")
    await playing.sends("/help")
    replies = [reply for _ in range(retries.REPLY.attempts) for reply in await playing.waits(seconds=300)]
    assert [reply.kind for reply in replies] == ["notice"]


@pytest.mark.parametrize(
    "setback", [TryLaterError("429", timedelta(seconds=3)), TryLaterError("45011"), ConnectionResetError()]
)
async def test_waiting_out_a_limit_or_an_outage_leaves_a_reply_all_its_tries(playing, setback):
    setbacks = [setback] * 2 * retries.REPLY.attempts + [KeyError()] * (retries.REPLY.attempts - 1)
    playing.channel.failures += setbacks
    await playing.says(ANSWERS[0])
    assert [reply.stage for _ in setbacks for reply in await playing.waits(seconds=300)] == ["slicing"]


async def test_waiting_as_told_does_not_lengthen_the_next_backoff(playing):
    playing.channel.failures += [*[TryLaterError("429", timedelta(seconds=1))] * 8, TryLaterError("502")]
    await playing.says(ANSWERS[0])
    assert [reply.stage for _ in range(9) for reply in await playing.waits(seconds=1)] == ["slicing"]


async def test_no_job_is_started_for_voice_whose_text_has_been_put_off(playing, database, clock):
    playing.channel.failures.append(TryLaterError("busy", timedelta(minutes=2)))
    await playing.says("/repeat")
    assert await upkeep.stranded_chats(database.pool, [playing.channel.name], clock()) == []
    await playing.waits(seconds=120)
    assert len(await upkeep.stranded_chats(database.pool, [playing.channel.name], clock())) == 1


async def test_the_dead_connections_of_a_restart_cost_a_message_nothing(playing, database):
    async with AsyncExitStack() as stack:
        held = [await stack.enter_async_context(database.pool.acquire()) for _ in range(database.pool.get_max_size())]
        backends = [connection.get_server_pid() for connection in held]
    async with connected(database.url) as other:
        await other.execute("SELECT pg_terminate_backend(pid, 60000) FROM unnest($1::int[]) pid", backends)
    assert (await playing.says(ANSWERS[0])).stage == "slicing"


async def test_a_frozen_process_loses_its_sole_hold(database):
    async with database.sole_holder("polling", timedelta(milliseconds=300)) as frozen:
        lost = asyncio.Event()
        frozen.add_termination_listener(lambda _: lost.set())
        await asyncio.wait_for(lost.wait(), PATIENCE)
        await database.pool.execute("SELECT pg_advisory_xact_lock(hashtextextended('polling', 0))")


async def test_what_was_said_aloud_goes_even_if_its_scene_has_no_summary(playing, database, clock):
    note = "INSERT INTO voice_notes VALUES (1, $1, 1, 1, true, '{}')"
    await database.pool.execute(note, playing.thread_id)
    await upkeep.delete_old_rows(database.pool, clock())
    assert await database.pool.fetchval("SELECT count(*) FROM voice_notes") == 1
    await database.pool.execute("DELETE FROM checkpoints")
    await playing.says(ANSWERS[0])
    await upkeep.delete_old_rows(database.pool, clock())
    assert await database.pool.fetchval("SELECT count(*) FROM voice_notes") == 0


async def test_a_task_that_nobody_awaited_does_not_put_its_error_text_in_the_log(log):
    failed = asyncio.get_running_loop().create_future()
    failed.set_exception(ValueError("my " + "secret plan"))
    del failed
    assert "ValueError" in log.getvalue()
    assert "my secret plan" not in log.getvalue()
