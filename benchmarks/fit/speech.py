"""Fits the pronunciation weights on half of the speakers. benchmarks/speech.py reports on the other half."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from rapidfuzz.distance import Levenshtein
from rich.progress import track

from benchmarks.speech_corpus import Recording, recordings
from tutor.speech import Heard, SpeechSettings, jobs
from tutor.speech.evidence import Features, Weigher, free_evidence, known_evidence
from tutor.speech.pronunciation import WEIGHTS
from tutor.speech.whisper import FittedWhisper
from tutor.text.words import has_chinese, words

Rows = list[tuple[Features, float]]

_RIDGE = 0.1


def main(data: Annotated[Path, typer.Option()]) -> None:
    whisper = FittedWhisper(SpeechSettings().whisper_model)
    notes = []
    for recording in track(recordings(data, "fit"), "Listening"):
        seconds, clips = jobs.prepare(recording.path.read_bytes())
        notes.append((recording, jobs.assemble([(clip, whisper.transcribe(clip)) for clip in clips], seconds)))
    fit(notes, whisper)


def fit(notes: Sequence[tuple[Recording, Heard]], weigher: Weigher) -> None:
    rows: dict[str, Rows] = {"known_note": [], "known_word": [], "free_note": [], "free_word": []}
    for recording, heard in notes:
        if not heard.transcript or has_chinese(heard.transcript):
            continue
        known, free = known_evidence(heard, recording.text, weigher), free_evidence(heard)
        rows["known_note"].append((known.note, recording.total))
        rows["known_word"] += zip((features for _, features in known.words), recording.accuracies, strict=True)
        rows["free_note"].append((free.note, recording.total))
        rows["free_word"] += _rated(free.words, recording)
    WEIGHTS.write_text(json.dumps({model: _logistic(rows[model]) for model in rows}, indent=2) + "\n")


def _rated(heard: list[tuple[str, Features]], recording: Recording) -> Rows:
    """Each word heard, with the raters' score for the word that was meant in its place."""
    edits = Levenshtein.opcodes(["".join(words(text)) for text, _ in heard], recording.text.lower().split())
    return [
        (features, accuracy)
        for edit in edits
        for (_, features), accuracy in zip(
            heard[edit.src_start : edit.src_end], recording.accuracies[edit.dest_start : edit.dest_end], strict=False
        )
    ]


def _logistic(rows: Rows) -> Features:
    """Newton's method, with the scores as shares of 10."""
    names = list(rows[0][0])
    inputs = np.array([[1.0, *(features[name] for name in names)] for features, _ in rows])
    targets = np.array([score / 10 for _, score in rows])
    weights = np.zeros(inputs.shape[1])
    for _ in range(25):
        guesses = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * guesses * (1 - guesses)) @ inputs + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, inputs.T @ (targets - guesses) - _RIDGE * weights)
    return dict(zip(["bias", *names], weights.round(3).tolist(), strict=True))


if __name__ == "__main__":
    typer.run(main)
