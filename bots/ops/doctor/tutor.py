"""The parts that teach: scenes, both engines, tools and speech."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import aclosing

from pydantic import BaseModel

from bots.base.checkup import Finding, failed, off, ok, warning
from bots.base.settings import Settings
from bots.ops.parts import build_speech, build_toolbox, model_client, warm_up
from scenarios.catalogue import load_catalogue
from scenarios.terms import Level
from tutor.engines.fallback import Engines
from tutor.engines.offline.engine import OfflineEngine
from tutor.engines.protocol import EngineError, Tally
from tutor.speech import Speech, SpeechError
from tutor.text.usage import likeness

_SLOW_MODEL_SECONDS = 5
_SENTENCE = "I would like a table for two by the window, please."
_FAULTY_SENTENCE = "She have two brothers."
_HEARD_WELL = 0.7

# By a phrase of the client's reason, which already names the setting where only one can be at fault.
_MODEL_MENDS = {
    "check ": None,
    "429": "Check the account's credit and its rate limits.",
    "403": "The provider refuses this key or this region. Check the account, or choose another provider.",
    "timed out": "Check that this machine can reach OPENAI_BASE_URL, or choose a quicker model.",
    "unusable": "Choose a model that can answer in JSON, and that does not think at length first.",
    "": "Check that OPENAI_BASE_URL is an OpenAI-compatible API (it usually ends in /v1), and the provider's status.",
}


class _Sum(BaseModel):
    total: int


async def check_scenes(settings: Settings) -> AsyncIterator[Finding]:
    catalogue = await asyncio.to_thread(load_catalogue, settings.scenetalk_scenes)
    yield ok(f"{len(catalogue.scenes)} can be played.")
    for fault in catalogue.faults:
        yield failed(str(fault), "Mend that, or SCENETALK_SCENES; until then the scene is left out.")


async def check_model(settings: Settings) -> AsyncIterator[Finding]:
    if not settings.scenetalk_model:
        yield off("SCENETALK_MODEL is not set, so the offline engine plays the roles.")
        return
    yield await _ask(settings, "SCENETALK_MODEL", settings.scenetalk_model)
    if settings.scenetalk_judge_model and settings.scenetalk_judge_model != settings.scenetalk_model:
        yield await _ask(settings, "SCENETALK_JUDGE_MODEL", settings.scenetalk_judge_model)


async def _ask(settings: Settings, setting: str, model: str) -> Finding:
    from langchain_core.messages import HumanMessage, SystemMessage

    from tutor.engines.model.client import Call, parse_json

    client = model_client(settings, model, asyncio.Semaphore())
    prompt = [SystemMessage('You add numbers. Answer in JSON, as {"total": 0}.'), HumanMessage("2 + 3")]
    started = time.monotonic()
    try:
        call = Call("doctor", 0.2, max_tokens=200, outwaits_limit=False)
        await client.ask(call, prompt, lambda reply: parse_json(reply, _Sum), Tally())
    except EngineError as error:
        reason = str(error).replace("SCENETALK_MODEL", setting)
        return failed(f"{model}: {reason}.", next(mend for phrase, mend in _MODEL_MENDS.items() if phrase in reason))
    seconds = time.monotonic() - started
    found = f"{model} answered in JSON after {seconds:.1f} s."
    return (
        ok(found) if seconds < _SLOW_MODEL_SECONDS else warning(found, "A real turn takes longer; try a quicker one.")
    )


async def check_tools(settings: Settings) -> AsyncIterator[Finding]:
    if not (settings.scenetalk_mcp_config and settings.scenetalk_model):
        yield off("MCP tools need SCENETALK_MCP_CONFIG and a model.")
        return
    async with aclosing(await asyncio.to_thread(build_toolbox, settings)) as toolbox:
        for server in toolbox.servers:
            if tools := await server.tools(try_again=True):
                yield ok(f"{server.name} offers {', '.join(tool.name for tool in tools)}.")
            else:
                yield failed(f"{server.name} offers no tool.", "Check its command or url in SCENETALK_MCP_CONFIG.")


async def check_offline_engine(settings: Settings) -> AsyncIterator[Finding]:
    engine = OfflineEngine()
    await warm_up(Engines(engine))
    if (await engine.proofread(_FAULTY_SENTENCE, Tally())).mistakes:
        yield ok(f"Its models load, and it finds the mistake in “{_FAULTY_SENTENCE}”")
    else:
        mend = "Delete the folders that `scenetalk download` names, and run it again."
        yield failed(f"It misses the mistake in “{_FAULTY_SENTENCE}”", mend)


async def check_speech(settings: Settings) -> AsyncIterator[Finding]:
    speech = build_speech(settings)
    try:
        yield await _say_and_hear(speech, settings)
    finally:
        await speech.close()


async def _say_and_hear(speech: Speech, settings: Settings) -> Finding:
    synthesiser, recogniser = settings.scenetalk_synthesiser, settings.scenetalk_recogniser
    try:
        sound = None if synthesiser == "none" else await speech.say(_SENTENCE, voice=None, level=Level.B2, format="ogg")
    except SpeechError as error:
        return failed(f"Nothing can be said: {error}.", _speech_mend(synthesiser, "SCENETALK_SPEECH_MODEL"))
    try:
        if sound is None:
            await speech.warm_up()
            return ok(f"Synthesis is off, so the recogniser ({recogniser}) is set up but had nothing to hear.")
        heard = (await speech.hear(sound)).transcript
    except SpeechError as error:
        return failed(f"Nothing can be heard: {error}.", _speech_mend(recogniser, "SCENETALK_TRANSCRIPTION_MODEL"))
    if likeness(heard, _SENTENCE) < _HEARD_WELL:
        return warning(f"“{_SENTENCE}” was heard as “{heard}”", "Choose a better recogniser or voice.")
    return ok(f"A sentence was said ({synthesiser}) and heard back ({recogniser}).")


def _speech_mend(backend: str, model_setting: str) -> str:
    if backend == "api":
        return f"Check SCENETALK_SPEECH_URL, SCENETALK_SPEECH_KEY and {model_setting}."
    return "If a download failed, set HF_ENDPOINT to a mirror. If the process ended, it needs about 2 GB of memory."
