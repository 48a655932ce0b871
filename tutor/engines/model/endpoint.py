"""One model on one server. A call is counted, and is reworded until the server takes it."""

import asyncio
import json
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, HumanMessage, SystemMessage
from pydantic import SecretStr

from tutor.engines.meter import Charge, current_meter
from tutor.engines.model import wire
from tutor.engines.model.habits import ROOMS, HabitBook, Habits, HabitStore, Option, named_in
from tutor.engines.protocol import ModelError, Tally
from tutor.resources.api_client import ApiClient, pieces_of
from tutor.resources.api_errors import ApiError, diagnose, fault_of, wording_of
from tutor.resources.api_faults import Diagnosis, Fault, SettingNames
from tutor.resources.queues import waiting

Show = Callable[[str], None]

_BYTES_PER_TOKEN = 4  # of UTF-8, which suits Chinese as well as English
_MAY_NAME_AN_OPTION = (Fault.REJECTED, Fault.FAILING, Fault.UNKNOWN_MODEL)
_PROBE_TOKENS = 16
_PROBE = (SystemMessage("You are being checked for a connection."), HumanMessage("Say OK, in JSON."))


@dataclass(frozen=True)
class Provider:
    model: str
    url: str | None
    key: SecretStr | None
    names: SettingNames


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


@dataclass(frozen=True)
class Request:
    call: Call
    prompt: Sequence[BaseMessage]
    tally: Tally
    show: Show | None = None
    """If given, the reply is streamed."""

    @property
    def wanted(self) -> set[Option]:
        needed = {Option.JSON: self.call.wants_json, Option.STREAM_USAGE: self.show is not None}
        return {option for option in Option if needed.get(option, True)}

    def options(self, habits: Habits) -> set[Option]:
        return habits.options(self.wanted, tools=bool(self.call.tools))

    def as_probe(self) -> "Request":
        """In the same form, but short, and with nothing that a learner wrote."""
        call = replace(self.call, purpose="probe", max_tokens=_PROBE_TOKENS, timeout=None)
        return Request(call, _PROBE, Tally(), (lambda text: None) if self.show else None)


class Endpoint:
    def __init__(self, provider: Provider, timeout: float, store: HabitStore | None) -> None:
        self.provider = provider
        self.timeout = timeout
        self._api = ApiClient(provider.url, provider.key, timeout)
        self.habits = HabitBook(self._api.url, provider.model, store)

    async def complete(self, request: Request) -> AIMessageChunk:
        """Raises ModelError, ApiError, or whatever reading a broken response does."""
        known = habits = await self.habits.current()
        while True:
            reply, habits = await self._accepted(request, habits)
            is_cut, thinks = wire.is_cut_off(reply), wire.shows_thinking(reply)
            is_starved = is_cut and not (_answer_in(reply, habits) or reply.tool_call_chunks)
            is_whole = not (is_cut or reply.tool_call_chunks)
            learnt = habits.but(
                room=max(habits.room, ROOMS[1]) if thinks or is_starved else known.room,
                unopened=habits.unopened or wire.parts_of(reply).unopened or (False if is_whole else habits.unopened),
            )
            await self.habits.learn(known, learnt)
            # What was cut off may be thinking that has no opening tag. Room for that is kept only if it proves so.
            may_be_thinking = thinks or (request.show is None and request.call.max_tokens < ROOMS[1])
            if not (is_starved or (is_cut and may_be_thinking and not habits.room)):
                return reply
            if habits.room == ROOMS[-1]:
                raise self.failure(Fault.ONLY_THINKS)
            known, habits = learnt, learnt.but(room=min(room for room in ROOMS if room > habits.room))

    async def probe(self) -> None:
        """Raises like `complete`, unless the server answers at all."""
        call = Call("probe", 0, _PROBE_TOKENS, wants_json=False)
        await self._accepted(Request(call, _PROBE, Tally()), await self.habits.current())

    async def aclose(self) -> None:
        await self._api.aclose()

    def failure(self, fault: Fault, detail: str = "") -> ModelError:
        return ModelError(Diagnosis(fault=fault, names=self.provider.names, detail=detail))

    async def _accepted(self, request: Request, habits: Habits) -> tuple[AIMessageChunk, Habits]:
        """The reply, and the habits that got it. Each round gives up an option, or is the one survey."""
        known, has_surveyed = habits, False
        while True:
            sent = request.options(habits)
            try:
                return await self._metered(request, habits, sent), habits
            except ApiError as refusal:
                fault = fault_of(refusal)
                if fault in _MAY_NAME_AN_OPTION and (option := named_in(wording_of(refusal), sent)):
                    habits = habits.found({option}, among={option}, tools=bool(request.call.tools))
                    continue
                if fault is Fault.RATE_LIMIT:  # or a plan of a few calls a minute would never get past its refusals
                    await self.habits.learn(known, habits)
                if has_surveyed or fault not in (Fault.REJECTED, Fault.FORBIDDEN):
                    raise
                status = diagnose(refusal, self.provider.names).detail
                with waiting():
                    if await self._takes(request.as_probe(), sent):  # so it is the message that was refused
                        raise self.failure(Fault.FLAGGED if fault is Fault.FORBIDDEN else fault, status) from None
                    if (surveyed := await self._survey(request.as_probe(), habits)) is None:
                        raise self.failure(fault if request.call.tools else Fault.FAILING, status) from None
                habits, has_surveyed = surveyed, True

    async def _survey(self, probe: Request, habits: Habits) -> Habits | None:
        """For a refusal that names nothing: finds the barest request that is taken, and adds each option in turn."""
        for switch, limit in product((set(), {Option.ENABLE_THINKING}), ({Option.MAX_TOKENS}, set[Option]())):
            if await self._takes(probe, taken := switch | limit):
                break
        else:
            return None
        refused = {Option.MAX_TOKENS} - taken
        for option in (each for each in reversed(Option) if each in probe.wanted - taken - refused):
            is_effort = option in (Option.NO_EFFORT, Option.LOW_EFFORT)
            if not await self._takes(probe, taken | {option}):
                refused.add(option)
            elif not is_effort:  # a request has only one
                taken.add(option)
        return habits.found(refused, among=probe.wanted, tools=bool(probe.call.tools))

    async def _takes(self, probe: Request, options: set[Option]) -> bool:
        try:
            await self._metered(probe, Habits(), options)
        except ApiError as error:
            if fault_of(error) is not Fault.REJECTED:
                raise
            return False
        return True

    async def _metered(self, request: Request, habits: Habits, options: set[Option]) -> AIMessageChunk:
        call, reply = request.call, None
        charges = current_meter().charges
        charges.append(charge := Charge(call.purpose, self.provider.model, _estimate(request.prompt, call.tools)))
        try:
            async with aclosing(self._receive(request, habits.body(options, call.temperature, call.max_tokens))) as got:
                async for reply in got:
                    if request.show:
                        request.show(_answer_in(reply, habits, growing=True))
        except Exception:
            if reply is None:
                charges.remove(charge)
            raise
        finally:
            if reply is not None:  # a stream that is cut short has been paid for too
                _settle(charge, reply)
                request.tally.tokens[call.purpose] += charge.tokens
                request.tally.replies += 1
        if reply is None or (request.show and not reply.response_metadata.get("finish_reason")):
            raise self.failure(Fault.UNREADABLE, "it broke off")
        return reply

    async def _receive(self, request: Request, body: wire.Json) -> AsyncGenerator[AIMessageChunk, None]:
        """The reply so far: once, or after each piece of a stream."""
        call, reply = request.call, AIMessageChunk(content="")
        if not (self._api.key.isascii() and self._api.key.isprintable()):
            raise self.failure(Fault.WRONG_KEY, "it has a character that no key has")
        if call.tools:
            body |= {"tools": list(call.tools), "tool_choice": "none" if call.must_answer else "auto"}
        messages = [wire.written(message) for message in request.prompt]
        is_streamed = request.show is not None
        body = {"model": self.provider.model, "messages": messages, "stream": is_streamed} | body
        seconds = call.timeout or self.timeout
        async with asyncio.timeout(seconds):  # a busy provider may keep a connection alive for minutes
            raw = await self._api.send("POST", "chat/completions", json=body, stream=is_streamed, timeout=seconds)
        async with aclosing(raw):
            if "html" in raw.headers.get("content-type", ""):
                raise self.failure(Fault.WRONG_ADDRESS, "a web page answered")
            if request.show:
                async with aclosing(pieces_of(raw)) as pieces:
                    async for piece in pieces:
                        yield (reply := wire.extended(reply, piece))
            elif (response := raw.json()).get("choices"):
                yield wire.extended(reply, response)
            elif "error" in response:  # some servers send one with the status 200
                raise ApiError(response["error"])


def visible_text(reply: AIMessageChunk, *, growing: bool = False) -> str:
    """Without the model's thinking, or anything that cannot be stored."""
    return wire.parts_of(reply, growing=growing).answer.replace("\0", "").encode(errors="ignore").decode().strip()


def _answer_in(reply: AIMessageChunk, habits: Habits, *, growing: bool = False) -> str:
    may_be_thinking = habits.unopened is not False if growing else habits.unopened and wire.is_cut_off(reply)
    return "" if may_be_thinking and not wire.parts_of(reply).has_thinking else visible_text(reply, growing=growing)


def _settle(charge: Charge, reply: AIMessage) -> None:
    usage = reply.usage_metadata
    if usage and 0 <= usage["input_tokens"] <= usage["total_tokens"] > 0:  # some servers send zeros
        charge.input_tokens, charge.output_tokens = usage["input_tokens"], usage["output_tokens"]
        charge.cached_tokens, charge.estimated = usage["input_token_details"]["cache_read"], False
    else:
        charge.output_tokens = _estimate([reply])


def _estimate(messages: Sequence[BaseMessage], tools: Sequence[dict[str, Any]] = ()) -> int:
    calls = [call for message in messages if isinstance(message, AIMessage) for call in message.tool_calls]
    texts = [*(message.text for message in messages), *map(json.dumps, [*tools, *calls])]
    return sum(len(text.encode(errors="ignore")) for text in texts) // _BYTES_PER_TOKEN
