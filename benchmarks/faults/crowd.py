"""Teachers who set the bakery scene as homework, and learners who each play it once."""

import asyncio
import itertools
import re
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random
from typing import NamedTuple

from benchmarks.faults.chats import Chat, PassiveChat, PolledChat, TelegramChat, WeChatChat
from benchmarks.faults.outside import Outside
from benchmarks.faults.screens import A_PICTURE, PATIENCE, Medium
from benchmarks.faults.script import OPENING, PLAY, SLICING, note_of

SPEAKING_SHARE = 0.25
PUPILS_SHARE = 0.35
NAMES = ("Wang Fang", "Li Jun", "Zhao Min", "Chen Bo")
"""Of each class."""
ROBOT_EVERY = 3
"""One class in so many posts to a WeCom robot as well as to its Telegram group."""
TIMED_CLASSES_AT_ONCE = 3
NOTICE = timedelta(seconds=75)
"""The least time from choosing when work is to go, until it goes. Faults may hold up the choice for most of that."""


class Way(NamedTuple):
    """All who play one way must be judged alike."""

    on_wechat: bool
    speaks: bool
    is_pupil: bool


@dataclass(frozen=True)
class Learner:
    chat: Chat
    way: Way


@dataclass(frozen=True)
class Class:
    teacher: Chat
    groups: list[str]


class Crowd:
    def __init__(self, outside: Outside, seed: int, *, is_polled: bool) -> None:
        self.chats: list[Chat] = []
        self.learners: list[Learner] = []
        self.classes: list[Class] = []
        self.is_leaving = False
        self._outside = outside
        self._random = Random(seed)
        self._kinds = (PolledChat, PassiveChat) if is_polled else (TelegramChat, WeChatChat)
        self._places: deque[tuple[str, str]] = deque()
        """The code and name for each pupil who is yet to come."""
        self._is_disturbed = False

    @property
    def written(self) -> int:
        return sum(each.written for each in self.chats)

    async def play_undisturbed(self) -> None:
        """Once in each way."""
        await self._teach(is_timed=False)
        await asyncio.gather(*(self._learn(Way(*way)) for way in itertools.product((False, True), repeat=3)))

    async def play(self, at_once: int, turns: int) -> None:
        """A newcomer takes the place of each person who finishes, until the crowd is leaving."""
        self._is_disturbed = True
        timed = (self._timed_classes(until_turn=turns * 3 // 4) for _ in range(TIMED_CLASSES_AT_ONCE))
        await asyncio.gather(*(self._learners() for _ in range(at_once)), self._classes(), self._classes(), *timed)

    async def takes_turns(self, count: int) -> None:
        target = self.written + count
        async with asyncio.timeout(2 * PATIENCE):
            while self.written < target:  # noqa: ASYNC110
                await asyncio.sleep(0.2)

    async def _learners(self) -> None:
        while not self.is_leaving:
            on_wechat, speaks, is_pupil = (self._random.random() < each for each in (0.5, SPEAKING_SHARE, PUPILS_SHARE))
            with suppress(TimeoutError):  # the chat is stuck, which the audit will show
                await self._learn(Way(on_wechat, speaks, is_pupil and bool(self._places)))

    async def _classes(self) -> None:
        while not self.is_leaving:
            with suppress(TimeoutError):
                await (asyncio.sleep(0.5) if len(self._places) > len(NAMES) else self._teach(is_timed=False))

    async def _timed_classes(self, until_turn: int) -> None:
        while self.written < until_turn:
            with suppress(TimeoutError):
                await self._teach(is_timed=True)

    def _newcomer(self, *, on_wechat: bool) -> Chat:
        number = len(self.chats) + 1
        random = Random(self._random.random()) if self._is_disturbed else None
        self.chats.append(self._kinds[on_wechat](self._outside, f"oFollower-{number}" if on_wechat else number, random))
        return self.chats[-1]

    async def _learn(self, way: Way) -> None:
        """One answer has an error and one follows a hint, so that there is something to judge."""
        chat = self._newcomer(on_wechat=way.on_wechat)
        self.learners.append(Learner(chat, way))
        may_hurry = not (way.speaks and chat.loses_late_voice)
        if way.is_pupil:
            code, name = self._places.popleft()
            # A spoken turn may use all of WeChat's sends, and then the card rightly waits for their next message.
            gets_a_card = chat.gets_media and not (way.on_wechat and way.speaks)
            chat.screen.expected[Medium.PICTURE] += [A_PICTURE] * gets_a_card
            await chat.says(code if way.on_wechat else f"/start {code}", ["🎉"], may_hurry=may_hurry)
            await chat.says(name, [name, *OPENING], may_hurry=may_hurry)
        else:
            await chat.says("/scene bakery", OPENING, may_hurry=may_hurry)
        for answer in PLAY:
            if answer is SLICING:
                await chat.says("/hint", ["💡"], may_hurry=may_hurry)
            signs = *[f"“{answer.text}”"] * way.speaks, *answer.before, answer.line, *answer.after
            chat.screen.expected[Medium.VOICE] += [answer.line] * (way.speaks and chat.gets_media)
            await chat.says(note_of(answer) if way.speaks else answer.text, signs, may_hurry=may_hurry)
        await chat.leaves()

    async def _teach(self, *, is_timed: bool) -> None:
        """The pupils get their code from the group's post."""
        teacher, telegram, wecom = self._newcomer(on_wechat=False), self._outside.telegram, self._outside.wecom
        group, robots = telegram.group(), [wecom.robot()] if len(self.classes) % ROBOT_EVERY == 0 else []
        self.classes.append(Class(teacher, addresses := [str(group), *robots]))
        screens = [self._outside.screens[each] for each in addresses]
        for screen, invitation in zip(screens, ("📣", A_PICTURE), strict=False):
            screen.expected[Medium.POST] += ["👋", invitation]
        await teacher.says("/class new Evening", ["🎓"])
        await teacher.says("A2", ["When shall I send"])
        await teacher.says(_daily(datetime.now(UTC) + timedelta(hours=12)), ["is ready"])
        teacher.screen.expected[Medium.TEXT].append("is linked")
        await teacher.hand_over(telegram.group_message(group, teacher.address, text="/link"))
        await teacher.reads()
        for robot in robots:
            await teacher.says(f"/class robot {wecom.webhook(robot)}", ["The robot will post"])
        if is_timed:
            due = datetime.now(UTC) + NOTICE + timedelta(minutes=1)
            await teacher.says(f"/class time {_daily(due)}", [f"⏰ {due:%H:%M}"])
            await asyncio.sleep(NOTICE.total_seconds())
        else:
            await teacher.says("/class send bakery", ["📣"])
        await teacher.leaves()
        for screen in screens:
            await screen.until_shown(Medium.POST)
        code = re.findall(r"send ([A-Z]+) to", screens[0].texts[-1])[0]
        self._places += [(code, name) for name in NAMES]


def _daily(moment: datetime) -> str:
    return f"{moment:%I:%M%p} every day UTC"
