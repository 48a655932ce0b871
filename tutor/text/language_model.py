"""How likely a small language model finds a text."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutor.resources.model_files import hub_file, prepared

REPOSITORY = "HuggingFaceTB/SmolLM2-135M"
AS_SPEECH = 'He said, "'
"""Put before a sentence: an opening quotation mark makes the model expect speech."""

Tokens = tuple[int, ...]


class LanguageModel:
    def __init__(self) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(hub_file(REPOSITORY, "tokenizer.json")))
        self._tokenizer.encode_special_tokens = True
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Every run has another shape, so a memory plan would never be used twice.
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(prepared("smollm2-135m-int8-2", _build) / "model.onnx", options)

    def encode(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def whole_words(self) -> set[str]:
        """The words that are common enough in print to have a token of their own."""
        return {token[1:] for token in self._tokenizer.get_vocab() if token[0] == "Ġ" and token[1:].isalpha()}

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
        return self._session.run(None, inputs)


def _build(folder: Path) -> None:
    from tutor.text.model_graphs import Llama

    Llama.convert(REPOSITORY, folder / "model.onnx")
