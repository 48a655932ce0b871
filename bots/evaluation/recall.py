"""Measures recall beside plain nearest-neighbour search, on the same memories and vectors."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Self

from pydantic import Field, model_validator

from bots.evaluation.extraction import TODAY
from bots.learner.memory.recalling import scene_query
from bots.ops.evaluation.report import Share
from scenarios.catalogue import Catalogue
from scenarios.schema import Id
from scenarios.terms import Authored, Text
from tutor.facts.memories import Memory
from tutor.facts.recall import MOST_RECALLED, WEIGHTS, rank, similarities

Search = Callable[[str, Sequence[Memory]], list[Memory]]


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


def _nearest(query: str, memories: Sequence[Memory], floor: float = -1) -> list[Memory]:
    pairs = sorted(zip(similarities(query, memories), memories, strict=True), key=lambda pair: -pair[0])
    return [memory for similarity, memory in pairs[:MOST_RECALLED] if similarity >= floor]


SEARCHES: dict[str, Search] = {
    "recall": lambda query, memories: rank(query, memories, TODAY),
    "nearest neighbours": _nearest,
    "nearest, with recall's floor": lambda query, memories: _nearest(query, memories, WEIGHTS.floor),
}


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
