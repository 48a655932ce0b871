"""Sentences as unit vectors from e5-small-v2, which was trained for search and errs where MiniLM does not."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from tutor.resources.model_files import Prepared, Published, hub_file
from tutor.resources.on_demand import on_demand
from tutor.resources.runtime import tokenizer
from tutor.text.encoder import Embedder, Vectors, unit

_REPOSITORY = "intfloat/e5-small-v2"
_PREPARED = "e5-small-v2-int8-1"
_MOST_TOKENS = 128


class Retriever(Embedder):
    def __init__(self) -> None:
        super().__init__(_PREPARED)
        self._folder = Prepared(_PREPARED, _convert, filename="")
        self._vocabulary = Published(_REPOSITORY, "tokenizer.json")

    def encode(self, text: str) -> Vectors:
        ids = tokenizer(self._vocabulary, _MOST_TOKENS).encode(f"query: {text}").ids  # it was trained with this prefix
        states = _model(self._folder).forward_batch([ids], token_type_ids=[[0] * len(ids)]).last_hidden_state
        return unit(np.array(states)[0].mean(axis=0))


@on_demand
def _model(folder: Prepared) -> Any:
    import ctranslate2

    return ctranslate2.Encoder(str(folder()), compute_type="int8", intra_threads=1)


def _convert(folder: Path) -> None:
    """The publisher's BERT weights as an 8-bit CTranslate2 model, with numpy alone."""
    from ctranslate2.specs import TransformerEncoderModelSpec, TransformerEncoderSpec, common_spec
    from safetensors.numpy import load_file

    config = json.loads(hub_file(_REPOSITORY, "config.json").read_text(encoding="utf-8"))
    encoder = TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=common_spec.EmbeddingsMerge.ADD,
    )
    _fill(encoder, load_file(hub_file(_REPOSITORY, "model.safetensors")))
    model = TransformerEncoderModelSpec(encoder)
    model.config.layer_norm_epsilon = config["layer_norm_eps"]
    model.register_vocabulary([str(token) for token in range(config["vocab_size"])])  # it is given ids, not words
    model.config.unk_token = "0"
    model.validate()
    model.optimize("int8")
    model.save(str(folder))


def _fill(encoder: Any, tensors: dict[str, Vectors]) -> None:
    def joined(*names: str) -> list[Vectors]:
        return [np.concatenate([tensors[f"{name}.{part}"] for name in names]) for part in ("weight", "bias")]

    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = tensors["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = tensors["embeddings.token_type_embeddings.weight"]
    encoder.position_encodings.encodings = tensors["embeddings.position_embeddings.weight"]
    encoder.layernorm_embedding.gamma, encoder.layernorm_embedding.beta = joined("embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        at, attention, forward = f"encoder.layer.{number}", layer.self_attention, layer.ffn
        inward, outward = attention.linear
        inward.weight, inward.bias = joined(*(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        outward.weight, outward.bias = joined(f"{at}.attention.output.dense")
        attention.layer_norm.gamma, attention.layer_norm.beta = joined(f"{at}.attention.output.LayerNorm")
        forward.linear_0.weight, forward.linear_0.bias = joined(f"{at}.intermediate.dense")
        forward.linear_1.weight, forward.linear_1.bias = joined(f"{at}.output.dense")
        forward.layer_norm.gamma, forward.layer_norm.beta = joined(f"{at}.output.LayerNorm")
