"""A message that waits long is not forgotten, and its writer is told so once."""

import asyncio
from dataclasses import replace

import pytest

from bots.base.messages import Form
from bots.pipeline.jobs import open_jobs
from bots.pipeline.long_waits import LONG, TELL_AGAIN_AFTER, tell_long_waits
from storage.queue import job_queue
from storage.queue.job_queue import RUNNING_FOR
from tests.support.bakery import ANSWERS
from tests.support.channels import in_background
from tests.support.people import Learner
from tests.support.scripted_speech import ScriptedSpeech
from tests.support.wechat import USER, on_wechat


async def after(services, time):
    services.now.advance(seconds=time.total_seconds())
    await asyncio.gather(tell_long_waits(services), tell_long_waits(services))


@pytest.mark.parametrize(("language", "word"), [("en", "longer than usual"), ("zh", "比平时慢")])
async def test_a_long_wait_is_told_once_and_then_answered(services, language, word):
    learner = Learner(services, language=language)
    await learner.says("/scene bakery")
    for answer in ANSWERS[:2]:
        await learner.sends(answer)
    await after(services, LONG / 2)
    assert learner.reads() == []
    await after(services, LONG / 2)
    (told,) = learner.reads()
    assert word in told.text
    await after(services, 2 * TELL_AGAIN_AFTER)
    assert [reply.stage for reply in await learner.waits()] == ["slicing", "cake"]


async def test_a_slow_lesson_is_not_told_so_at_every_turn(services, learner):
    told = []
    for wait in (LONG, LONG, TELL_AGAIN_AFTER):
        await learner.sends("/help")
        await after(services, wait)
        told.append(len(learner.reads()))
        await learner.waits()
    assert told == [1, 0, 1]


@pytest.mark.parametrize(("taps", "words"), [(False, 1), (True, 0)])
async def test_on_wechat_the_word_takes_only_a_send_that_the_answer_cannot_use(services, taps, words):
    async with on_wechat(replace(services, speech=ScriptedSpeech())) as follower:
        wechat = follower.wechat
        await follower.says("/scene bakery")
        follower.worker.awake.clear()
        await wechat.push(wechat.event(USER, "CLICK", "/end") if taps else follower.writes("/end"))
        await after(follower.services, LONG)
        assert follower.reads().count("⏳") == words
        await follower.worker.finish()
        assert "🏁" in follower.reads()


async def test_a_job_that_stands_in_a_queue_keeps_its_chat(services, database, monkeypatch):
    monkeypatch.setattr(job_queue, "SILENT_FOR", RUNNING_FOR)  # a busy machine may miss some beats
    learner = Learner(services := replace(services, speech=ScriptedSpeech()))
    services.speech.may_hear.clear()
    learner.channel.recordings["note"] = "Hello"
    await learner.sends("", form=Form.VOICE, media="note")
    async with open_jobs(services) as jobs, in_background(jobs._run_worker()):
        await jobs.wake(learner.thread_id, learner.channel.name)
        await services.speech.notes_waiting(1)
        for is_renewed in (True, False):
            await database.pool.execute("UPDATE procrastinate_events SET at = at - 2 * $1::interval", RUNNING_FOR)
            if is_renewed:
                await jobs.renew_leases()
            await jobs.queue.release_stalled()
            assert bool(await jobs.queue.manager.list_jobs_async(status="doing")) == is_renewed
        services.speech.may_hear.set()
