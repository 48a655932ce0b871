"""An OpenAI-compatible server that refuses what the real ones refuse, and answers from a script."""

import asyncio
import json
import re
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from aiohttp import web

from tests.fakes.model_quirks import SIGNATURE, SWITCHES, Quirk, refusal_of, thinking_for
from tests.fakes.server import Changes, serving

KEY = "fake-key-for-tests"
MODELS = {"speaker", "judge", "school-prod"}
_FIELDS = {
    "model",
    "messages",
    "temperature",
    "max_tokens",
    "response_format",
    "stream",
    "stream_options",
    "tools",
    "tool_choice",
    "max_completion_tokens",
    *SWITCHES,
}
_USAGE = {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100}
_PURPOSES = {
    "You assess": "assess",
    "You sort": "understand",
    "You weigh": "alarm",
    "You tell an answer": "addressee",
    "You invigilate": "invigilate",
    "You check": "assess",
    "You play": "speak",
    "You chat": "talk",
    "A learner": "explain",
    "You watched": "critique",
    "You are a speaking examiner": "listen",
    "You mark a mock": "examine",
    "You review": "rate",
    "You write one entry": "word",
    "You answer a learner's question": "ask",
    "A learner of English, who may be a child, has told": "feeling",
    "You are being checked": "probe",
    "You note": "extract",
    "You write role-play scenes": "draft",
}
CRITIQUE = {"structure": "Clear.", "specifics": "Few.", "tone": "Good.", "weakest": 1, "rewritten": "Better."}


@dataclass
class Status:
    code: int
    kind: str = "invalid_request_error"
    retry_after: int | None = None
    message: str = "Planned failure"


@dataclass
class Body:
    """A whole response, however broken."""

    text: str


@dataclass
class Refusal:
    pass


@dataclass
class Held:
    """A reply that waits until the test releases it."""

    reply: object
    release: asyncio.Event


class Pieces:
    """A streamed reply. It waits at a piece that is an event, and the connection ends at None."""

    def __init__(self, *pieces, finish="stop"):
        self.pieces, self.finish = pieces, finish


class Calls:
    """A streamed reply that calls tools, each given as a name and its arguments."""

    def __init__(self, *calls):
        self.calls = calls


def meets(**more):
    return {"intent": "answer", "met": True} | more


def misses(failure="incomplete", **more):
    return {"intent": "answer", "met": False, "failure": failure} | more


def chats(ask="What else?", **more):
    return {"intent": "answer", "ask": ask, "starter": "I ...", "example": "I like tea."} | more


def follows_the_script(prompt):
    """A line that the guard accepts, and that no scene has."""
    scripted = json.loads(re.search(r'^The script has: (".*")$', prompt, re.MULTILINE)[1])
    return "Well then. " + re.split(r"(?<=[.!?]) ", scripted)[-1]


def replying(verdict, line="Well then. Let us go on."):
    """A verdict in a role-play, with a line for the way that the prompt gives for it."""

    def reply(prompt):
        way = re.search(r"^- met: ([^,\n]+)", prompt, re.MULTILINE)
        return verdict | ({"next": way[1] if verdict["met"] else "stay", "line": line} if way else {})

    return reply


class FakeModelApi:
    def __init__(self):
        self.url = None
        self.changes = Changes()
        self.requests = defaultdict(list)
        self.faults = []
        self.quirks = set()
        self.wasted = []
        """The requests that a quirk refused, or that thinking used up."""
        self.outage = None
        """A Status that answers every request."""
        self.delay = 0
        self.usage = _USAGE
        self.hang_ups = 0
        self._scripts = defaultdict(list)
        self._standing = {"probe": "OK", "alarm": {"distress": True}, "understand": {"request": None}}
        self._standing["addressee"] = {"intent": "answer"}
        self._purposes = dict(_PURPOSES)

    def recognise(self, purpose, opening):
        """Files the requests whose prompt begins with `opening` under `purpose`. The longest opening wins."""
        self._purposes[opening] = purpose

    def will(self, purpose, *replies):
        """A reply is text, a dict for JSON, a function of the prompt, or one of the classes above."""
        self._scripts[purpose] += replies

    def will_always(self, purpose, reply):
        self._standing[purpose] = reply

    def agree_with_everything(self):
        self.will_always("assess", meets())
        self.will_always("speak", follows_the_script)
        self.will_always("talk", chats())

    def purpose_of(self, body):
        return self._purposes[max(filter(body["messages"][0]["content"].startswith, self._purposes), key=len)]

    def prompts(self, purpose):
        return ["\n".join(message["content"] or "" for message in body["messages"]) for body in self.requests[purpose]]

    async def handle(self, request):
        try:
            return await self._answer(request)
        except asyncio.CancelledError:
            self.hang_ups += 1
            self.changes.announce()
            raise

    async def list_models(self, request):
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            return _error(401, "Incorrect API key provided")
        return web.json_response({"object": "list", "data": [{"id": name} for name in (*MODELS, "embedding")]})

    async def _answer(self, request):
        body = await request.json()
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            return _error(401, "Incorrect API key provided")
        if body["model"] not in MODELS:
            return _error(404, "The model does not exist")
        if fault := _fault_in(body):
            self.faults.append(fault)
            return _error(400, fault)
        if self.outage:
            return _response(self.outage)
        purpose, thinking = self.purpose_of(body), thinking_for(body, self.quirks)
        if refusal := refusal_of(body, self.quirks):
            self.wasted.append(body)
            return _error(400, refusal)
        if thinking.tokens >= body.get("max_tokens", body.get("max_completion_tokens")):
            self.wasted.append(body)
            return await self._reply(request, body, Pieces(finish="length"), replace(thinking, closing=""))
        self.requests[purpose].append(body)
        self.changes.announce()
        if not self._scripts[purpose] and purpose not in self._standing:
            self.faults.append(f"the script for {purpose} ran out")
            return _error(500, "no script")
        reply = self._scripts[purpose].pop(0) if self._scripts[purpose] else self._standing[purpose]
        await asyncio.sleep(self.delay)
        if isinstance(reply, Held):
            await reply.release.wait()
            reply = reply.reply
        reply = reply(body["messages"][1]["content"]) if callable(reply) else reply
        return await self._reply(request, body, reply, thinking)

    async def _reply(self, request, body, reply, thinking):
        if isinstance(reply, Status | Body):
            return _response(reply)
        deltas, finish = _deltas(reply, signed=Quirk.WANTS_SIGNATURES in self.quirks)
        deltas = [*_thought(thinking), *deltas]
        usage = self.usage | {"total_tokens": self.usage["total_tokens"] + thinking.tokens}
        if body.get("stream"):
            return await _stream(request, deltas, finish, body.get("stream_options", {}).get("include_usage") and usage)
        return _completion(deltas, finish, usage)


def _fault_in(body):
    wanted = body.get("response_format", {}).get("type")
    if unknown := body.keys() - _FIELDS:
        return f"Unrecognized request argument: {unknown}"
    if fault := _fault_in_messages(body["messages"]) or _fault_in_tools(body):
        return fault
    if "stream_options" in body and not body.get("stream"):
        return "'stream_options' is only allowed when 'stream' is enabled"
    if not 0 <= body.get("temperature", 1) <= 2:
        return "Invalid temperature"
    if wanted not in (None, "json_object"):
        return "This response_format type is unavailable"
    if wanted and not any("json" in each["content"].lower() for each in body["messages"]):
        return "'messages' must contain the word 'json' to use 'json_object'"
    return None


def _fault_in_messages(messages):
    unanswered = []
    for each in messages:
        if each["role"] not in ("system", "user", "assistant", "tool") or not (each["content"] or "tool_calls" in each):
            return "Invalid message"
        if each["role"] == "tool":
            if each["tool_call_id"] not in unanswered:
                return "A tool message must answer a preceding tool call"
            unanswered.remove(each["tool_call_id"])
        elif unanswered:
            break
        else:
            unanswered = [call["id"] for call in each.get("tool_calls", ())]
    if unanswered:
        return "Every tool call must be answered by a tool message"
    return None if messages[-1]["role"] in ("user", "tool") else "The last message must be the user's or a tool's"


def _fault_in_tools(body):
    if "tools" not in body:
        return "'tool_choice' is only allowed when 'tools' are specified" if "tool_choice" in body else None
    names = [tool["function"]["name"] for tool in body["tools"]]
    if not names or len(set(names)) < len(names) or not all(re.fullmatch(r"[\w-]{1,64}", n, re.ASCII) for n in names):
        return "Invalid tools"
    return None


def _error(code, message, kind="invalid_request_error", retry_after=None):
    headers = {"Retry-After": str(retry_after)} if retry_after else {}
    return web.json_response({"error": {"message": message, "type": kind}}, status=code, headers=headers)


def _response(reply):
    if isinstance(reply, Status):
        return _error(reply.code, reply.message, reply.kind, reply.retry_after)
    return web.Response(text=reply.text, content_type="application/json")


def _completion(deltas, finish, usage):
    fields = {field for delta in deltas for field in delta}
    message = {"content": None} | {field: "".join(delta.get(field, "") for delta in deltas) for field in fields}
    choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant"} | message}
    completion = {"id": "1", "object": "chat.completion", "created": 0, "model": "fake"}
    return web.json_response(completion | {"choices": [choice], "usage": usage})


def _thought(thinking):
    """In pieces that split its tags."""
    written = re.findall(r"(?s).{1,3}", thinking.opening + thinking.closing)
    apart = re.findall(r"(?s).{1,9}", thinking.apart or "")
    return [*({"reasoning_content": piece} for piece in apart), *({"content": piece} for piece in written)]


async def _stream(request, deltas, finish, usage):
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)

    async def send(**fields):
        chunk = {"id": "1", "object": "chat.completion.chunk", "created": 0, "model": "fake"} | fields
        await response.write(f"data: {json.dumps(chunk)}\n\n".encode())

    for delta in [{"role": "assistant"}, *deltas]:
        if delta is None:
            return response
        if isinstance(delta, asyncio.Event):
            await delta.wait()
        else:
            await send(choices=[{"index": 0, "delta": delta, "finish_reason": None}])
    await send(choices=[{"index": 0, "delta": {}, "finish_reason": finish}])
    if usage:
        await send(choices=[], usage=usage)
    await response.write(b"data: [DONE]\n\n")
    return response


def _deltas(reply, *, signed):
    if isinstance(reply, Refusal):
        return [{"refusal": "I can't help with that."}], "stop"
    if not isinstance(reply, Calls):
        if not isinstance(reply, Pieces):
            reply = Pieces(*re.findall(r"\s*\S+|\s+", reply) if isinstance(reply, str) else [json.dumps(reply)])
        return [{"content": piece} if isinstance(piece, str) else piece for piece in reply.pieces], reply.finish
    parts = []
    for index, (name, arguments) in enumerate(reply.calls):
        written = arguments if isinstance(arguments, str) else json.dumps(arguments)
        opening = {"id": f"call_{index}", "type": "function", "function": {"name": name, "arguments": written[:5]}}
        opening |= {"extra_content": SIGNATURE} if signed and not index else {}
        parts += [{"index": index} | opening, {"index": index, "function": {"arguments": written[5:]}}]
    return [{"tool_calls": [part]} for part in parts], "tool_calls"


@asynccontextmanager
async def fake_model_api():
    api = FakeModelApi()
    async with serving([web.post("/v1/chat/completions", api.handle), web.get("/v1/models", api.list_models)]) as root:
        api.url = f"{root}/v1"
        yield api
    assert not api.faults
