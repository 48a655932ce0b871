"""Calls to one model: bounded, counted, and with every failure given a reason."""

import asyncio
import re
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, TypeVar, cast

import openai
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, HumanMessage
from langchain_openai import ChatOpenAI
from pydantic import BaseModel, SecretStr, ValidationError

from tutor.engines.brake import current_brake
from tutor.engines.model.profiles import profile_for
from tutor.engines.protocol import EngineError, Tally

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)

_THINKING = re.compile(r"^.*</think>|<think>.*$", re.DOTALL)
_CHARACTERS_PER_TOKEN = 4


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


class ModelClient:
    def __init__(
        self, model: str, *, base_url: str | None, api_key: SecretStr | None, timeout: float, slots: asyncio.Semaphore
    ) -> None:
        self.name = model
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
        reply: AIMessage | None = None
        async with current_brake().over_call(), self._slots:
            try:
                async with aclosing(self._receive(call, prompt, streamed=show is not None)) as growing:
                    async for reply in growing:
                        if show:
                            show(visible_text(reply))
            except Exception as error:  # a broken server can make the client raise nearly anything
                raise EngineError(_reason(error)) from None
            finally:
                if reply is not None:  # a stream that is cut short has been paid for too
                    tally.tokens[call.purpose] += _tokens(prompt, reply)
                    tally.replies += 1
        if reply is None or (show and not reply.response_metadata.get("finish_reason")):
            raise EngineError("the model's reply broke off")
        if reply.additional_kwargs.get("refusal") or reply.response_metadata.get("finish_reason") == "content_filter":
            raise EngineError("the model refused")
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


def _tokens(prompt: list[BaseMessage], reply: AIMessage) -> int:
    if reply.usage_metadata:
        return reply.usage_metadata["total_tokens"]
    return sum(len(message.text) for message in [*prompt, reply]) // _CHARACTERS_PER_TOKEN


def parse_json(reply: str, shape: type[Shape]) -> Shape:
    """The JSON object in a reply, whatever fence or chatter stands around it."""
    try:
        return shape.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
    except ValidationError as error:
        fields = sorted({str(each["loc"][0]) for each in error.errors() if each["loc"]})
        fault = f"its JSON has a missing or wrong {', '.join(fields)}" if fields else "it is not one JSON object"
        raise UnusableError(fault) from None


def _reason(error: Exception) -> str:
    """Never the provider's own message, which may quote the prompt or the key."""
    match error:
        case openai.APITimeoutError():
            return "the model timed out"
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
