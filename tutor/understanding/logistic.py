"""The judge's fitted models. `benchmarks/fit/judge.py` writes their weights: run it when a feature changes."""

import json
from functools import cache
from importlib.resources import files
from typing import Literal

Features = dict[str, float]
Weights = dict[str, float]


@cache
def fitted(model: Literal["goal", "doubt", "branch"]) -> Weights:
    weights: Weights = json.loads((files(__package__) / "weights.json").read_text(encoding="utf-8"))[model]
    return weights


def log_odds(evidence: Features, weights: Weights) -> float:
    return weights["bias"] + sum(weights[name] * value for name, value in evidence.items())
