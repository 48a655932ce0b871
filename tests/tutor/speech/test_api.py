from unittest.mock import AsyncMock, Mock

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from scenarios.schema import StageKind
from scenarios.terms import Level
from tests.fakes.speech_api import KEY, FakeSpeechApi
from tests.support.recordings import hiss, note, packed, silence, spoken
from tutor.resources.model_files import ModelFileError
from tutor.speech import Speech, SpeechSettings, SpeechUnavailableError, jobs, judge_attempt

pytestmark = pytest.mark.processes

LINE = "I would like a window seat, please."


@pytest.fixture(scope="module")
async def served():
    api = FakeSpeechApi()
    async with TestServer(api.app) as server:
        settings = SpeechSettings(recogniser="api", synthesiser="api", api_url=str(server.make_url("/v1")), api_key=KEY)
        speech = Speech(settings)
        yield api, speech, settings
        await speech.close()


@pytest.fixture
def api(served):
    api = served[0]
    api.transcripts, api.spoken, api.uploaded_seconds = [], [], []
    return api


@pytest.fixture
def speech(served):
    return served[1]


@pytest.mark.models
async def test_a_note_is_trimmed_transcribed_and_scored(api, speech):
    api.transcripts = [LINE]
    heard = await speech.hear(packed(silence(4) + spoken(LINE) + silence(4)))
    assert (heard.transcript, heard.doubtful) == (LINE, ())
    assert api.uploaded_seconds[0] < heard.seconds - 7
    assert judge_attempt(await speech.appraise(heard, LINE)).clear == tuple(LINE.split())


async def test_a_host_that_cannot_fetch_the_scorer_still_hears(api, speech, monkeypatch):
    monkeypatch.setattr(jobs, "fetch_scorer", Mock(side_effect=ModelFileError("The hub cannot be reached.")))
    api.transcripts = ["Meet."]
    heard = await speech.reconsider(await speech.hear(note("Meat.")), ["Meat, please."], StageKind.ANSWER)
    assert (heard.transcript, await speech.appraise(heard, "meat")) == ("Meat.", None)


async def test_noise_costs_no_call(api, speech):
    assert (await speech.hear(packed(hiss(3)))).transcript == ""
    assert api.uploaded_seconds == []


@pytest.mark.parametrize(
    ("written", "heard"), [("我想要一個靠窗的 seat", "我想要一个靠窗的 seat"), ("Thanks for watching!", "")]
)
async def test_what_the_server_writes_is_tidied(api, speech, written, heard):
    api.transcripts = [written]
    assert (await speech.hear(note(LINE))).transcript == heard


async def test_a_passing_fault_is_retried(api, speech):
    api.transcripts = [web.Response(status=503, headers={"retry-after": "0.001"}), LINE]
    assert (await speech.hear(note(LINE))).transcript == LINE


@pytest.mark.parametrize(
    ("body", "type"), [("<p>Log in</p>", "text/html"), ("{}", "application/json"), ("{", "application/json")]
)
async def test_an_answer_that_is_no_transcript_is_a_failure(api, speech, body, type):
    api.transcripts = [web.Response(text=body, content_type=type)]
    with pytest.raises(SpeechUnavailableError):
        await speech.hear(note(LINE))


async def test_a_wrong_key_is_reported_but_not_quoted(served):
    speech = Speech(SpeechSettings(**dict(served[2]) | {"api_key": "sk-wrong"}))
    with pytest.raises(SpeechUnavailableError, match="401") as failure:
        await speech.say(LINE, voice=None, level=Level.B1, format="ogg")
    await speech.close()
    assert "sk-wrong" not in str(failure.value)


async def test_roles_differ_in_voice_and_levels_in_speed(api, speech):
    await speech.say(LINE, voice="female", level=Level.C1, format="ogg")
    await speech.say(LINE, voice="male", level=Level.A1, format="ogg")
    sound = await speech.say(LINE, voice="british", level=Level.A1, slow=True, format="ogg")
    assert sound.startswith(b"OggS")
    assert len({request["voice"] for request in api.spoken}) == 3
    assert api.spoken[0]["speed"] > api.spoken[1]["speed"] > api.spoken[2]["speed"]


async def test_only_authored_lines_are_cached(api, speech):
    for _ in range(2):
        await speech.say("Welcome.", voice=None, level=Level.B1, format="mp3", authored=True)
        await speech.say("Hello, Li Wei.", voice=None, level=Level.B1, format="mp3")
    assert [request["input"] for request in api.spoken] == ["Welcome.", "Hello, Li Wei.", "Hello, Li Wei."]


async def test_only_english_is_read_out(api, speech):
    await speech.say("🙂 That’s *$4.50*. 谢谢", voice=None, level=Level.B1, format="ogg")
    assert api.spoken[0]["input"] == "That's four dollars and fifty cents ."
    with pytest.raises(SpeechUnavailableError, match="nothing"):
        await speech.say("🙂 谢谢！", voice=None, level=Level.B1, format="ogg")


async def test_an_answer_that_is_no_sound_is_not_blamed_on_the_learner(api, speech, monkeypatch):
    monkeypatch.setattr(api, "sound", b"{}")
    with pytest.raises(SpeechUnavailableError):
        await speech.say(LINE, voice=None, level=Level.B1, format="ogg")


async def test_a_note_waits_out_the_rate_limit(api, speech):
    (await speech._speech_api())._limit.sleep = AsyncMock()
    api.transcripts = [*(web.json_response({}, status=429) for _ in range(6)), LINE]
    assert (await speech.hear(note(LINE))).transcript == LINE


async def test_by_default_it_uses_whichever_recogniser_the_server_has(api, speech, monkeypatch):
    for model in ("whisper-1", "gpt-transcribe"):
        monkeypatch.setattr(api, "models", {model})
        api.transcripts, api.unknown_models = [LINE, LINE], []
        assert [(await speech.hear(note(LINE))).transcript for _ in range(2)] == [LINE, LINE]
        assert len(api.unknown_models) == 1


async def test_a_retired_model_is_named_with_its_setting(api, speech, monkeypatch):
    monkeypatch.setattr(api, "models", set())
    with pytest.raises(SpeechUnavailableError, match="retired it; set SCENETALK_SPEECH_MODEL"):
        await speech.say(LINE, voice=None, level=Level.B1, format="ogg")
    with pytest.raises(SpeechUnavailableError, match="retired it; set SCENETALK_TRANSCRIPTION_MODEL"):
        await speech.hear(note(LINE))
