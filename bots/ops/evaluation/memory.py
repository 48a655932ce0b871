"""`scenetalk eval-memory`: runs cases of extraction and recall, and reports."""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Literal, Self

from pydantic import Field, model_validator
from rich.console import Console, Group
from rich.table import Table

from bots.base.masking import clean
from bots.base.settings import Settings
from bots.chat.brief import scene_query
from bots.ops.evaluation import MAX_INPUT_CHARACTERS, MODEL_CASES_AT_ONCE, SHIPPED_CASES, Share, read_lines
from bots.ops.parts import build_catalogue, model_client
from scenarios.catalogue import Catalogue
from scenarios.schema import Id
from scenarios.terms import Authored, Text, fold
from tutor.engines.protocol import EngineError, Tally
from tutor.facts.changes import Topic, updated
from tutor.facts.memories import Memory
from tutor.facts.recall import MOST_RECALLED, WEIGHTS, rank, similarities
from tutor.facts.remarks import Remark, is_personal
from tutor.text.usage import uses
from tutor.text.words import has_chinese

if TYPE_CHECKING:
    from tutor.engines.model.client import ModelClient


_DEFAULT_FILES = [SHIPPED_CASES / "memory" / name for name in ("extraction.jsonl", "recall.jsonl")]
"""Not the cases that recall's weights were tuned on."""
TODAY = datetime(2030, 3, 4, tzinfo=UTC)

Outcome = Literal["kept", "replaced", "asked"]

Search = Callable[[str, Sequence[Memory]], list[Memory]]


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


class Remembered(Authored):
    text: Text
    keys: tuple[str, ...] = ()
    days_ago: int = Field(0, ge=0, le=36_500)


class Query(Authored):
    """A question to the coach, or a scene that is starting."""

    question: str = ""
    scene: Id | None = None
    relevant: set[str] = set()


class RecallCase(Authored):
    """One learner."""

    memories: dict[str, Remembered]
    queries: list[Query]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if unknown := {name for query in self.queries for name in query.relevant} - self.memories.keys():
            raise ValueError(f"there is no memory `{min(unknown)}`")
        if any(bool(query.question) == bool(query.scene) for query in self.queries):
            raise ValueError("a query needs either a question or a scene")
        return self


@dataclass(frozen=True)
class Probe:
    query: str
    memories: list[Memory]
    relevant: set[str]


def evaluate(settings: Settings, files: list[Path]) -> None:
    catalogue, console = build_catalogue(settings), Console(markup=False, highlight=False)
    cases = read_memory_cases(files or _DEFAULT_FILES, catalogue)
    if messages := [case for case in cases if isinstance(case, ExtractionCase)]:
        with Console(stderr=True).status("Reading messages for facts"):
            report = asyncio.run(_extraction_report(settings, catalogue, messages))
        console.print(report)
    if learners := [case for case in cases if isinstance(case, RecallCase)]:
        console.print(_recall_report(probes(learners, catalogue)))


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


def probes(cases: list[RecallCase], catalogue: Catalogue) -> list[Probe]:
    made = []
    for case in cases:
        memories = [
            Memory(topic=name, text=each.text, keys=each.keys, noted_at=TODAY - timedelta(each.days_ago)).embedded()
            for name, each in case.memories.items()
        ]
        for query in case.queries:
            text = scene_query(catalogue.scenes[query.scene]) if query.scene else query.question
            made.append(Probe(text, memories, query.relevant))
    return made


def recall_shares(asked: list[Probe], search: Search) -> list[Share]:
    results = [([memory.topic for memory in search(each.query, each.memories)], each.relevant) for each in asked]
    return [
        Share.of("precision", (name in relevant for found, relevant in results for name in found)),
        Share.of("relevant memories found", (name in found for found, relevant in results for name in relevant)),
        Share.of(
            "first one relevant", (bool(relevant.intersection(found[:1])) for found, relevant in results if relevant)
        ),
        Share.of("silent when none is", (not found for found, relevant in results if not relevant)),
    ]


def read_memory_cases(files: list[Path], catalogue: Catalogue) -> list[ExtractionCase | RecallCase]:
    def read(line: str) -> ExtractionCase | RecallCase:
        data = json.loads(line)
        is_recall = isinstance(data, dict) and "queries" in map(fold, data)
        case = RecallCase.model_validate(data) if is_recall else ExtractionCase.model_validate(data)
        scenes = [query.scene for query in case.queries] if isinstance(case, RecallCase) else [case.scene]
        if unknown := [scene for scene in scenes if scene and scene not in catalogue.scenes]:
            raise ValueError(f"there is no scene `{unknown[0]}`")
        return case

    return read_lines(files, read)


def _states(fact: Text, words: list[str]) -> bool:
    return any(uses(fact.en, word) for word in words)


def _nearest(query: str, memories: Sequence[Memory], floor: float = -1) -> list[Memory]:
    pairs = sorted(zip(similarities(query, memories), memories, strict=True), key=lambda pair: -pair[0])
    return [memory for similarity, memory in pairs[:MOST_RECALLED] if similarity >= floor]


async def _extraction_report(settings: Settings, catalogue: Catalogue, cases: list[ExtractionCase]) -> Group:
    shares, notes = (
        filter_shares(cases),
        ["SCENETALK_MODEL is not set, so only the filter before the call was measured."],
    )
    if settings.scenetalk_model:
        model = settings.scenetalk_judge_model or settings.scenetalk_model
        results = await try_cases(
            model_client(settings, model, asyncio.Semaphore(MODEL_CASES_AT_ONCE)), catalogue, cases
        )
        shares += extraction_shares(results)
        failures = Counter(each.failure for each in results if each.failure)
        notes = [f"failed {count} times: {reason}" for reason, count in failures.most_common(5)]
    table = Table("extraction", "result", "count", "pass mark", "", box=None)
    for share in shares:
        table.add_row(*share.cells)
    return Group(table, *notes, "")


def _recall_report(asked: list[Probe]) -> Table:
    table = Table(f"{len(asked)} queries", *SEARCHES, box=None)
    for row in zip(*(recall_shares(asked, search) for search in SEARCHES.values()), strict=True):
        table.add_row(row[0].name, *(" ".join(share.cells[1:3]) for share in row))
    return table


SEARCHES: dict[str, Search] = {
    "recall": lambda query, memories: rank(query, memories, TODAY),
    "nearest neighbours": _nearest,
    "nearest, with recall's floor": lambda query, memories: _nearest(query, memories, WEIGHTS.floor),
}
