"""A model's opinion of one of the role's replies, for comparing providers."""

from pydantic import Field

from scenarios.schema import Scene
from scenarios.terms import Level
from tutor.engines.model.client import Call, ModelClient, parse_json
from tutor.engines.model.replies import Reply
from tutor.engines.model.templates import prompt
from tutor.engines.protocol import Tally

_RATE = Call("rate", temperature=0, max_tokens=30)


class Rating(Reply):
    score: int = Field(ge=1, le=5)


async def rate(judge: ModelClient, scene: Scene, level: Level, asked: str, said: str, reply: str) -> int:
    asking = prompt("rate", scene=scene, level=level, asked=asked, said=said, reply=reply)
    return (await judge.ask(_RATE, asking, lambda text: parse_json(text, Rating), Tally())).score
