"""Calls to a model: bounded, handed to a second provider if the first fails, and with every failure given a cause."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

import structlog
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, HumanMessage
from pydantic import BaseModel, ValidationError

from tutor.engines.brake import current_brake
from tutor.engines.meter import current_meter
from tutor.engines.model.breaker import Breaker
from tutor.engines.model.endpoint import Call, Endpoint, Request, Show, visible_text
from tutor.engines.protocol import ModelError, Tally
from tutor.resources.api_errors import diagnose
from tutor.resources.api_faults import Diagnosis, Fault
from tutor.resources.queues import slot_in, waiting
from tutor.resources.rate_limit import RateLimit

__all__ = ["Call", "ModelClient", "UnusableError", "parse_json", "visible_text"]

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)

_ESCAPED_NUL = re.compile(r"(\\\\)|\\u0000")

log = structlog.get_logger()


class UnusableError(Exception):
    """What is wrong with a reply, worded both for the model's second try and for the log."""


class ModelClient:
    def __init__(self, endpoint: Endpoint, slots: asyncio.Semaphore, second: "ModelClient | None" = None) -> None:
        self.name = endpoint.provider.model
        self.endpoint = endpoint
        self.second = second
        self.breaker = Breaker(self.name, self.probe)
        self.rate_limit = RateLimit()
        self._slots = slots

    @property
    def is_out(self) -> bool:
        return self.breaker.is_open and (self.second is None or self.second.is_out)

    async def ask(self, call: Call, prompt: list[BaseMessage], accept: Callable[[str], T], tally: Tally) -> T:
        """The accepted reply. An unusable one gets one more try."""
        return await self._by_either(lambda client: client._ask(call, prompt, accept, tally))

    async def stream(self, call: Call, prompt: list[BaseMessage], show: Show, tally: Tally) -> AIMessageChunk:
        """The whole reply, which may call tools. `show` is given the text so far, each time it grows."""
        return await self._by_either(lambda client: client._complete(Request(call, prompt, tally, show)))

    async def probe(self) -> Diagnosis | None:
        """Why the model is out, if it is."""
        try:
            await self.endpoint.probe()
        except Exception as error:
            return found if (found := self._diagnosis(error)).is_outage else None
        return None

    async def _by_either(self, work: Callable[["ModelClient"], Awaitable[T]]) -> T:
        try:
            return await work(self)
        except ModelError as error:
            if self.second is None or error.diagnosis.fault is Fault.FLAGGED:  # a filter is not to be gone around
                raise
            if not self.breaker.is_open:
                log.warning("the second provider takes this call", reason=str(error))
        return await work(self.second)

    async def _ask(self, call: Call, prompt: list[BaseMessage], accept: Callable[[str], T], tally: Tally) -> T:
        for _ in range(2):
            reply = visible_text(await self._complete(Request(call, prompt, tally)))
            try:
                return accept(reply)
            except UnusableError as error:
                fault = str(error)
                tally.invalid.append(fault)
                prompt = [*prompt, AIMessage(reply or "…"), HumanMessage(f"That will not do: {fault}. Write it again.")]
        raise self.endpoint.failure(Fault.UNUSABLE, f"{call.purpose}: {fault}")

    async def _complete(self, request: Request) -> AIMessageChunk:
        """Every call goes through here, streamed or not."""
        async with current_brake().over_call():
            with waiting():  # for the database
                await current_meter().admit()
            await self.breaker.admit()
            async with slot_in(self._slots):
                self.breaker.check()  # it may have opened during the wait for a slot
                with self._watched():
                    reply = await self.rate_limit.outwait(partial(self._attempt, request))
        if reply.additional_kwargs.get("refusal") or reply.response_metadata.get("finish_reason") == "content_filter":
            raise self.endpoint.failure(Fault.FLAGGED)
        return reply

    @contextmanager
    def _watched(self) -> Iterator[None]:
        """Tells the breaker how a call went, and turns any failure into a ModelError."""
        try:
            yield
        except Exception as error:  # a broken server can make the client raise nearly anything
            if (diagnosis := self._diagnosis(error)).is_outage:
                self.breaker.failed(diagnosis)
            raise ModelError(diagnosis) from None
        self.breaker.succeeded()

    async def _attempt(self, request: Request) -> AIMessageChunk:
        began = self.breaker.clock()
        try:
            return await self.endpoint.complete(request)
        except asyncio.CancelledError:
            # A turn's deadline comes before the call's own. An early end is only a `/stop`.
            if self.breaker.clock() - began >= (request.call.timeout or self.endpoint.timeout) / 2:
                self.breaker.failed(self._diagnosis(TimeoutError()))
            raise

    def _diagnosis(self, error: Exception) -> Diagnosis:
        return error.diagnosis if isinstance(error, ModelError) else diagnose(error, self.endpoint.provider.names)


def parse_json(reply: str, shape: type[Shape]) -> Shape:
    """The JSON object in a reply, whatever fence or chatter stands around it."""
    reply = _ESCAPED_NUL.sub(r"\1", reply)  # Postgres cannot hold it
    try:
        return shape.model_validate_json(reply[reply.find("{") : reply.rfind("}") + 1])
    except ValidationError as error:
        fields = sorted({str(each["loc"][0]) for each in error.errors() if each["loc"]})
        fault = f"its JSON has a missing or wrong {', '.join(fields)}" if fields else "it is not one JSON object"
        raise UnusableError(fault) from None
