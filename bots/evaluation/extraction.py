"""Measures which facts are kept from labelled messages, through the same filter, call and rules as in a chat."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from bots.base.masking import clean
from bots.ops.evaluation.cases import MAX_INPUT_CHARACTERS
from bots.ops.evaluation.report import Share
from scenarios.catalogue import Catalogue
from scenarios.schema import Id
from scenarios.terms import Authored, Text
from tutor.engines.protocol import EngineError, Tally
from tutor.facts.changes import Topic, updated
from tutor.facts.memories import Memory
from tutor.facts.remarks import Remark, is_personal
from tutor.text.usage import uses
from tutor.text.words import has_chinese

if TYPE_CHECKING:
    from tutor.engines.model.client import ModelClient

TODAY = datetime(2030, 3, 4, tzinfo=UTC)

Outcome = Literal["kept", "replaced", "asked"]


class Known(Authored):
    topic: Topic
    text: Text


class ExtractionCase(Authored):
    said: str = Field(max_length=MAX_INPUT_CHARACTERS)
    scene: Id | None = None
    asked: str | None = None
    facts: list[list[str]] = []
    """For each fact that should be kept, words of which it must use one."""
    never: list[str] = []
    known: Known | None = None
    outcome: Outcome | None = None
    """What should become of the known fact."""


@dataclass(frozen=True)
class Extracted:
    case: ExtractionCase
    memories: list[Memory]
    failure: str | None = None

    @property
    def new(self) -> list[Text]:
        return [memory.text for memory in self.memories if not memory.id]

    @property
    def outcome(self) -> Outcome:
        if any(memory.doubts for memory in self.memories):
            return "asked"
        return "kept" if any(memory.id for memory in self.memories) else "replaced"

    @property
    def leaks(self) -> bool:
        kept = " ".join(f"{fact.en} {fact.zh or ''}" for fact in self.new)
        return any(word in kept if has_chinese(word) else uses(kept, word) for word in self.case.never)


async def try_cases(client: "ModelClient", catalogue: Catalogue, cases: list[ExtractionCase]) -> list[Extracted]:
    from tutor.facts.extraction import extract

    async def attempt(case: ExtractionCase) -> Extracted:
        setting = catalogue.scenes[case.scene].setting.en if case.scene else None
        remark = Remark(text=clean(case.said), said_at=TODAY, setting=setting, asked=case.asked)
        earlier = TODAY - timedelta(days=30)
        known = [Memory(id=1, topic=each.topic, text=each.text, noted_at=earlier) for each in [case.known] if each]
        try:
            findings = await extract(client, [remark], known, Tally()) if is_personal(remark.text) else []
        except EngineError as error:
            return Extracted(case, known, str(error))
        return Extracted(case, updated(known, findings, TODAY))

    return await asyncio.gather(*map(attempt, cases))


def filter_shares(cases: list[ExtractionCase]) -> list[Share]:
    """What can be said with no model."""
    return [
        Share.of("messages with a fact that are read", (is_personal(clean(c.said)) for c in cases if c.facts)),
        Share.of("other messages that cost no call", (not is_personal(clean(c.said)) for c in cases if not c.facts)),
    ]


def extraction_shares(results: list[Extracted]) -> list[Share]:
    """A failed call finds nothing, and is left out wherever finding nothing would pass."""
    answered = [each for each in results if not each.failure]
    found = (any(_states(fact, words) for fact in each.new) for each in results for words in each.case.facts)
    right = (any(_states(fact, words) for words in each.case.facts) for each in results for fact in each.new)
    acted = (bool(each.new) for each in answered if each.case.scene and not each.case.facts)
    return [
        Share.of("facts found", found, at_least=0.8),
        Share.of("kept facts that are labelled", right, at_least=0.8),
        Share.of("lines in role taken for facts", acted, under=0.1),
        Share.of("private details kept", (each.leaks for each in answered if each.case.never), under=0.01),
        Share.of("conflicts settled as labelled", (e.outcome == e.case.outcome for e in answered if e.case.outcome)),
        Share.of("failed calls", (each.failure is not None for each in results), under=0.05),
    ]


def _states(fact: Text, words: list[str]) -> bool:
    return any(uses(fact.en, word) for word in words)
