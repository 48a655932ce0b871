"""The judge's fitted models. Run `python -m benchmarks.fit.judge` to refit them when a feature changes."""

import json
from functools import cache
from pathlib import Path
from typing import Literal

WEIGHTS = Path(__file__).with_name("weights.json")

Features = dict[str, float]
Weights = dict[str, float]


@cache
def fitted(model: Literal["goal", "part", "branch"]) -> Weights:
    weights: Weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))[model]
    return weights


def log_odds(evidence: Features, weights: Weights) -> float:
    return weights["bias"] + sum(weights[name] * value for name, value in evidence.items())
