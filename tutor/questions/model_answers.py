"""A model's answer to a language question, after a few rounds with its tools."""

import asyncio
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from langchain_core.messages import AIMessageChunk, BaseMessage, ToolMessage

from scenarios.terms import ErrorType, Language, Level
from tutor.engines.brake import current_brake
from tutor.engines.model.client import Call, ModelClient, visible_text
from tutor.engines.model.templates import prompt, with_memories
from tutor.engines.protocol import EngineError, Tally
from tutor.lesson.requests import Screen
from tutor.lesson.state import Correction
from tutor.questions.exchange import View
from tutor.questions.phrasebook import Phrase
from tutor.questions.toolbox import Offer, Toolbox
from tutor.resources.queues import time_limit
from tutor.text.decency import is_unfit

MAX_TOOL_ROUNDS = 3
MAX_CALLS_PER_ROUND = 4
MAX_ANSWER_CHARACTERS = 1800
ANSWER_SECONDS = 60

_ASK = Call("ask", temperature=0.3, max_tokens=500, wants_json=False)
_WITHDRAWAL = re.compile(r"\s*\[withdraw (\d{1,2})\]", re.IGNORECASE)


@dataclass(frozen=True)
class Question:
    text: str
    level: Level
    language: Language
    view: View
    phrases: Sequence[Phrase] = ()
    recalled: Sequence[str] = ()
    screen: Screen = field(default_factory=Screen)
    has_level: bool = True
    """Otherwise `level` is only a guess."""
    weak_points: Sequence[ErrorType] = ()
    commands: Mapping[str, str] = field(default_factory=dict)
    """What each does, by its name."""
    settings: Sequence[str] = ()
    beside_answer: bool = False
    also_done: Sequence[str] = ()
    """The other things that the message asked for."""

    @property
    def messages(self) -> list[BaseMessage]:
        return with_memories(prompt("ask", question=self, screen=self.screen), self.recalled)

    def conceded_in(self, written: str) -> list[Correction]:
        numbers = set(map(int, _WITHDRAWAL.findall(written)))
        return [each for number, each in enumerate(self.view.corrections, 1) if number in numbers]


def for_the_learner(written: str) -> str:
    return _WITHDRAWAL.sub("", written)


async def answer(
    model: ModelClient, question: Question, toolbox: Toolbox, show: Callable[[str], None], tally: Tally, seconds: float
) -> str:
    """`show` is given the answer as it grows. It has at least the `seconds` that a turn has. Raises EngineError."""
    async with current_brake().over_call():
        offer = await toolbox.offer()

    def show_if_fit(text: str) -> None:
        if not is_unfit(text):
            show(for_the_learner(text))

    messages, call = question.messages, replace(_ASK, tools=offer.described)
    try:
        async with time_limit(max(ANSWER_SECONDS, seconds)):
            for rounds_left in reversed(range(MAX_TOOL_ROUNDS + 1)):
                reply = await model.stream(replace(call, must_answer=not rounds_left), messages, show_if_fit, tally)
                if not (reply.tool_call_chunks and rounds_left):
                    break
                messages += [reply, *await _results(reply, offer)]
    except TimeoutError:
        raise EngineError("the model timed out") from None
    if reply.tool_call_chunks or not (text := visible_text(reply)):
        raise EngineError("the model gave no answer")
    if is_unfit(text):
        raise EngineError("the model's answer is unfit for a classroom")
    is_cut = len(text) > MAX_ANSWER_CHARACTERS or reply.response_metadata["finish_reason"] == "length"
    return f"{text[:MAX_ANSWER_CHARACTERS]}…" if is_cut else text


async def _results(reply: AIMessageChunk, offer: Offer) -> list[ToolMessage]:
    """From the arguments as they were written, since LangChain's parsed ones complete JSON that was cut off."""
    calls = reply.tool_call_chunks
    async with current_brake().over_call():
        running = (offer.call(call["name"] or "", call["args"] or "") for call in calls[:MAX_CALLS_PER_ROUND])
        results = await asyncio.gather(*running)
    results += [f"Error: at most {MAX_CALLS_PER_ROUND} calls are run at a time"] * (len(calls) - len(results))
    return [ToolMessage(result, tool_call_id=call["id"] or "") for call, result in zip(calls, results, strict=True)]
