"""An OpenAI-compatible server that refuses what the real ones refuse, and answers from a script."""

import asyncio
import json
import re
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import web

from tests.fakes.server import Changes, serving

KEY = "fake-key-for-tests"
MODELS = {"speaker", "judge"}
_FIELDS = {"model", "messages", "temperature", "max_tokens", "response_format", "stream"}
_PURPOSES = {
    "You assess": "assess",
    "You check": "assess",
    "You play": "speak",
    "A learner": "explain",
    "You watched": "critique",
    "You review": "rate",
}


@dataclass
class Status:
    code: int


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


def meets(**more):
    return {"intent": "answer", "met": True} | more


def misses(failure="incomplete", **more):
    return {"intent": "answer", "met": False, "failure": failure} | more


def follows_the_script(prompt):
    """A line that the guard accepts, and that no scene has."""
    scripted = json.loads(re.search(r'^The script has: (".*")$', prompt, re.MULTILINE)[1])
    return "Well then. " + re.split(r"(?<=[.!?]) ", scripted)[-1]


class FakeModelApi:
    def __init__(self):
        self.url = None
        self.changes = Changes()
        self.requests = defaultdict(list)
        self.faults = []
        self.delay = 0
        self._scripts = defaultdict(list)
        self._standing = {}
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

    def prompts(self, purpose):
        return ["\n".join(message["content"] for message in body["messages"]) for body in self.requests[purpose]]

    async def handle(self, request):
        body = await request.json()
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            return _error(401, "Incorrect API key provided")
        if body["model"] not in MODELS:
            return _error(404, "The model does not exist")
        if fault := _fault_in(body):
            self.faults.append(fault)
            return _error(400, fault)
        purpose = self._purposes[max(filter(body["messages"][0]["content"].startswith, self._purposes), key=len)]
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
        return _response(reply(body["messages"][1]["content"]) if callable(reply) else reply)


def _fault_in(body):
    wanted = body.get("response_format", {}).get("type")
    if unknown := body.keys() - _FIELDS:
        return f"Unrecognized request argument: {unknown}"
    if not all(each["role"] in ("system", "user", "assistant") and each["content"] for each in body["messages"]):
        return "Invalid message"
    if body["messages"][-1]["role"] != "user":
        return "The last message must be the user's"
    if not 0 <= body.get("temperature", 1) <= 2:
        return "Invalid temperature"
    if wanted not in (None, "json_object"):
        return "This response_format type is unavailable"
    if wanted and not any("json" in each["content"].lower() for each in body["messages"]):
        return "'messages' must contain the word 'json' to use 'json_object'"
    return None


def _error(code, message):
    return web.json_response({"error": {"message": message, "type": "invalid_request_error"}}, status=code)


def _response(reply):
    if isinstance(reply, Status):
        return _error(reply.code, "Planned failure")
    if isinstance(reply, Body):
        return web.Response(text=reply.text, content_type="application/json")
    if isinstance(reply, Refusal):
        message = {"content": None, "refusal": "I can't help with that."}
    else:
        message = {"content": reply if isinstance(reply, str) else json.dumps(reply)}
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant"} | message}
    usage = {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100}
    completion = {"id": "1", "object": "chat.completion", "created": 0, "model": "fake"}
    return web.json_response(completion | {"choices": [choice], "usage": usage})


@asynccontextmanager
async def fake_model_api():
    api = FakeModelApi()
    async with serving([web.post("/v1/chat/completions", api.handle)]) as root:
        api.url = f"{root}/v1"
        yield api
    assert not api.faults
