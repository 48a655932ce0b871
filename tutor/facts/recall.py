"""Chooses the few memories that bear on a scene or a question, and fits them into a prompt."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np

from tutor.facts.memories import VECTOR_TYPE, Memory, embed, in_english
from tutor.text.usage import uses
from tutor.text.words import plain, words

MOST_RECALLED = 4

_HALF_LIFE = timedelta(days=60)


@dataclass(frozen=True)
class Weights:
    """In units of cosine similarity. The evaluation labels only relevance, so `recency` and `use` are unmeasured.

    Chosen by hand on `scenetalk eval-memory bots/ops/evaluation/data/memory/recall_tuning.jsonl`.
    """

    floor: float = 0.25
    """A memory that is less like the query than this is left out, however new or useful."""
    recency: float = 0.05
    use: float = 0.02


WEIGHTS = Weights()


def rank(query: str, memories: Sequence[Memory], now: datetime, weights: Weights = WEIGHTS) -> list[Memory]:
    """Exact matches, then the rest by relevance, recency and use. It blocks."""
    query, held = in_english(query), [memory for memory in memories if memory.holds(now)]
    lowered, scored = plain(query).lower(), []
    for memory, relevance in zip(held, similarities(query, held), strict=True):
        exact = any(_may_use(lowered, key) and uses(query, key) for key in memory.keys)
        if exact or relevance >= weights.floor:
            recency = 0.5 ** ((now - memory.noted_at) / _HALF_LIFE)
            use = memory.uses / (memory.uses + 3)
            scored.append(((exact, relevance + weights.recency * recency + weights.use * use), memory))
    return [memory for _, memory in sorted(scored, key=lambda each: each[0], reverse=True)][:MOST_RECALLED]


def _may_use(lowered: str, key: str) -> bool:
    """Spares most keys the slow test. An inflection changes at most a word's last letter."""
    return all(word[:-1] in lowered for word in words(key))


def similarities(query: str, memories: Sequence[Memory]) -> list[float]:
    wanted = np.frombuffer(embed(query), VECTOR_TYPE).astype(np.float32)
    table = np.frombuffer(b"".join(memory.vector for memory in memories), VECTOR_TYPE).reshape(-1, len(wanted))
    return [float(each) for each in table.astype(np.float32) @ wanted]


def dated(memory: Memory) -> str:
    """As a prompt shows it."""
    return f"{memory.text.en} ({memory.noted_at:%Y-%m-%d})"
