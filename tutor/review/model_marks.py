"""The model's view of a drill answer that is in the learner's own words."""

from pydantic import BaseModel

from tutor.engines.model.client import Call, ModelClient, parse_json
from tutor.engines.model.templates import prompt
from tutor.engines.protocol import Tally
from tutor.lesson.state import Correction
from tutor.review.marks import Mark

_MARK = Call("mark", temperature=0, max_tokens=60)


class _Marking(BaseModel):
    same_meaning: bool
    correct: bool


async def mark_rewording(judge: ModelClient, correction: Correction, answer: str) -> Mark:
    asking = prompt("mark", correction=correction, answer=answer)
    found = await judge.ask(_MARK, asking, lambda reply: parse_json(reply, _Marking), Tally())
    if not found.same_meaning:
        return Mark.OTHER_MEANING
    return Mark.ALSO_RIGHT if found.correct else Mark.WRONG
