"""How likely a small language model finds a text."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from onnx import TensorProto, helper
from safetensors import safe_open

from tutor.resources.model_files import hub_file, prepared
from tutor.resources.onnx_graph import GraphWriter, Weight

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


REPOSITORY = "HuggingFaceTB/SmolLM2-135M"
AS_SPEECH = 'He said, "'
"""Put before a sentence: an opening quotation mark makes the model expect speech."""

Tokens = tuple[int, ...]

MAX_POSITIONS = 512
_PROBED_LAYERS = (12, 16, 20)
"""The middle of the model, where grammar shows best."""


def _build(folder: Path) -> None:

    convert(hub_file(REPOSITORY, "model.safetensors"), hub_file(REPOSITORY, "config.json"), folder / "model.onnx")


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

    def impressions(self, text: Tokens) -> "tuple[NDArray[np.float32], NDArray[np.float32]]":
        """For each token after the first: its log-probability, and by layer the model's state on reading it."""
        scores, states = self._run([(*text, 0)])
        return scores[:-1], states[:, 1:].swapaxes(0, 1)

    def _run(self, texts: Sequence[Tokens]) -> Any:
        """The texts run as one prefix tree: the cost is a row for each distinct prefix, and a last token is free."""
        import numpy as np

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


def convert(weights: Path, config: Path, target: Path) -> None:
    """Write a graph that gives the log-probability of each (row, next token) pair in `wanted`, and inner states."""
    with safe_open(weights, framework="numpy") as tensors:
        _Llama(tensors, json.loads(config.read_text()), target).write()


class _Llama(GraphWriter):
    def __init__(self, tensors: Any, config: dict[str, Any], target: Path) -> None:
        super().__init__(target)
        self._tensors = tensors
        self._config = config

    def write(self) -> None:
        rotation = self._rotation()
        state, states = self.look_up(self._weight("embed_tokens"), "tokens"), []
        for layer in range(self._config["num_hidden_layers"]):
            state = self.op("Add", state, self._attend(state, f"layers.{layer}", rotation))
            state = self.op("Add", state, self._feed_forward(state, f"layers.{layer}"))
            states.append(state)
        [logits] = self._project(self._norm(state, "norm"), "embed_tokens")
        table = self.op("Squeeze", self.op("LogSoftmax", logits, axis=-1), self.constant(np.array([0])))
        inputs = [
            helper.make_tensor_value_info("tokens", TensorProto.INT64, [1, "rows"]),
            helper.make_tensor_value_info("positions", TensorProto.INT64, [1, "rows"]),
            helper.make_tensor_value_info("visible", TensorProto.BOOL, ["rows", "rows"]),
            helper.make_tensor_value_info("wanted", TensorProto.INT64, ["pairs", 2]),
        ]
        output = helper.make_tensor_value_info(self.op("GatherND", table, "wanted"), TensorProto.FLOAT, ["pairs"])
        probed = self.op("Concat", *(states[layer - 1] for layer in _PROBED_LAYERS), axis=0)
        self.save(inputs, [output, helper.make_tensor_value_info(probed, TensorProto.FLOAT, ["layers", "rows", None])])

    def _rotation(self) -> tuple[str, str]:
        width = self._config["hidden_size"] // self._config["num_attention_heads"]
        angles = np.outer(np.arange(MAX_POSITIONS), self._config["rope_theta"] ** -(np.arange(0, width, 2) / width))
        return self.stored(np.cos(angles).astype(np.float32)), self.stored(np.sin(angles).astype(np.float32))

    def _attend(self, state: str, layer: str, rotation: tuple[str, str]) -> str:
        heads, shared_heads = self._config["num_attention_heads"], self._config["num_key_value_heads"]
        state = self._norm(state, f"{layer}.input_layernorm")
        query, key, value = self._project(state, *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))
        query = self.op("RotaryEmbedding", query, *rotation, "positions", num_heads=heads)
        key = self.op("RotaryEmbedding", key, *rotation, "positions", num_heads=shared_heads)
        mixed = self.op("Attention", query, key, value, "visible", q_num_heads=heads, kv_num_heads=shared_heads)
        return self._project(mixed, f"{layer}.self_attn.o_proj")[0]

    def _feed_forward(self, state: str, layer: str) -> str:
        state = self._norm(state, f"{layer}.post_attention_layernorm")
        gate, up = self._project(state, f"{layer}.mlp.gate_proj", f"{layer}.mlp.up_proj")
        inner = self.op("Mul", self.op("Mul", gate, self.op("Sigmoid", gate)), up)
        return self._project(inner, f"{layer}.mlp.down_proj")[0]

    def _norm(self, state: str, name: str) -> str:
        scale = self.stored(self._weight(name))
        return self.op("RMSNormalization", state, scale, epsilon=self._config["rms_norm_eps"])

    def _project(self, state: str, *matrices: str) -> list[str]:
        return self.project(state, *map(self._weight, matrices))

    def _weight(self, name: str) -> Weight:
        # The weights are bfloat16, which numpy knows because onnx imports ml_dtypes.
        return np.asarray(self._tensors.get_tensor(f"model.{name}.weight"), dtype=np.float32)
