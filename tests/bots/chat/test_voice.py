"""Voice in the pipeline. The recogniser is scripted here; other tests use the real one."""

import asyncio
import gc
import re
import weakref
from dataclasses import replace
from itertools import count
from unittest.mock import AsyncMock, patch

import pytest

from bots.base.channel import MediaGoneError
from bots.pipeline import pronunciation
from tests.support.bakery import ANSWERS
from tests.support.people import Learner
from tests.support.scripted_speech import ScriptedSpeech
from tutor.speech import (
    Appraisal,
    AudioRefusedError,
    Heard,
    SpeechUnavailableError,
    WordScore,
)


@pytest.fixture
async def playing(services):
    learner = Learner(replace(services, speech=ScriptedSpeech()))
    await learner.says("/scene bakery")
    return learner


async def test_the_role_answers_voice_with_text_first_and_then_voice(playing):
    replies = await playing.speaks("Four rolls.")
    assert replies.kinds == ["notice", "line"]
    assert "Four rolls." in replies[0].text
    assert [voice.text for voice in await playing.listens()] == [replies[1].text]


@pytest.mark.parametrize(("setting", "voices"), [("always", [1, 1]), ("matching", [0, 1]), ("never", [0, 0])])
async def test_voice_replies_follow_the_setting(playing, setting, voices):
    await playing.says(f"/voice {setting}")
    await playing.says(ANSWERS[0])
    after_text = await playing.listens()
    await playing.speaks(ANSWERS[1])
    assert [len(after_text), len(await playing.listens())] == voices


async def test_repeat_says_the_last_line_slowly_whatever_the_setting(playing):
    await playing.says("/voice never")
    await playing.says("/repeat")
    (voice,) = await playing.listens()
    assert (voice.text, voice.slow) == ("Good morning! Which bread would you like today?", True)


@pytest.mark.parametrize(
    ("recording", "told"),
    [
        ("", "didn't hear any words"),
        (AudioRefusedError("too_long"), "longer than 2 minutes"),
        (AudioRefusedError("too_large"), "larger than 20 MB"),
        (AudioRefusedError("unreadable"), "damaged"),
        (SpeechUnavailableError(), "type your answer"),
    ],
)
async def test_a_note_that_is_not_heard_is_explained_and_costs_nothing(playing, recording, told):
    for _ in range(3):
        (reply,) = await playing.speaks(recording)
        assert told in reply.text
    await playing.says(ANSWERS[0])
    assert "1 on your own" in (await playing.says("/end")).text


@pytest.mark.models
async def test_a_transcript_is_masked_and_doubt_stays_on_its_word(playing):
    text = "Call 13812345678. My daughter want a white loaf."
    replies = await playing.speaks(Heard(text, doubtful=((text.index("want"), text.index(" a white")),)))
    assert "13812345678" not in replies.text
    assert "note" not in replies.kinds


@pytest.mark.models
async def test_a_masked_note_that_the_recogniser_cannot_score_holds_up_no_summary(playing):
    playing.services.speech.appraise = AsyncMock(return_value=None)
    await playing.speaks("Call 13812345678. Four rolls, please.")
    assert (await playing.says("/end")).of("summary")


@pytest.mark.models
async def test_a_note_in_chinese_is_helped_like_the_same_text(playing):
    assert "Two baguettes, please." in (await playing.speaks("我要两根法棍")).of("hint").text


@pytest.mark.models
async def test_saying_that_we_misheard_takes_back_the_turn_and_its_pronunciation(playing):
    playing.services.speech.accent = {"OW": 0.5}
    await playing.speaks("Four rolls.")
    await playing.services.background.finish()
    playing.services.speech.accent = {}
    assert (await playing.speaks("听错了。")).stage == "bread"
    await playing.speaks("Can I have some brown bread?")
    summary = (await playing.says("/end")).text
    assert "Very clear" in summary
    assert "rolls /" not in summary


@pytest.mark.models
async def test_the_summary_names_a_word_to_practise_without_a_score_and_keeps_no_transcript(playing, database):
    playing.services.speech.accent = {"OW": 0.5}
    await playing.speaks("Four rolls.")
    await playing.speaks(ANSWERS[0])
    advice = (await playing.says("/end")).of("summary").text.partition("Pronunciation")[2]
    assert "rolls /" in advice
    assert not re.search(r"\d", advice)
    assert await database.pool.fetchval("SELECT count(*) FROM voice_notes") == 0
    assert "rolls" in (await playing.says("/say")).text


async def test_scoring_delays_no_reply_and_a_summary_waits_for_it(playing):
    speech = playing.services.speech
    speech.may_appraise.clear()
    for answer in ANSWERS[:-1]:
        assert (await playing.speaks(answer)).kinds[-1] == "line"
    ending = asyncio.create_task(playing.speaks(ANSWERS[-1]))
    await speech.notes_waiting(len(ANSWERS))
    speech.may_appraise.set()
    assert "Pronunciation" in (await ending).of("summary").text


@pytest.mark.models
@pytest.mark.parametrize("mishap", [asyncio.CancelledError(), SpeechUnavailableError()])
async def test_a_score_that_was_lost_is_made_again_for_the_summary(playing, monkeypatch, database, mishap):
    monkeypatch.setattr(pronunciation, "RESCORE_AFTER_SECONDS", 0)
    playing.services.speech.accent = {"OW": 0.5}
    with patch.object(playing.services.speech, "appraise", side_effect=mishap):
        await playing.speaks("Four rolls.")
        await asyncio.gather(playing.services.background.finish(), return_exceptions=True)
    await playing.speaks(ANSWERS[1])
    assert "rolls /" in (await playing.says("/end")).of("summary").text
    assert await database.pool.fetchval("SELECT count(*) FROM voice_notes") == 0


async def test_a_lost_score_whose_recording_is_gone_does_not_hold_up_the_summary(playing, monkeypatch):
    monkeypatch.setattr(pronunciation, "RESCORE_AFTER_SECONDS", 0)
    playing.services.speech.appraise = AsyncMock(side_effect=SpeechUnavailableError)
    await playing.speaks(ANSWERS[0])
    playing.channel.fetch_audio = AsyncMock(side_effect=MediaGoneError)
    assert (await playing.says("/end")).of("summary")


async def test_a_score_that_is_only_slow_is_not_made_twice(playing, monkeypatch):
    monkeypatch.setattr(pronunciation, "RESCORE_AFTER_SECONDS", 0)
    speech, polls, is_scored = playing.services.speech, count(), pronunciation.is_scored

    async def polled(*args):
        if next(polls) == 2:
            speech.may_appraise.set()
        return await is_scored(*args)

    monkeypatch.setattr(pronunciation, "is_scored", polled)
    speech.appraise = AsyncMock(wraps=speech.appraise)
    speech.may_appraise.clear()
    await playing.speaks(ANSWERS[0])
    assert (await playing.says("/end")).of("summary")
    assert speech.appraise.await_count == 1


async def test_a_scored_note_leaves_memory_without_the_collector(playing, monkeypatch):
    speech, notes = playing.services.speech, []
    hear = speech.hear

    async def watched(*args, **kwargs):
        notes.append(weakref.ref(heard := await hear(*args, **kwargs)))
        return heard

    monkeypatch.setattr(speech, "hear", watched)
    gc.disable()
    try:
        await playing.speaks(ANSWERS[0])
        await playing.services.background.finish()
        await playing.says(ANSWERS[1])
        assert [note() for note in notes] == [None]
    finally:
        gc.enable()


@pytest.mark.parametrize(("writes_again", "voices"), [(False, 1), (True, 0)])
async def test_a_late_voice_reply_is_sent_unless_the_talk_has_moved_on(playing, clock, writes_again, voices):
    await playing.speaks(ANSWERS[0])
    clock.advance(minutes=10)
    if writes_again:
        await playing.says(ANSWERS[1])
    assert len(await playing.listens()) == voices


async def test_say_plays_a_model_judges_the_try_and_leaves_the_scene_alone(playing):
    await playing.says("/say one baguette")
    assert [voice.text for voice in await playing.listens()] == ["one baguette"]
    await playing.speaks("")
    verdict = await playing.speaks("One baggage")
    assert "one [baguette]" in verdict.text
    assert verdict.stage == "bread"
    assert "one baguette" in (await playing.says("/say")).text
    await playing.says("/goals")
    assert (await playing.speaks("Four rolls.")).stage == "slicing"


@pytest.mark.parametrize(("tries", "named"), [(["dirty"], True), (["dirty", "thirty"], False)])
async def test_a_try_inside_a_scene_counts_in_its_summary_until_it_comes_out_right(playing, tries, named):
    await playing.says(ANSWERS[0])
    for said in tries:
        await playing.says("/say thirty")
        await playing.speaks(said)
    assert ("thirty /" in (await playing.says("/end")).text) is named


async def test_a_summary_with_no_word_to_name_invites_a_try(playing):
    playing.services.speech.appraise = AsyncMock(
        return_value=Appraisal(score=6, words=[WordScore(text="a", score=6)] * 3)
    )
    await playing.speaks(ANSWERS[0])
    assert "send /sounds" in (await playing.says("/end")).text
