"""Fits the pronunciation weights on half of the speakers. `benchmarks.speech` reports on the other half.

python -m benchmarks.fit.speech --data DIR [--out FILE]
"""

import json
from collections.abc import Sequence

import numpy as np
import typer
from rapidfuzz.distance import Levenshtein
from rich.progress import track

from benchmarks.fit.logistic import ridge_logistic
from benchmarks.fit.options import Data, Out
from benchmarks.speech_corpus import Recording, recordings
from tutor.speech import Heard, SpeechSettings, jobs
from tutor.speech.evidence import Features, Weigher, free_evidence, known_evidence
from tutor.speech.pronunciation import WEIGHTS
from tutor.speech.whisper import FittedWhisper
from tutor.text.words import has_chinese, words

Rows = list[tuple[Features, float]]

_RIDGE = 0.1


def main(data: Data, out: Out = WEIGHTS) -> None:
    """Refits the pronunciation scores to those of speechocean762's raters."""
    whisper = FittedWhisper(SpeechSettings().whisper_model)
    notes = []
    for recording in track(recordings(data, "fit"), "Listening"):
        seconds, clips = jobs.prepare(recording.path.read_bytes())
        notes.append((recording, jobs.assemble([(clip, whisper.transcribe(clip)) for clip in clips], seconds)))
    out.write_text(json.dumps(fit(notes, whisper), indent=2) + "\n")


def fit(notes: Sequence[tuple[Recording, Heard]], weigher: Weigher) -> dict[str, Features]:
    rows: dict[str, Rows] = {"known_note": [], "known_word": [], "free_note": [], "free_word": []}
    for recording, heard in notes:
        if not heard.transcript or has_chinese(heard.transcript):
            continue
        known, free = known_evidence(heard, recording.text, weigher), free_evidence(heard)
        rows["known_note"].append((known.note, recording.total))
        rows["known_word"] += zip((features for _, features in known.words), recording.accuracies, strict=True)
        rows["free_note"].append((free.note, recording.total))
        rows["free_word"] += _rated(free.words, recording)
    return {model: _logistic(rows[model]) for model in rows}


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
    """With the scores as shares of 10."""
    names = list(rows[0][0])
    inputs = np.array([[features[name] for name in names] for features, _ in rows])
    weights = ridge_logistic(inputs, np.array([score / 10 for _, score in rows]), _RIDGE, bias_penalty=_RIDGE)
    return dict(zip(["bias", *names], weights.round(3).tolist(), strict=True))


if __name__ == "__main__":
    typer.run(main)
