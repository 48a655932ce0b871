"""Learners who each play the bakery scene once, with every message delivered twice."""

import asyncio
import itertools
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from time import monotonic
from typing import Any

import aiohttp

from benchmarks.faults.outside import PATIENCE, Outside
from tests.fakes.server import Changes
from tests.support.bakery import ANSWERS

SCRIPT = {
    "/scene bakery": "Which bread would you like today?",
    ANSWERS[0]: "Shall I slice it for you?",
    ANSWERS[1]: "Would you like a cake as well?",
    ANSWERS[2]: "How would you like to pay?",
    ANSWERS[3]: "🏁",
}
"""Each message, and what only its reply holds."""
HASTY_SHARE = 0.2
"""Of messages, those that are followed by the next before their reply has come."""
RESEND_SECONDS = 1

_SIGN_OF_A_REPLY = re.compile("|".join(map(re.escape, SCRIPT.values())))


class Chat(ABC):
    def __init__(self, fake: Any, address: Any) -> None:
        self.fake = fake
        self.address = address
        self.written = 0

    @property
    def texts(self) -> list[str]:
        return self.fake.texts(self.address)

    @property
    def replies(self) -> list[str]:
        """As they arrived, repeats included."""
        return _SIGN_OF_A_REPLY.findall("\n".join(self.texts))

    async def deliver(self, message: dict[str, Any]) -> None:
        """Until it is acknowledged."""
        async with asyncio.timeout(PATIENCE):
            while True:
                with suppress(aiohttp.ClientError, TimeoutError):
                    if await self._post(message) == 200:
                        return
                await asyncio.sleep(RESEND_SECONDS)

    @abstractmethod
    def write(self, text: str) -> dict[str, Any]: ...

    @abstractmethod
    async def _post(self, message: dict[str, Any]) -> int: ...


class TelegramChat(Chat):
    def write(self, text: str) -> dict[str, Any]:
        return self.fake.message(self.address, text=text)

    async def _post(self, message: dict[str, Any]) -> int:
        return await self.fake.push(message)


class WeChatChat(Chat):
    def write(self, text: str) -> dict[str, Any]:
        self.fake.grant(message := self.fake.message(self.address, Content=text))
        return message

    async def _post(self, message: dict[str, Any]) -> int:
        return (await self.fake.post(*self.fake.request(message)))[0]


class Crowd:
    def __init__(self, outside: Outside, seed: int) -> None:
        self.chats: list[Chat] = []
        self.waits: list[float] = []
        """For each reply that was waited for, in seconds."""
        self.written = 0
        self.is_leaving = False
        self._seed = seed
        self._changes = Changes()
        self._arrivals = _newcomers(outside)

    async def play(self, at_once: int) -> None:
        """A newcomer takes the place of each learner who finishes, until the crowd is leaving."""

        async def one_after_another() -> None:
            while not self.is_leaving:
                self.chats.append(chat := next(self._arrivals))
                with suppress(TimeoutError):  # the chat is stuck, which the audit will show
                    await self._play_scene(chat, Random(f"{self._seed}:{chat.address}"))

        await asyncio.gather(*(one_after_another() for _ in range(at_once)))

    async def takes_turns(self, count: int) -> None:
        target = self.written + count
        while (so_far := self.written) < target:
            await self._changes.until(lambda: self.written > so_far, 2 * PATIENCE)

    async def _play_scene(self, chat: Chat, random: Random) -> None:
        late_repeats = []
        for text, reply in SCRIPT.items():
            message, began = chat.write(text), monotonic()
            chat.written += 1
            if random.random() < 0.5:
                await asyncio.gather(chat.deliver(message), chat.deliver(message))
            else:
                await chat.deliver(message)
                late_repeats.append(message)
            self.written += 1
            self._changes.announce()
            if random.random() >= HASTY_SHARE or chat.written == len(SCRIPT):
                await chat.fake.changes.until(lambda reply=reply: reply in chat.replies, PATIENCE)
                self.waits.append(monotonic() - began)
            while late_repeats and (random.random() < 0.5 or chat.written == len(SCRIPT)):
                await chat.deliver(late_repeats.pop(0))


def _newcomers(outside: Outside) -> Iterator[Chat]:
    for number in itertools.count(1):
        yield TelegramChat(outside.telegram, number)
        yield WeChatChat(outside.wechat, f"oFollower-{number}")
