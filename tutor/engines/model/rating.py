"""A model's opinion of the tutor's replies, for comparing providers."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from scenarios.schema import Scene
from scenarios.terms import Level
from tutor.engines.model.client import Call, ModelClient, UnusableError, parse_json
from tutor.engines.model.replies import Reply
from tutor.engines.model.templates import prompt
from tutor.engines.protocol import Tally

_RATE = Call("rate", temperature=0, max_tokens=30)
_LABEL = Call("label", temperature=0, max_tokens=1500)

Label = Literal["fine", "unnatural", "wrong"]


class Rating(Reply):
    score: int = Field(ge=1, le=5)


class Labels(Reply):
    labels: list[Label]


async def rate(judge: ModelClient, scene: Scene, level: Level, asked: str, said: str, reply: str) -> int:
    asking = prompt("rate", scene=scene, level=level, asked=asked, said=said, reply=reply)
    return (await judge.ask(_RATE, asking, lambda text: parse_json(text, Rating), Tally())).score


async def label_replies(judge: ModelClient, exchanges: Sequence[tuple[str, str]]) -> list[Label]:
    """One for each message of a conversation and its reply."""

    def accept(text: str) -> list[Label]:
        if len(labels := parse_json(text, Labels).labels) != len(exchanges):
            raise UnusableError(f"it must have {len(exchanges)} labels")
        return labels

    return await judge.ask(_LABEL, prompt("label", exchanges=exchanges), accept, Tally())
