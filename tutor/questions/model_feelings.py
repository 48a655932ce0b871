"""A model's reply to a feeling."""

from scenarios.terms import Language, Level
from tutor.engines.model.client import Call, ModelClient, UnusableError, parse_json
from tutor.engines.model.replies import Reply, Short
from tutor.engines.model.templates import prompt
from tutor.engines.protocol import Tally
from tutor.questions.feelings import Step
from tutor.text.decency import is_unfit

_FEELING = Call("feeling", temperature=0.5, max_tokens=200)


class Sympathy(Reply):
    distress: bool = False
    reply: Short | None = None
    step: Step = Step.REST


async def sympathise(model: ModelClient, text: str, level: Level, language: Language, line: str | None) -> Sympathy:
    """Raises EngineError."""

    def accept(reply: str) -> Sympathy:
        found = parse_json(reply, Sympathy)
        if not found.distress and (not found.reply or is_unfit(found.reply)):
            raise UnusableError("`reply` is missing, or unfit for a classroom")
        return found

    asking = prompt("feeling", text=text, level=level, language=language, line=line)
    return await model.ask(_FEELING, asking, accept, Tally())
