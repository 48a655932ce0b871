"""Whether one sentence follows from another, by nli-MiniLM2-L6-H768."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tutor.resources.model_files import hub_file, prepared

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
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False
        model, tokenizer = entailment_files()
        self._session = onnxruntime.InferenceSession(model, options)
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def weigh(self, given: str, claim: str) -> Chances:
        tokens = np.array([self._tokenizer.encode(given, claim).ids], dtype=np.int64)
        places = _FIRST_PLACE + np.arange(tokens.size, dtype=np.int64)[None]
        odds = np.exp(self._session.run(None, {"tokens": tokens, "places": places})[0].ravel())
        return Chances(*(odds / odds.sum()).tolist())


shared_entailment = cache(Entailment)
"""One copy for the process."""


def entailment_files() -> tuple[Path, Path]:
    """Fetches them if need be, without loading them."""
    return prepared("nli-minilm2-int8-1", _build) / "model.onnx", hub_file(_REPOSITORY, "tokenizer.json")


def _build(folder: Path) -> None:
    from tutor.text.model_graphs import RobertaClassifier

    RobertaClassifier.convert(_REPOSITORY, folder / "model.onnx")
