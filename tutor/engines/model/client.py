"""Calls to one model: bounded, counted, and with every failure given a reason."""

import asyncio
import json
import re
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import aclosing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar, cast
from urllib.parse import urlsplit

import openai
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, HumanMessage, SystemMessage
from langchain_openai import ChatOpenAI
from pydantic import BaseModel, SecretStr, ValidationError

from tutor.engines.brake import current_brake
from tutor.engines.meter import Charge, current_meter
from tutor.engines.model.breaker import Breaker
from tutor.engines.protocol import EngineError, Tally
from tutor.resources.queues import slot_in
from tutor.resources.rate_limit import RateLimit

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)


_REASONING_MODEL = re.compile(r"^(o\d|gpt-[5-9])")
_REASONING_ALLOWANCE = 2000

# By the end of the host name: what turns thinking off, as it would use up the turn's deadline.
_NO_THINKING: dict[str, dict[str, Any]] = {
    "aliyuncs.com": {"enable_thinking": False},
    "bigmodel.cn": {"thinking": {"type": "disabled"}},
    "deepseek.com": {"thinking": {"type": "disabled"}},
    "volces.com": {"thinking": {"type": "disabled"}},
}

_THINKING = re.compile(r"^.*</think>|<think>.*$", re.DOTALL)
_ESCAPED_NUL = re.compile(r"(\\\\)|\\u0000")
_BYTES_PER_TOKEN = 4  # of UTF-8, which suits Chinese as well as English
_ABOUT_ONE_REQUEST = (400, 413, 422)
_TIMED_OUT = "the model timed out"


@dataclass(frozen=True)
class Profile:
    """How providers differ in what a request may hold."""

    limit_field: str = "max_tokens"
    takes_temperature: bool = True
    allowance: int = 0
    """Tokens added to the limit for thinking that cannot be turned off."""
    extra: dict[str, Any] = field(default_factory=dict)

    def body(self, temperature: float, max_tokens: int) -> dict[str, Any]:
        sampling = {"temperature": temperature} if self.takes_temperature else {}
        return {self.limit_field: max_tokens + self.allowance, **sampling, **self.extra}


def profile_for(model: str, base_url: str | None) -> Profile:
    if _REASONING_MODEL.match(model):
        return Profile("max_completion_tokens", False, _REASONING_ALLOWANCE, {"reasoning_effort": "low"})
    host = urlsplit(base_url or "").hostname or ""
    return Profile(extra=next((extra for ending, extra in _NO_THINKING.items() if host.endswith(ending)), {}))


class UnusableError(Exception):
    """What is wrong with a reply, worded both for the model's second try and for the log."""


@dataclass(frozen=True)
class Call:
    purpose: str
    temperature: float
    max_tokens: int
    wants_json: bool = True
    timeout: float | None = None
    """Seconds, for a reply that is too long for the usual limit."""
    tools: Sequence[dict[str, Any]] = ()
    """As the API describes functions."""
    must_answer: bool = False
    """The tools are still described, as earlier messages name them, but may not be called."""
    outwaits_limit: bool = True
    """Otherwise a 429 is a failure at once."""


_PROBE = Call("probe", temperature=0, max_tokens=16, wants_json=False)


class ModelClient:
    def __init__(
        self, model: str, *, base_url: str | None, api_key: SecretStr | None, timeout: float, slots: asyncio.Semaphore
    ) -> None:
        self.name = model
        self.breaker = Breaker(model, self._answers_probe)
        self.rate_limit = RateLimit()
        self._profile = profile_for(model, base_url)
        self._slots = slots
        self._timeout = timeout
        self._chat = ChatOpenAI(
            model=model,
            base_url=base_url,
            api_key=api_key or SecretStr("none"),  # local servers need no key, but the client insists on one
            timeout=timeout,
            max_retries=0,
            use_responses_api=False,
        )

    async def ask(self, call: Call, prompt: list[BaseMessage], accept: Callable[[str], T], tally: Tally) -> T:
        """The accepted reply. An unusable one gets one more try; this is the only layer that retries."""
        for _ in range(2):
            reply = visible_text(await self._complete(call, prompt, tally))
            try:
                return accept(reply)
            except UnusableError as error:
                fault = str(error)
                tally.invalid.append(fault)
                prompt = [*prompt, AIMessage(reply or "…"), HumanMessage(f"That will not do: {fault}. Write it again.")]
        raise EngineError(f"the model's {call.purpose} reply was unusable twice: {fault}")

    async def stream(
        self, call: Call, prompt: list[BaseMessage], show: Callable[[str], None], tally: Tally
    ) -> AIMessageChunk:
        """The whole reply, which may call tools. `show` is given the text so far, each time it grows."""
        return cast(AIMessageChunk, await self._complete(call, prompt, tally, show))

    async def _complete(
        self, call: Call, prompt: list[BaseMessage], tally: Tally, show: Callable[[str], None] | None = None
    ) -> AIMessage:
        """Every call goes through here, streamed or not."""
        async with current_brake().over_call():
            await current_meter().admit()
            await self.breaker.admit()
            async with slot_in(self._slots):
                self.breaker.check()  # it may have opened during the wait for a slot
                attempt = partial(self._attempt, call, prompt, tally, show)
                with self._watched():
                    reply = await (self.rate_limit.outwait(attempt) if call.outwaits_limit else attempt())
        if reply.additional_kwargs.get("refusal") or reply.response_metadata.get("finish_reason") == "content_filter":
            raise EngineError("the model refused")
        return reply

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Tells the breaker how a call went, and turns any failure into an EngineError."""
        try:
            yield
        except Exception as error:  # a broken server can make the client raise nearly anything
            if _is_outage(error):
                sat_through = isinstance(error, openai.APITimeoutError | openai.RateLimitError)
                self.breaker.failed(_reason(error), silent=sat_through)
            raise EngineError(_reason(error)) from None
        self.breaker.succeeded()

    async def _attempt(
        self, call: Call, prompt: list[BaseMessage], tally: Tally, show: Callable[[str], None] | None
    ) -> AIMessage:
        began = self.breaker.clock()
        try:
            return await self._metered(call, prompt, tally, show)
        except asyncio.CancelledError:
            # A turn's deadline comes before the call's own. An early end is only a dropped draft or a `/stop`.
            if self.breaker.clock() - began >= (call.timeout or self._timeout) / 2:
                self.breaker.failed(_TIMED_OUT, silent=True)
            raise

    async def _answers_probe(self) -> bool:
        asking = [SystemMessage("You are being checked for a connection."), HumanMessage("Say OK.")]
        try:
            async with asyncio.timeout(self._timeout):
                await self._metered(_PROBE, asking, Tally())
        except Exception as error:
            return not _is_outage(error)
        return True

    async def _metered(
        self, call: Call, prompt: list[BaseMessage], tally: Tally, show: Callable[[str], None] | None = None
    ) -> AIMessage:
        reply: AIMessage | None = None
        charges = current_meter().charges
        charges.append(charge := Charge(call.purpose, self.name, _estimate(prompt, call.tools)))
        try:
            async with aclosing(self._receive(call, prompt, streamed=show is not None)) as growing:
                async for reply in growing:
                    if show:
                        show(visible_text(reply))
        except Exception:
            if reply is None:
                charges.remove(charge)
            raise
        finally:
            if reply is not None:  # a stream that is cut short has been paid for too
                _settle(charge, reply)
                tally.tokens[call.purpose] += charge.tokens
                tally.replies += 1
        if reply is None or (show and not reply.response_metadata.get("finish_reason")):
            raise EngineError("the model's reply broke off")
        return reply

    async def _receive(
        self, call: Call, prompt: list[BaseMessage], *, streamed: bool
    ) -> AsyncGenerator[AIMessage, None]:
        """The reply so far: once, or after each piece of a stream."""
        # Sent as an extra body because LangChain would rename `max_tokens`, which some providers then ignore.
        body = self._profile.body(call.temperature, call.max_tokens)
        if call.wants_json:
            body["response_format"] = {"type": "json_object"}
        if call.tools:
            body |= {"tools": list(call.tools), "tool_choice": "none" if call.must_answer else "auto"}
        timeout = call.timeout or self._timeout
        if not streamed:
            yield await self._chat.ainvoke(prompt, extra_body=body, timeout=timeout)
            return
        so_far = AIMessageChunk(content="")
        async for piece in self._chat.astream(prompt, extra_body=body, timeout=timeout, stream_usage=True):
            so_far += piece
            yield so_far


def visible_text(reply: AIMessage) -> str:
    """Without the model's thinking, or anything that cannot be stored."""
    return _THINKING.sub("", reply.text).replace("\0", "").encode(errors="ignore").decode().strip()


def _settle(charge: Charge, reply: AIMessage) -> None:
    usage = reply.usage_metadata
    if usage and 0 <= usage["input_tokens"] <= usage["total_tokens"] > 0:  # some servers send zeros
        # From the total, since some providers leave thinking out of the output's count.
        charge.input_tokens, charge.output_tokens = usage["input_tokens"], usage["total_tokens"] - usage["input_tokens"]
        charge.estimated = False
    else:
        charge.output_tokens = _estimate([reply])


def _estimate(messages: list[BaseMessage], tools: Sequence[dict[str, Any]] = ()) -> int:
    calls = [call for message in messages if isinstance(message, AIMessage) for call in message.tool_calls]
    texts = [*(message.text for message in messages), *map(json.dumps, [*tools, *calls])]
    return sum(len(text.encode(errors="ignore")) for text in texts) // _BYTES_PER_TOKEN


def parse_json(reply: str, shape: type[Shape]) -> Shape:
    """The JSON object in a reply, whatever fence or chatter stands around it."""
    reply = _ESCAPED_NUL.sub(r"\1", reply)  # Postgres cannot hold it
    try:
        return shape.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
    except ValidationError as error:
        fields = sorted({str(each["loc"][0]) for each in error.errors() if each["loc"]})
        fault = f"its JSON has a missing or wrong {', '.join(fields)}" if fields else "it is not one JSON object"
        raise UnusableError(fault) from None


def _is_outage(error: Exception) -> bool:
    """Not so when a provider rejects what one learner wrote, which must not take the model from the others."""
    if not isinstance(error, openai.APIError) or isinstance(error, openai.APIConnectionError):
        return True
    return isinstance(error, openai.APIStatusError) and error.status_code not in _ABOUT_ONE_REQUEST


def _reason(error: Exception) -> str:
    """Never the provider's own message, which may quote the prompt or the key."""
    match error:
        case EngineError():
            return str(error)
        case openai.APITimeoutError():
            return _TIMED_OUT
        case openai.APIConnectionError():
            return "the model's server cannot be reached; check OPENAI_BASE_URL"
        case openai.RateLimitError():
            return "the model is rate-limited or out of credit (HTTP 429)"
        case openai.AuthenticationError():
            return "the model's server refused the key (HTTP 401); check OPENAI_API_KEY"
        case openai.NotFoundError():
            return "the model was not found (HTTP 404); check SCENETALK_MODEL and OPENAI_BASE_URL"
        case openai.APIStatusError():
            return f"the model's server answered HTTP {error.status_code}"
    return f"the model's server sent an unreadable response ({type(error).__name__})"
