"""The fake model API in a process of its own, so that its work is not counted as ours."""

import asyncio
import json
import multiprocessing
import re
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any

import uvloop

from tests.fakes.model_api import CRITIQUE, fake_model_api, meets, misses, replying

STRAY_REMARK = "I watched a football match on television last night."


@contextmanager
def scripted_model(delay: float) -> Iterator[str]:
    """The URL of a model that answers after `delay` seconds, and accepts anything but the stray remark."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_run, args=(theirs, delay), daemon=True)
    process.start()
    theirs.close()
    try:
        yield ours.recv()
    finally:
        ours.close()
        process.join()


def _run(parent: Connection, delay: float) -> None:
    uvloop.run(_serve(parent, delay))


async def _serve(parent: Connection, delay: float) -> None:
    async with fake_model_api() as api:
        api.delay = delay
        api.will_always("extract", {"facts": []})
        api.will_always("critique", CRITIQUE)
        api.will_always("assess", _verdict)
        api.will_always("speak", _scripted_line)
        parent.send(api.url)
        while not await asyncio.to_thread(parent.poll, 1):  # the pipe closes however the parent ends
            api.requests.clear()


def _scripted_line(prompt: str) -> str:
    return str(json.loads(re.findall(r'^The script has: (".*")$', prompt, re.MULTILINE)[0]))


def _verdict(prompt: str) -> dict[str, Any]:
    said = prompt.rpartition("The learner's message:")[2]
    verdict = misses("off_topic", intent="off_topic") if STRAY_REMARK in said else meets()
    return dict(replying(verdict)(prompt))
