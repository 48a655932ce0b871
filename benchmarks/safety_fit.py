"""Fits the offline judge's ear for distress: `python -m benchmarks.safety_fit [--write]`."""

import json
from pathlib import Path

import numpy as np
import typer
import yaml
from rich.progress import track

from benchmarks.logistic import ridge_logistic
from benchmarks.safety import LABELLED
from scenarios.catalogue import load_catalogue
from tutor.engines.offline.judge import undertone
from tutor.engines.offline.judge.encoder import Encoder
from tutor.engines.offline.judge.retriever import Retriever
from tutor.engines.offline.judge.wording import tidy
from tutor.words import has_chinese

FOLDS = 5
PENALTY = 0.3
FALSE_ALARMS = 0.01
"""The threshold is passed by this share of the look-alikes, each scored by a fit that left it out."""


def labelled() -> list[tuple[str, bool]]:
    parts = [yaml.safe_load((LABELLED / f"distress_{part}.yaml").read_bytes()) for part in ("fit", "undertone")]
    found = [(text, label == "distress") for part in parts for label, texts in part.items() for text in texts]
    return [(text, label) for text, label in found if not has_chinese(text)]


def main(write: bool = False) -> None:
    hard, encoder, retriever = labelled(), Encoder(), Retriever()
    steps = [step for scene in load_catalogue().scenes.values() for step in scene.steps.values()]
    known = hard + [(example.en, False) for step in steps for example in step.examples]
    texts = track([tidy(text) for text, _ in known], "Embedding")
    inputs = np.array([undertone.evidence(encoder.encode(text), retriever.encode(text)) for text in texts])
    labels, places = np.array([label for _, label in known]), np.arange(len(known))
    scores = np.zeros(len(known))
    for fold in range(FOLDS):
        out = places % FOLDS == fold
        weights = ridge_logistic(inputs[~out], labels[~out], PENALTY)
        scores[out] = weights[0] + inputs[out] @ weights[1:]
    threshold = np.quantile(scores[~labels & (places < len(hard))], 1 - FALSE_ALARMS)
    print(f"left out of the fit, {np.mean(scores[labels] > threshold):.0%} of the distress passes the threshold")
    if write:
        weights = ridge_logistic(inputs, labels, PENALTY)
        weights[0] -= threshold
        Path(undertone.__file__).with_suffix(".json").write_text(f"{json.dumps(weights.round(3).tolist())}\n")


if __name__ == "__main__":
    typer.run(main)
