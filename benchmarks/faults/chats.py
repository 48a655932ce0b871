"""One person's side of a chat, on each of the ways by which a platform hands over a message."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from time import monotonic
from typing import Any

import aiohttp

from benchmarks.faults.outside import Outside
from benchmarks.faults.screens import PATIENCE, Medium

HASTY_SHARE = 0.2
"""Of messages, those that are followed by the next before their reply has come."""
LOST_RESPONSE_SHARE = 0.3
RESEND_SECONDS = 1

Message = dict[str, Any]


class Chat(ABC):
    """An undisturbed one has no `random`: it waits for each reply, and each of its messages is delivered once."""

    gets_media = True
    loses_late_voice = False

    def __init__(self, outside: Outside, address: Any, random: Random | None) -> None:
        self.outside = outside
        self.address = address
        self.screen = outside.screens[str(address)]
        self.random = random
        self.written = 0
        self.waits: list[float] = []
        """For each reply that was waited for, in seconds."""
        self._late_repeats: list[Message] = []

    async def says(self, content: str | bytes, signs: Sequence[str], *, may_hurry: bool = False) -> None:
        """Text or a voice note, with the signs of its replies."""
        self.screen.expected[Medium.TEXT] += signs
        self.written += 1
        began = monotonic()
        await self.hand_over(self.write(content))
        if not (may_hurry and self.chance(HASTY_SHARE)):
            await self.reads()
            self.waits.append(monotonic() - began)
        while self._late_repeats and self.chance(0.5):
            await self.deliver(self._late_repeats.pop(0))

    async def reads(self) -> None:
        await self.screen.until_shown(Medium.TEXT, *[Medium.VOICE] * self.loses_late_voice)

    async def leaves(self) -> None:
        while self._late_repeats:
            await self.deliver(self._late_repeats.pop(0))
        await self.screen.until_shown(*Medium)

    async def hand_over(self, message: Message) -> None:
        """Twice: both at once, or the second some time later."""
        if self.chance(0.5):
            await asyncio.gather(self.deliver(message), self.deliver(message))
        else:
            await self.deliver(message)
            self._late_repeats += [message] if self.random else []

    async def deliver(self, message: Message) -> str:
        """Until it is acknowledged. Returns the response's body."""
        async with asyncio.timeout(PATIENCE):
            while True:
                with suppress(aiohttp.ClientError, TimeoutError):
                    status, body = await self.post(message)
                    if status == 200:
                        return body
                await asyncio.sleep(RESEND_SECONDS)

    def chance(self, share: float) -> bool:
        return self.random is not None and self.random.random() < share

    @abstractmethod
    def write(self, content: str | bytes) -> Message: ...

    @abstractmethod
    async def post(self, message: Message) -> tuple[int, str]: ...


class TelegramChat(Chat):
    def write(self, content: str | bytes) -> Message:
        fake = self.outside.telegram
        return (
            fake.message(self.address, text=content) if isinstance(content, str) else fake.voice(self.address, content)
        )

    async def post(self, message: Message) -> tuple[int, str]:
        return await self.outside.telegram.push(message), ""


class PolledChat(TelegramChat):
    async def hand_over(self, message: Message) -> None:
        """It is fetched again for as long as it is not confirmed."""
        await self.outside.telegram.push(message)


class WeChatChat(Chat):
    loses_late_voice = True
    """With few sends to spend, the product drops a spoken line once the learner has moved on."""

    def write(self, content: str | bytes) -> Message:
        fake = self.outside.wechat
        is_text = isinstance(content, str)
        fake.grant(
            message := fake.message(self.address, Content=content) if is_text else fake.voice(self.address, content)
        )
        return message

    async def post(self, message: Message) -> tuple[int, str]:
        return await self.outside.wechat.post(*self.outside.wechat.request(message))


class PassiveChat(WeChatChat):
    gets_media = False

    async def hand_over(self, message: Message) -> None:
        """Some first responses are lost on the way. The learner sends /more for an answer that did not come in one."""
        if self.chance(LOST_RESPONSE_SHARE):
            with suppress(aiohttp.ClientError, TimeoutError):
                await self.post(message)
        async with asyncio.timeout(PATIENCE):
            await self._exchange(message)
            while not self.screen.has_all(Medium.TEXT):
                await asyncio.sleep(3 * RESEND_SECONDS)
                await self._exchange(self.write("/more"))

    async def _exchange(self, message: Message) -> None:
        if (body := await self.deliver(message)) != "success":
            self.screen.show(Medium.TEXT, self.outside.wechat.read_reply(body, self.address)["text"]["content"])
