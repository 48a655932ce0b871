"""The parts that teach: scenes, both engines, tools and speech."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing
from urllib.parse import urlsplit

from bots.base.checkup import Finding, failed, off, ok, warning
from bots.base.settings import Settings
from bots.ops.model_trial import Played, try_model
from bots.ops.parts import build_speech, build_toolbox, warm_up
from scenarios.catalogue import load_catalogue
from scenarios.terms import Level
from tutor.engines.fallback import Engines
from tutor.engines.offline.engine import OfflineEngine
from tutor.engines.protocol import Tally
from tutor.resources.api_faults import Diagnosis
from tutor.speech import Speech, SpeechError
from tutor.text.usage import likeness

_SENTENCE = "I would like a table for two by the window, please."
_FAULTY_SENTENCE = "She have two brothers."
_HEARD_WELL = 0.7
_OPENAI = "api.openai.com"


async def check_scenes(settings: Settings) -> AsyncIterator[Finding]:
    catalogue = await asyncio.to_thread(load_catalogue, settings.scenetalk_scenes)
    yield ok(f"{len(catalogue.scenes)} can be played.")
    for fault in catalogue.faults:
        yield failed(str(fault), "Mend that, or SCENETALK_SCENES; until then the scene is left out.")


async def check_model(settings: Settings) -> AsyncIterator[Finding]:
    if not settings.scenetalk_model:
        yield off("SCENETALK_MODEL is not set, so the offline engine plays the roles.")
        return
    models = dict.fromkeys(filter(None, (settings.scenetalk_model, settings.scenetalk_judge_model)))
    yield _judge_trial(" with ".join(models), await try_model(settings), settings)
    if settings.scenetalk_second_model or settings.scenetalk_second_url or settings.scenetalk_second_key:
        trial = await try_model(settings, second=True)
        yield _judge_trial(f"The second provider's {settings.scenetalk_second_model}", trial, settings)


def _judge_trial(model: str, trial: Played | Diagnosis, settings: Settings) -> Finding:
    if isinstance(trial, Diagnosis):
        return failed(f"{model} could not play a turn.", str(trial))
    found = f"{model} played a turn in {trial.seconds:.1f} s, for {trial.tokens} tokens: “{trial.line}”"
    if not trial.met:
        return warning(f"{found} But it refused the right answer “{trial.answer}”", "Measure it with `scenetalk eval`.")
    if trial.seconds > settings.scenetalk_model_timeout / 2:
        return warning(found, "Some turns will time out; choose a quicker model, or raise SCENETALK_MODEL_TIMEOUT.")
    return ok(found)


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
    server = urlsplit(settings.scenetalk_speech_url or settings.openai_base_url or f"//{_OPENAI}").hostname
    if settings.scenetalk_synthesiser == "api" and server == _OPENAI and not settings.scenetalk_speech_model:
        yield warning(
            "OpenAI retires tts-1 and its other speech models on 2027-01-06, with no successor on this API.",
            "Set SCENETALK_SYNTHESISER=piper, or SCENETALK_SPEECH_URL to another server.",
        )


async def _say_and_hear(speech: Speech, settings: Settings) -> Finding:
    synthesiser, recogniser = settings.scenetalk_synthesiser, settings.scenetalk_recogniser
    try:
        sound = None if synthesiser == "none" else await speech.say(_SENTENCE, voice=None, level=Level.B2, format="ogg")
    except SpeechError as error:
        return _speech_failure(f"Nothing can be said: {error}", synthesiser)
    try:
        if sound is None:
            await speech.warm_up()
            return ok(f"Synthesis is off, so the recogniser ({recogniser}) is set up but had nothing to hear.")
        heard = (await speech.hear(sound)).transcript
    except SpeechError as error:
        return _speech_failure(f"Nothing can be heard: {error}", recogniser)
    if likeness(heard, _SENTENCE) < _HEARD_WELL:
        return warning(f"“{_SENTENCE}” was heard as “{heard}”", "Choose a better recogniser or voice.")
    return ok(f"A sentence was said ({synthesiser}) and heard back ({recogniser}).")


def _speech_failure(found: str, backend: str) -> Finding:
    """An API's failure names its own cure."""
    mend = "If a download failed, set HF_ENDPOINT to a mirror. If the process ended, it needs about 2.5 GB of memory."
    return failed(found) if backend == "api" else failed(f"{found}.", mend)
