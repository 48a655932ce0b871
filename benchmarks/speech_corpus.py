"""The recordings that the speech benchmarks read: sentences of speechocean762, with its raters' scores."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from pydantic import BaseModel
from rapidfuzz.distance import Levenshtein

from tutor.text.words import words

POOR = 7
"""A word that the raters scored this or less is worth practising."""


class RatedWord(BaseModel, frozen=True):
    text: str
    accuracy: float
    stress: float
    phones: tuple[str, ...]
    phone_scores: tuple[float, ...]


class Recording(BaseModel, frozen=True):
    path: Path
    speaker: str
    age: int
    text: str
    total: float
    fluency: float
    prosodic: float
    words: tuple[RatedWord, ...]

    @property
    def accuracies(self) -> tuple[float, ...]:
        return tuple(word.accuracy for word in self.words)

    @property
    def is_child(self) -> bool:
        return self.age < 18


def recordings(data: Path, part: Literal["fit", "report"]) -> list[Recording]:
    """Every fifth speaker by age is for the report, so that no figure is of a voice that a constant was fitted to."""
    rows = [json.loads(line) for line in (data / "speech/labels.jsonl").read_text().splitlines()]
    everyone = [Recording(path=data / "speech" / row["file"], **row) for row in rows]
    held_out = sorted({(each.age, each.speaker) for each in everyone})[2::5]
    return [each for each in everyone if ((each.age, each.speaker) in held_out) == (part == "report")]


def word_error_rate(said: Iterable[Recording], heard: Iterable[str]) -> float:
    pairs = [(words(recording.text), words(text)) for recording, text in zip(said, heard, strict=True)]
    return sum(Levenshtein.distance(*pair) for pair in pairs) / sum(len(truth) for truth, _ in pairs)
