"""The recordings that the speech benchmarks read: sentences of speechocean762, with its raters' scores."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Literal

from rapidfuzz.distance import Levenshtein

from tutor.text.words import words

POOR = 7
"""A word that the raters scored this or less is worth practising."""
OTHER_SENTENCES = 12


@dataclass(frozen=True)
class Recording:
    path: Path
    speaker: str
    text: str
    total: float
    accuracies: tuple[float, ...]
    fluency: float


def recordings(data: Path, half: Literal["fit", "report"]) -> list[Recording]:
    """Every other speaker, so that no figure is reported on a voice that a constant was fitted to."""
    rows = [json.loads(line) for line in (data / "speech/labels.jsonl").read_text().splitlines()]
    speakers = sorted({row["speaker"] for row in rows})[half == "report" :: 2]
    return [
        Recording(
            data / "speech" / row["file"],
            row["speaker"],
            row["text"],
            row["total"],
            tuple(word["accuracy"] for word in row["words"]),
            row["fluency"],
        )
        for row in rows
        if row["speaker"] in speakers
    ]


def imagined_scene(said: Recording, corpus: Sequence[Recording], kept: float, random: Random) -> list[str]:
    """What a task might expect: the sentence with a share of its words kept and the rest swapped, among others."""
    others = [each.text for each in corpus if each.text != said.text]
    swaps = " ".join(others).split()
    near = " ".join(word if random.random() < kept else random.choice(swaps) for word in said.text.split())
    return [near, *random.sample(others, OTHER_SENTENCES)]


def word_error_rate(said: Iterable[Recording], heard: Iterable[str]) -> float:
    pairs = [(words(recording.text), words(text)) for recording, text in zip(said, heard, strict=True)]
    return sum(Levenshtein.distance(*pair) for pair in pairs) / sum(len(truth) for truth, _ in pairs)
