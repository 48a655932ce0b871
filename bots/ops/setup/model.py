"""The language model: whose it is, its key and name, and one turn to prove them."""

import re
from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from bots.base.interview import Blank, Interview, WrongSettingError
from bots.base.locales import N_
from bots.base.settings import Settings
from bots.ops.model_trial import Played, try_model
from tutor.resources.api_client import OPENAI_URL, ApiClient
from tutor.resources.api_errors import ApiError, diagnose
from tutor.resources.api_faults import Diagnosis, Fault, SettingNames

MAX_LISTED = 30


@dataclass(frozen=True)
class Provider:
    """With no model's name, as those change monthly: the server is asked for its own."""

    title: str
    url: str
    keys_at: str | None
    """None for one that runs on this machine."""


PROVIDERS = {
    "deepseek": Provider("DeepSeek", "https://api.deepseek.com/v1", "platform.deepseek.com"),
    "qwen": Provider(N_("Qwen"), "https://dashscope.aliyuncs.com/compatible-mode/v1", "bailian.console.aliyun.com"),
    "kimi": Provider("Kimi", "https://api.moonshot.cn/v1", "platform.moonshot.cn"),
    "glm": Provider(N_("GLM"), "https://open.bigmodel.cn/api/paas/v4", "open.bigmodel.cn"),
    "doubao": Provider(N_("Doubao"), "https://ark.cn-beijing.volces.com/api/v3", "console.volcengine.com/ark"),
    "openai": Provider("OpenAI", OPENAI_URL, "platform.openai.com"),
    "gemini": Provider("Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", "aistudio.google.com"),
    "ollama": Provider(N_("Ollama, on this machine"), "http://127.0.0.1:11434/v1", None),
}

_CANNOT_CHAT = re.compile(r"embed|rerank|whisper|tts|asr|transcri|speech|audio|realtime|image|dall-e|video|moderat")


def _key(typed: str) -> str:
    if re.fullmatch(r"[!-~]+", key := typed.removeprefix("Bearer ")):
        return key
    raise ValueError(N_("A key has no spaces and no Chinese. Copy only the key."))


_URL = Blank(
    "OPENAI_BASE_URL",
    N_("What is the API's address? It usually ends in /v1."),
    read=lambda typed: typed.rstrip("/").removesuffix("/chat/completions"),
)
_KEY = Blank("OPENAI_API_KEY", N_("What is your API key?"), optional=True, read=_key)
_MODEL = Blank("SCENETALK_MODEL", N_("Which model? A quick one suits a chat better than one that thinks for long."))
_TIMEOUT = Blank("SCENETALK_MODEL_TIMEOUT", N_("How many seconds may a turn take, up to 120?"), optional=True)
_JUDGE = Blank("SCENETALK_JUDGE_MODEL", N_("Which model shall assess, if not the same one?"), optional=True)


def set_up(interview: Interview[Any]) -> int | None:
    """What a turn costs in tokens, if one was played."""
    _, before = interview.gettext, dict(interview.values)
    options = {name: _(provider.title) for name, provider in PROVIDERS.items()}
    options["other"] = _("Another address with an OpenAI-compatible API")
    options["none"] = _("None: the free offline engine, which says only the scenes' own lines")
    chosen = interview.choose("provider", _("Whose language model will play the roles?"), options, _current(interview))
    if chosen == "none":
        interview.values.pop(_MODEL.setting, None)
        return None
    if provider := PROVIDERS.get(chosen):
        interview.values[_URL.setting] = provider.url
    if not provider or _URL.setting in interview.flags:
        interview.ask(_URL)
    if _server(interview.values) != _server(before):
        _leave_server(interview.values, before)
    if provider and not provider.keys_at:
        interview.values.setdefault("SCENETALK_MODEL_CONCURRENCY", "2")  # more would time out in its queue
    else:
        if provider:
            interview.say(_("You can make a key at {place}").format(place=provider.keys_at))
        interview.ask(_KEY)
    interview.take_flags("OPENAI_", "SCENETALK_MODEL_", _JUDGE.setting)
    _ask_for_model(interview)
    return _try_out(interview)


def _current(interview: Interview[Any]) -> str:
    given = interview.values | interview.flags
    if _MODEL.setting not in given and _URL.setting not in interview.flags:
        return "none"
    url = given.get(_URL.setting, PROVIDERS["openai"].url).rstrip("/")
    return next((name for name, provider in PROVIDERS.items() if provider.url == url), "other")


def _server(values: dict[str, str]) -> str:
    return urlsplit(values.get(_URL.setting, PROVIDERS["openai"].url)).netloc


def _leave_server(values: dict[str, str], before: dict[str, str]) -> None:
    """One server's key is never sent to another. Speech that was using it stays where it was."""
    key = values.pop(_KEY.setting, None)
    for blank in (_MODEL, _JUDGE):
        values.pop(blank.setting, None)
    by_api = "api" in (values.get(f"SCENETALK_{part}", "").casefold() for part in ("RECOGNISER", "SYNTHESISER"))
    if by_api and "SCENETALK_SPEECH_URL" not in values:
        values["SCENETALK_SPEECH_URL"] = before.get(_URL.setting, PROVIDERS["openai"].url)
        values |= {"SCENETALK_SPEECH_KEY": key} if key and "SCENETALK_SPEECH_KEY" not in values else {}


def _ask_for_model(interview: Interview[Any]) -> None:
    """Part of a name narrows the list. Any other name is taken as it is, since not every server lists all."""
    _ = interview.gettext
    if _MODEL.setting in interview.flags:
        interview.ask(_MODEL)
        return
    shown = names = interview.check(partial(_models, interview)) or []
    while True:
        for number, name in enumerate(shown[:MAX_LISTED], 1):
            interview.say(f"  {number}. {name}")
        if len(shown) > MAX_LISTED:
            interview.say(
                _("It has {count} more. Type part of a name to see those.").format(count=len(shown) - MAX_LISTED)
            )
        saved = interview.values.get(_MODEL.setting)
        interview.ask(replace(_MODEL, read=partial(_named, shown)), default=names[0] if len(names) == 1 else None)
        typed = interview.values[_MODEL.setting]
        shown = [name for name in names if typed.casefold() in name.casefold()]
        if typed in (saved, *names) or not shown:
            return
        del interview.values[_MODEL.setting]


def _named(listed: Sequence[str], typed: str) -> str:
    known = {str(number): name for number, name in enumerate(listed, 1)} | {name.casefold(): name for name in listed}
    return known.get(typed.casefold().removesuffix("."), typed)


async def _models(interview: Interview[Any], settings: Settings) -> list[str]:
    """Some providers have no list, so only a refused key or a dead address is a fault here."""
    async with aclosing(ApiClient(settings.openai_base_url, settings.openai_api_key, timeout=15)) as api:
        try:
            listing = (await api.send("GET", "models")).json()
            names = (each["id"].removeprefix("models/") for each in listing["data"])
            return sorted(name for name in names if name.isprintable() and not _CANNOT_CHAT.search(name))
        except ApiError as error:
            if (diagnosis := diagnose(error, SettingNames())).fault in (Fault.WRONG_KEY, Fault.UNREACHABLE):
                raise _wrong(interview, diagnosis) from None
        except (ValueError, LookupError, TypeError, AttributeError):
            pass
        return []


def _try_out(interview: Interview[Any]) -> int | None:
    _ = interview.gettext

    async def play(settings: Settings) -> Played:
        interview.say(_("Playing one turn…"))
        if isinstance(result := await try_model(settings), Diagnosis):
            if result.fault is Fault.UNKNOWN_MODEL and (names := await _models(interview, settings)):
                interview.say(_("The provider lists: {names}").format(names=", ".join(names[:MAX_LISTED])))
            raise _wrong(interview, result)
        return result

    if not (played := interview.check(play)):
        return None
    interview.say(f"  💬 {played.line}\n  🙂 {played.answer}")
    cost = _("The model plays. The turn took {seconds:.1f} s and {tokens:,} tokens.")
    interview.say("✓ " + cost.format(seconds=played.seconds, tokens=played.tokens))
    if not played.met:
        interview.say("! " + _("But it took that right answer for a wrong one. A larger model would teach better."))
    return played.tokens


def _wrong(interview: Interview[Any], diagnosis: Diagnosis) -> WrongSettingError:
    suspects = [blank for blank in (_URL, _KEY, _MODEL, _JUDGE) if blank.setting == diagnosis.setting]
    suspects += [_TIMEOUT] if diagnosis.fault is Fault.TIMEOUT else []
    return WrongSettingError(diagnosis.say(interview.language), *suspects)
