"""What the classifier will make of a text's meaning, estimated from its wording and its words' vectors.

`python -m benchmarks.fit.sieve --data DIR` refits it, which must follow any refit of the classifier.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tutor.safety.classifier import unit, vocabulary, wording
from tutor.text.multilingual import Vectors

WEIGHTS = Path(__file__).with_suffix(".npz")


@dataclass(frozen=True)
class FittedSieve:
    centre: Vectors
    spread: Vectors
    by_state: Vectors
    by_wording: Vectors
    bias: Vectors

    def estimate(self, text: str) -> float:
        """Blocks."""
        state, (buckets, share) = unit((vocabulary(text) - self.centre) / self.spread), wording(text)
        return float(state @ self.by_state + share * self.by_wording[buckets].sum(dtype=np.float32) + self.bias)


@cache
def fitted_sieve() -> FittedSieve:
    with np.load(WEIGHTS) as weights:
        return FittedSieve(**weights)
