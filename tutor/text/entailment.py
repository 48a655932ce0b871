"""Whether one sentence follows from another, by nli-MiniLM2-L6-H768."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tutor.resources.model_files import Prepared, Published
from tutor.resources.runtime import session, tokenizer

_REPOSITORY = "cross-encoder/nli-MiniLM2-L6-H768"
_MOST_TOKENS = 96
_FIRST_PLACE = 2  # RoBERTa keeps those before it for padding


class Chances(NamedTuple):
    contradicted: float
    follows: float
    neither: float


class Entailment:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self._model = Prepared("nli-minilm2-int8-1", _build)
        self._vocabulary = Published(_REPOSITORY, "tokenizer.json")

    def weigh(self, given: str, claim: str) -> Chances:
        tokens = np.array([tokenizer(self._vocabulary, _MOST_TOKENS).encode(given, claim).ids], dtype=np.int64)
        places = _FIRST_PLACE + np.arange(tokens.size, dtype=np.int64)[None]
        odds = np.exp(session(self._model).run(None, {"tokens": tokens, "places": places})[0].ravel())
        return Chances(*(odds / odds.sum()).tolist())


shared_entailment = cache(Entailment)
"""One copy for the process."""


def _build(folder: Path) -> None:
    from tutor.text.model_graphs import RobertaClassifier

    RobertaClassifier.convert(_REPOSITORY, folder / "model.onnx")
