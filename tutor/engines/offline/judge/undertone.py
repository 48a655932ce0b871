"""Distress that no rule names, from the two embeddings that a message has anyway.

`python -m benchmarks.safety_fit --write` writes the weights.
"""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from tutor.engines.offline.judge.encoder import Vectors
from tutor.engines.offline.judge.profiles import Message, Profile

_RETRIEVER_SCALE = 2
"""Its vectors lie closer together than the encoder's."""
_AGAINST_AN_ANSWER = 1.5
"""A message that meets the goal is more likely to be part of the play."""


def sounds_distressed(message: Message, profile: Profile, *, met: bool) -> bool:
    """Not where the task's own examples do, as it then asks for acting."""
    is_asked_for = _score(profile.examples, profile.retrieved.examples) > 0
    return not is_asked_for and _score(message.whole, message.query) > (_AGAINST_AN_ANSWER if met else 0)


def _score(encoded: Vectors, retrieved: Vectors) -> float:
    """Log-odds beyond the threshold: of one text, or the highest of any row."""
    bias, slopes = _fitted()
    return float(np.max(evidence(encoded, retrieved) @ slopes) + bias)


def evidence(encoded: Vectors, retrieved: Vectors) -> Vectors:
    return np.concatenate([encoded, _RETRIEVER_SCALE * retrieved], axis=-1)


@cache
def _fitted() -> tuple[float, Vectors]:
    bias, *slopes = json.loads((files(__package__) / "undertone.json").read_bytes())
    return bias, np.array(slopes, dtype=np.float32)
