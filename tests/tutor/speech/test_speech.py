"""The real local models, on notes spoken by Piper."""

import asyncio
import json
from functools import partial
from unittest.mock import AsyncMock

import pytest

from scenarios.terms import Level
from tests.support.recordings import hiss, note, packed, silence, spoken, tone
from tutor.speech import (
    Appraisal,
    AudioRefusedError,
    Speech,
    SpeechSettings,
    SpeechUnavailableError,
    audio,
    judge_attempt,
)
from tutor.text.words import words

pytestmark = pytest.mark.models

LINE = "I would like a window seat, please."


@pytest.mark.parametrize("format", ["ogg", "amr"])
async def test_a_note_is_heard(real_speech, format):
    assert words((await real_speech.hear(note(LINE, format))).transcript) == words(LINE)


async def test_a_learners_error_is_kept(real_speech):
    assert "he go to school" in (await real_speech.hear(note("He go to school yesterday."))).transcript.lower()


@pytest.mark.parametrize(
    "sound", [silence(3), hiss(3), tone(3), silence(0.01)], ids=["silence", "hiss", "tone", "blip"]
)
async def test_no_speech_gives_no_transcript_and_no_grade(real_speech, sound):
    heard = await real_speech.hear(packed(sound))
    assert heard.transcript == ""
    assert await real_speech.appraise(heard, LINE) is None


async def test_a_refusal_keeps_its_cause(real_speech):
    with pytest.raises(AudioRefusedError) as refused:
        await real_speech.hear(packed(silence(125), "flac"))
    assert refused.value.cause == "too_long"


async def test_a_note_longer_than_whispers_window_is_heard_and_graded_whole(real_speech):
    ending = "And here is my passport."
    heard = await real_speech.hear(packed(spoken(LINE) + silence(100) + spoken(ending), "wav"))
    assert words(heard.transcript) == words(f"{LINE} {ending}")
    assert judge_attempt(await real_speech.appraise(heard, f"{LINE} {ending}")).clear == tuple(
        f"{LINE} {ending}".split()
    )


async def test_clear_speech_scores_well_and_the_score_can_be_stored(real_speech):
    appraisal = await real_speech.appraise(await real_speech.hear(note(LINE)))
    assert appraisal.score > 7.5
    assert [word.text.lower() for word in appraisal.words] == words(LINE)
    assert Appraisal.model_validate(json.loads(appraisal.model_dump_json())) == appraisal


@pytest.mark.parametrize("text", [LINE.upper(), "I - would 'like' 1 座位 …", "a " * 300, "x" * 3000, " "], ids=len)
async def test_a_known_text_is_graded_word_for_word(real_speech, text):
    appraisal = await real_speech.appraise(await real_speech.hear(note(LINE)), text)
    assert [word.text for word in appraisal.words] == text.split()


async def test_a_different_word_is_not_called_clear(real_speech):
    heard = await real_speech.hear(note("I would like a yellow seat, please."))
    attempt = judge_attempt(await real_speech.appraise(heard, LINE))
    assert attempt.unclear == ("window",)
    assert "please." in attempt.clear


async def test_a_word_that_was_not_recognised_is_not_attributed_though_it_was_expected(real_speech):
    heard = await real_speech.hear(
        packed(silence(0.3) + spoken("I, have, a, lezzer washing, for, tonight.", speed=0.5))
    )
    in_scene = await real_speech.appraise(heard, expected=[LINE, "I have a reservation for tonight."])
    assert "reservation" not in heard.transcript
    assert {word.text.lower() for word in in_scene.tried} <= {"i", "have", "a", "for", "tonight"}
    assert in_scene.tried


async def test_a_fluent_but_different_sentence_earns_nothing(real_speech):
    appraisal = await real_speech.appraise(await real_speech.hear(note("Where does the bus stop?")), LINE)
    assert (appraisal.score <= 3, appraisal.off_text) == (True, True)
    assert judge_attempt(appraisal).clear == ()


async def test_a_number_counts_however_it_is_written(real_speech):
    heard = await real_speech.hear(note("It costs fifteen dollars."))
    assert judge_attempt(await real_speech.appraise(heard, "It costs fifteen dollars.")).unclear == ()


@pytest.mark.parametrize(("voice", "format"), [("female", "ogg"), ("male", "mp3"), ("british", "ogg")])
async def test_a_spoken_reply_decodes_to_its_line(real_speech, voice, format):
    reply = await real_speech.say("Good morning. How can I help you today?", voice=voice, level=Level.B1, format=format)
    assert "can i help you today" in " ".join(words((await real_speech.hear(reply)).transcript))


async def test_a_line_always_sounds_the_same(real_speech):
    first, _, again = [
        await real_speech.say(line, voice=None, level=Level.B1, format="mp3") for line in (LINE, "Certainly.", LINE)
    ]
    assert first == again


@pytest.mark.parametrize(("authored", "calls"), [(True, 2), (False, 4)])
async def test_a_class_shares_the_synthesis_of_an_authored_line_but_not_its_failure(monkeypatch, authored, calls):
    speak = AsyncMock(side_effect=[SpeechUnavailableError(), *[b"sound"] * 3])
    monkeypatch.setattr("tutor.speech.backends.PiperSynthesiser.speak", speak)
    say = partial(Speech(SpeechSettings()).say, LINE, voice=None, level=Level.B1, format="ogg", authored=authored)
    with pytest.raises(SpeechUnavailableError):
        await say()
    assert [*await asyncio.gather(say(), say()), await say()] == [b"sound"] * 3
    assert speak.call_count == calls


async def test_a_beginners_repeat_is_much_slower(real_speech):
    brisk = await real_speech.say(LINE * 3, voice=None, level=Level.C1, format="ogg")
    slow = await real_speech.say(LINE * 3, voice=None, level=Level.A1, slow=True, format="ogg")
    assert len(audio.decode(slow)) > 1.2 * len(audio.decode(brisk))


async def test_the_first_notes_wait_for_the_model_even_if_the_very_first_gives_up():
    speech = Speech(SpeechSettings())
    gives_up, waits = [asyncio.create_task(speech.hear(note(LINE))) for _ in range(2)]
    while speech._loading is None:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    gives_up.cancel()
    assert words((await waits).transcript) == words(LINE)
    await speech.close()


async def test_settings_that_cannot_work_say_why(tmp_path):
    speech = Speech(SpeechSettings(whisper_model=str(tmp_path), synthesiser="none"))
    with pytest.raises(SpeechUnavailableError, match="neither a Whisper size"):
        await speech.warm_up()
    with pytest.raises(SpeechUnavailableError, match="switched off"):
        await speech.say(LINE, voice=None, level=Level.B1, format="ogg")
    await speech.close()
