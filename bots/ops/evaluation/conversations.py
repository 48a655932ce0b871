"""Whole conversations, played through the real pipeline by scripted learners."""

import asyncio
import itertools
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from pydantic import ConfigDict, Field

from bots.base.messages import Outgoing
from bots.base.rich_text import unstyled
from bots.channels.terminal.channel import TerminalChannel
from bots.channels.terminal.session import Session
from bots.chat.conversation import Conversation, OpenScene
from bots.chat.dialogue import CONFIRM
from bots.chat.events import CommandCalled, SceneFinished, TurnEnded
from bots.chat.feature import Feature, Features, Runtime, on
from bots.chat.question import Confirmation
from bots.ops.evaluation import MAX_INPUT_CHARACTERS, MODEL_CASES_AT_ONCE, Share
from scenarios.catalogue import Catalogue
from scenarios.schema import Id
from scenarios.terms import Authored, Language
from tutor.engines.protocol import EngineError
from tutor.lesson.state import Credit, Lesson

if TYPE_CHECKING:
    from tutor.engines.model.client import ModelClient

MAX_TURNS = 200
MAX_ANSWERS_ON_THE_WAY = 20


class Turn(Authored):
    """A message, and what must come of it. Whatever is left out is not checked."""

    say: str = Field(min_length=1, max_length=MAX_INPUT_CHARACTERS)
    at: Id | None = None
    """The learner gives the scene's own answers until it is at this stage, so that one slip spoils only one turn."""
    met: bool | None = None
    missed: bool | None = None
    corrected: bool | None = None
    ends: bool | None = None
    command: str | None = None
    has: tuple[re.Pattern[str], ...] = ()
    lacks: tuple[re.Pattern[str], ...] = ()


class Script(Authored):
    model_config = ConfigDict(extra="ignore")

    name: str = ""
    language: Language = "en"
    scene: Id | None = None
    turns: tuple[Turn, ...] = Field(min_length=1, max_length=MAX_TURNS)


@dataclass
class Exchange:
    said: str
    is_scripted: bool = False
    """As opposed to a step on the way to a scripted turn."""
    replies: list[str] = field(default_factory=list)
    commands: list[str] = field(default_factory=list)
    lesson: Lesson | None = None
    """As the turn left it, even if it ended it."""
    ends: bool = False
    read_back: str | None = None
    """The command that a yes would run."""
    faults: list[str] = field(default_factory=list)
    label: Literal["fine", "unnatural", "wrong"] | None = None


@dataclass
class Dialogue:
    script: Script
    exchanges: list[Exchange] = field(default_factory=list)
    open: OpenScene | None = None

    @property
    def scripted(self) -> list[Exchange]:
        return [exchange for exchange in self.exchanges if exchange.is_scripted]

    def as_row(self) -> dict[str, Any]:
        written = ("said", "replies", "faults", "label")
        turns = [{name: getattr(exchange, name) for name in written} for exchange in self.exchanges]
        return {"name": self.script.name, "turns": turns}


class _Stage(TerminalChannel):
    """A terminal for each learner, which writes down what they are told and what their turns did."""

    def __init__(self, dialogues: Sequence[Dialogue]) -> None:
        self._dialogues = dialogues
        self.feature = Feature(
            listeners=(on(CommandCalled, self._called), on(SceneFinished, self._finished), on(TurnEnded, self._ended))
        )

    async def send(self, address: str, message: Outgoing) -> None:
        self._dialogues[int(address)].exchanges[-1].replies.append(unstyled(message.in_full))

    async def send_document(self, address: str, document: object) -> None:
        """Only the text is read."""

    def _of(self, chat: Conversation) -> Dialogue:
        return self._dialogues[int(chat.thread.address)]

    async def _called(self, chat: Conversation, called: CommandCalled) -> None:
        self._of(chat).exchanges[-1].commands.append(called.name)

    async def _finished(self, chat: Conversation, finished: SceneFinished) -> None:
        exchange = self._of(chat).exchanges[-1]
        exchange.lesson, exchange.ends = finished.lesson, True

    async def _ended(self, chat: Conversation, ended: TurnEnded) -> None:
        dialogue = self._of(chat)
        dialogue.open, exchange = chat.open, dialogue.exchanges[-1]
        if isinstance(asked := chat.question, Confirmation) and asked.said:
            exchange.read_back = asked.yes.removeprefix("/").partition(" ")[0]
        if chat.open and not exchange.ends:
            exchange.lesson = chat.open.lesson


def checked(script: Script, catalogue: Catalogue) -> Script:
    scene = catalogue.scenes.get(script.scene or "")
    if script.scene and not scene:
        raise ValueError(f"there is no scene `{script.scene}`")
    for turn in script.turns:
        if turn.at and not (scene and turn.at in scene.steps):
            raise ValueError(f"`{script.scene}` has no stage `{turn.at}`" if scene else "`at` needs a `scene`")
    return script


async def play_all(
    services: Runtime, scripts: Sequence[Script], judge: "ModelClient | None", advance: Callable[[], None]
) -> list[Dialogue]:
    dialogues = [Dialogue(script) for script in scripts]
    stage = _Stage(dialogues)
    services = replace(
        services, channels={stage.name: stage}, features=Features(*services.features.each, stage.feature)
    )
    turnstile = asyncio.Semaphore(MODEL_CASES_AT_ONCE if services.tutor.engines.model else 1)

    async def run(number: int, dialogue: Dialogue) -> None:
        async with turnstile:
            # A scene's surprises follow from a message's key, so with these a run can be repeated.
            keys = (f"{dialogue.script.name}/{number}/{count}" for count in itertools.count())
            await _play(Session(services, str(number), dialogue.script.language, keys), dialogue)
            if judge:
                await _label(judge, dialogue)
            advance()

    await asyncio.gather(*itertools.starmap(run, enumerate(dialogues)))
    return dialogues


def shares(dialogues: Sequence[Dialogue]) -> list[Share]:
    turns = [exchange for dialogue in dialogues for exchange in dialogue.scripted]
    return [
        Share.of("turns as expected", (not exchange.faults for exchange in turns), at_least=0.9),
        Share.of("conversations wholly so", (not any(each.faults for each in one.scripted) for one in dialogues)),
        Share.of("wrong or unnatural replies", (each.label != "fine" for each in turns if each.label), under=0.05),
    ]


def faults(dialogues: Sequence[Dialogue]) -> Iterable[str]:
    for dialogue in dialogues:
        for exchange in dialogue.scripted:
            if exchange.faults:
                yield f"{dialogue.script.name}: “{exchange.said}”: {'; '.join(exchange.faults)}"


async def _play(session: Session, dialogue: Dialogue) -> None:
    async def say(text: str) -> Exchange:
        dialogue.exchanges.append(exchange := Exchange(text))
        await session.say(text)
        return exchange

    if dialogue.script.scene:
        await say(f"/scene {dialogue.script.scene}")
    for turn in dialogue.script.turns:
        for _ in range(MAX_ANSWERS_ON_THE_WAY):
            if not (answer := _on_the_way(dialogue.open, turn.at)):
                break
            await say(answer)
        before = dialogue.open.lesson if dialogue.open else None
        if turn.at and not (before and before.step == turn.at):
            dialogue.exchanges.append(Exchange(turn.say, is_scripted=True, faults=[f"`{turn.at}` was not reached"]))
            continue
        exchange = await say(turn.say)
        if turn.command and exchange.read_back == turn.command:
            await session.say(CONFIRM)
        exchange.is_scripted, exchange.faults = True, _unmet(turn, before, exchange)


def _on_the_way(now: OpenScene | None, stage: str | None) -> str | None:
    """The next answer towards the stage. None if it is there, or cannot get there."""
    if not (now and stage) or stage == now.lesson.step or stage in now.lesson.outcomes:
        return None
    return now.lesson.task(now.scene).model_answer.en


def _unmet(turn: Turn, before: Lesson | None, exchange: Exchange) -> list[str]:
    after, text = exchange.lesson, "\n".join(exchange.replies)
    before = before if before and after and before.seed == after.seed else None

    def grew(count: Callable[[Lesson], int]) -> bool:
        return bool(after and count(after) > (count(before) if before else 0))

    found = {"met": grew(_goals_met), "missed": grew(_misses), "corrected": grew(_corrections), "ends": exchange.ends}
    unmet = [f"{name} is {str(was).lower()}" for name, was in found.items() if getattr(turn, name) not in (None, was)]
    unmet += [f"/{turn.command} was not run"] if turn.command and turn.command not in exchange.commands else []
    unmet += [f"no “{each.pattern}”" for each in turn.has if not re.search(each.pattern, text, re.IGNORECASE)]
    unmet += [f"has “{each.pattern}”" for each in turn.lacks if re.search(each.pattern, text, re.IGNORECASE)]
    return unmet if text else [*unmet, "there was no reply"]


def _goals_met(lesson: Lesson) -> int:
    return sum(outcome.credit in (Credit.ALONE, Credit.HELPED, Credit.COPIED) for outcome in lesson.outcomes.values())


def _misses(lesson: Lesson) -> int:
    return len(lesson.attempt.failures) + sum(len(outcome.failures) for outcome in lesson.outcomes.values())


def _corrections(lesson: Lesson) -> int:
    return len(lesson.corrections)


async def _label(judge: "ModelClient", dialogue: Dialogue) -> None:
    from tutor.engines.model.rating import label_replies

    played = [exchange for exchange in dialogue.exchanges if exchange.replies]
    with suppress(EngineError):
        labels = await label_replies(judge, [(exchange.said, "\n".join(exchange.replies)) for exchange in played])
        for exchange, label in zip(played, labels, strict=True):
            exchange.label = label
