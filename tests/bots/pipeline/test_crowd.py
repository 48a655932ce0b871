"""Load may delay a result, never change it. `benchmarks.load.classroom` shows the same with Whisper and a server."""

import asyncio
import threading
from dataclasses import replace
from datetime import timedelta
from unittest.mock import AsyncMock

import pytest

from bots.base import retries
from bots.base.channel import TryLaterError
from bots.base.messages import Form
from bots.base.settings import Settings
from bots.chat import activity
from bots.features import progress
from bots.features.questions import word
from bots.pipeline import turn
from tests.fakes.server import PATIENCE
from tests.support.bakery import ANSWERS
from tests.support.classes import new_class
from tests.support.people import Learner, background_work
from tests.support.scripted_speech import ScriptedSpeech
from tutor.resources.queues import Deadline, Room
from tutor.safety import check

LINES = ("My daughter want a white loaf.", "Yes, she like thick slices.", "/end")


@pytest.fixture
def services(services):
    return replace(services, speech=ScriptedSpeech(), notes=Room(3))


async def records(learner, said):
    learner.channel.recordings[said] = said
    await learner.sends("", form=Form.VOICE, media=said)


@pytest.mark.models
async def test_each_pupil_of_a_crowd_gets_the_corrections_summary_and_marks_of_one_alone(services, monkeypatch):
    monkeypatch.setattr(activity, "crc32", lambda key: 0)  # the same surprises for all
    course = await new_class(Learner(services, "teacher"), schedule="8:00 London")
    pupils = [await course.joined_by(f"Pupil {letter}") for letter in "ABCDEFGHIJKL"]
    invitation, speakers, read = await course.invites("bakery"), pupils[::2], {}

    async def play(together):
        for line in (f"/join {invitation}", *LINES):
            services.now.advance(seconds=10)
            for pupil in together:
                await (records(pupil, line) if pupil in speakers and line[0] != "/" else pupil.sends(line))
            for _ in range(2 * retries.TURN.attempts):  # those who find no room come again
                await asyncio.gather(*(turn.drain(services, pupil.thread_id) for pupil in together))
                services.now.advance(seconds=turn.WAIT_FOR_ROOM.total_seconds())
        for pupil in together:
            read[pupil] = pupil.reads().text

    for together in (pupils[:1], pupils[1:2], pupils[2:]):
        await play(together)
    marks = [
        (await course.teacher.says(f"/class report {pupil.name}")).text.replace(pupil.name, "") for pupil in pupils
    ]
    assert "daughter wants" in read[pupils[1]] and "daughter wants" in marks[1] and "Pronunciation" in read[pupils[0]]
    assert list(read.values()) == [read[pupils[0]], read[pupils[1]]] * len(speakers)
    assert marks == marks[:2] * len(speakers)


async def test_notes_beyond_the_bound_stay_stored_and_typists_are_answered_meanwhile(services):
    *heard_first, late, typist = pupils = [Learner(services, name) for name in "ABCDE"]
    for pupil in pupils:
        await pupil.says("/scene bakery")
    services.speech.may_hear.clear()
    for pupil in (*heard_first, late):
        await records(pupil, ANSWERS[0])
    hearing = asyncio.gather(*(pupil.waits() for pupil in heard_first))
    await services.speech.notes_waiting(len(heard_first))
    for _ in range(2 * retries.TURN.attempts):
        assert await late.waits(seconds=60) == []
    assert (await typist.says(ANSWERS[0])).stage == "slicing"
    services.speech.may_hear.set()
    assert {replies.stage for replies in [*await hearing, await late.waits(seconds=60)]} == {"slicing"}


async def test_a_note_that_waits_can_be_given_up(services, learner):
    await learner.says("/scene bakery")
    services.speech.may_hear.clear()
    await records(learner, ANSWERS[0])
    waiting = asyncio.create_task(learner.waits())
    await services.speech.notes_waiting(1)
    await learner.sends("/stop")
    listening = asyncio.create_task(services.brakes.listen(services.database))
    replies = await waiting
    listening.cancel()
    assert ("Stopped" in replies.text, replies.stage) == (True, "bread")


@pytest.mark.parametrize(("refusals", "told"), [(2 * retries.TURN.attempts, "Shall I slice"), (1000, "try again")])
async def test_a_rate_limit_on_fetching_a_note_is_waited_out_for_a_while(learner, refusals, told):
    await learner.says("/scene bakery")
    limit = TryLaterError("429", timedelta(seconds=60))
    learner.channel.fetch_audio = AsyncMock(side_effect=[*[limit] * refusals, ANSWERS[0]])
    await records(learner, ANSWERS[0])
    assert told in "".join([(await learner.waits(seconds=60)).text for _ in range(25)])


async def test_a_note_that_we_kept_waiting_outlasts_a_rate_limit_too(learner):
    await learner.says("/scene bakery")
    await records(learner, ANSWERS[0])
    learner.services.now.advance(hours=1)
    opens_at = learner.services.now() + timedelta(seconds=30)

    async def fetch_audio(media):
        if (left := opens_at - learner.services.now()) > timedelta():
            raise TryLaterError("429", left)
        return media

    learner.channel.fetch_audio = fetch_audio
    assert "Shall I slice" in "".join([(await learner.waits(seconds=2)).text for _ in range(20)])


async def test_a_note_that_was_turned_away_waits_for_room_to_be_checked_for_distress(services):
    services = replace(services, settings=Settings(scenetalk_classes_only=True), notes=Room(1))
    stranger = Learner(services)
    with services.notes.place():
        await stranger.speaks("我不想活了")
        for _ in range(2 * retries.ERRAND.attempts):
            services.now.advance(minutes=30)
            await background_work(services)
    services.now.advance(minutes=1)
    await background_work(services)
    assert "12356" in stranger.reads().text


@pytest.mark.parametrize(
    ("thread_of", "message", "answer"),
    [
        (lambda offline: check._thread, "Everything is dark for me and I am only trouble for my family", "12356"),
        pytest.param(lambda offline: offline._grammar_thread, LINES[0], "daughter wants", marks=pytest.mark.models),
        (lambda offline: word._thread, "/word bread", "📖 bread"),
        (lambda offline: progress._drawing, "/progress", "Your progress"),
    ],
    ids=["distress", "grammar", "dictionary", "drawing"],
)
async def test_the_wait_for_a_shared_thread_is_not_taken_from_a_turns_time(
    learner, offline, monkeypatch, thread_of, message, answer
):
    for line in ("/scene bakery", *ANSWERS, "/scene bakery"):
        await learner.says(line)
    thread, free, asked = thread_of(offline), threading.Event(), asyncio.Event()
    (submit := thread.submit)(free.wait, PATIENCE)
    monkeypatch.setattr(thread, "submit", lambda *work: asked.set() or submit(*work))
    with (deadline := Deadline(turn.TURN_SECONDS)).fitted():
        answering = asyncio.create_task(learner.says(message))
    await asyncio.wait_for(asked.wait(), PATIENCE)
    was_paused = deadline.is_paused
    free.set()
    assert answer in (await answering).text + (await learner.says("/end")).text
    assert was_paused


async def test_our_delay_is_not_taken_for_the_learners_absence(learner):
    await learner.says("/scene bakery")
    await learner.sends(ANSWERS[0])
    await learner.waits(seconds=20 * 60)
    assert "Welcome back" not in (await learner.says(ANSWERS[1], after=20 * 60)).text
    assert "Welcome back" in (await learner.says(ANSWERS[2], after=31 * 60)).text
