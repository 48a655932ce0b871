"""The judge's two fitted models. `benchmarks/judge_fit.py` writes their weights: run it when a feature changes."""

import json
import math
from functools import cache
from importlib.resources import files
from typing import Literal

Features = dict[str, float]
Weights = dict[str, float]


@cache
def fitted(model: Literal["goal", "branch"]) -> Weights:
    weights: Weights = json.loads((files(__package__) / "weights.json").read_text(encoding="utf-8"))[model]
    return weights


def chance(evidence: Features, weights: Weights) -> float:
    return 1 / (1 + math.exp(-weights["bias"] - sum(weights[name] * value for name, value in evidence.items())))
