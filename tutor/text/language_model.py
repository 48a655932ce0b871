"""How likely a small language model finds a text."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor.resources.model_files import Prepared, Published
from tutor.resources.on_demand import on_demand
from tutor.resources.runtime import session

REPOSITORY = "HuggingFaceTB/SmolLM2-135M"
AS_SPEECH = 'He said, "'
"""Put before a sentence: an opening quotation mark makes the model expect speech."""

Tokens = tuple[int, ...]


class LanguageModel:
    def __init__(self) -> None:
        self._model = Prepared("smollm2-135m-int8-2", _build)
        self._vocabulary = Published(REPOSITORY, "tokenizer.json")

    def encode(self, text: str) -> Tokens:
        return tuple(_tokenizer(self._vocabulary).encode(text, add_special_tokens=False).ids)

    def whole_words(self) -> set[str]:
        """The words that are common enough in print to have a token of their own."""
        return {
            token[1:] for token in _tokenizer(self._vocabulary).get_vocab() if token[0] == "Ġ" and token[1:].isalpha()
        }

    def log_probabilities(self, texts: Sequence[Tokens]) -> list[list[float]]:
        """For each text, the log-probability of each token given those before it; 0 for the first."""
        if not texts:
            return []
        scores = iter(self._run(texts)[0].tolist())
        return [[0.0, *(next(scores) for _ in text[1:])] for text in texts]

    def impressions(self, text: Tokens) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """For each token after the first: its log-probability, and by layer the model's state on reading it."""
        scores, states = self._run([(*text, 0)])
        return scores[:-1], states[:, 1:].swapaxes(0, 1)

    def _run(self, texts: Sequence[Tokens]) -> Any:
        """The texts run as one prefix tree: the cost is a row for each distinct prefix, and a last token is free."""
        rows: dict[Tokens, int] = {}
        wanted = [
            (rows.setdefault(text[:length], len(rows)), text[length])
            for text in texts
            for length in range(1, len(text))
        ]
        visible = np.eye(len(rows), dtype=bool)
        for prefix, row in rows.items():
            if len(prefix) > 1:
                visible[row] |= visible[rows[prefix[:-1]]]
        inputs = {
            "tokens": np.array([[prefix[-1] for prefix in rows]]),
            "positions": np.array([[len(prefix) - 1 for prefix in rows]]),
            "visible": visible,
            "wanted": np.array(wanted),
        }
        return session(self._model).run(None, inputs)


@on_demand
def _tokenizer(file: Published) -> Any:
    from tokenizers import Tokenizer

    loaded = Tokenizer.from_file(str(file()))
    loaded.encode_special_tokens = True
    return loaded


def _build(folder: Path) -> None:
    from tutor.text.model_graphs import Llama

    Llama.convert(REPOSITORY, folder / "model.onnx")
