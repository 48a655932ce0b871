"""Sentences as unit vectors from e5-small-v2, which was trained for search and errs where MiniLM does not."""

import json
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from tutor.resources.model_files import hub_file, prepared
from tutor.text.encoder import Vectors, unit

_REPOSITORY = "intfloat/e5-small-v2"
_WIDTH = 384
_MOST_TOKENS = 128
_REMEMBERED_TEXTS = 4096


class Retriever:
    """Safe to share between threads."""

    def __init__(self) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        folder = prepared("e5-small-v2-int8-1", _convert)
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=1)
        self._tokenizer = Tokenizer.from_file(str(hub_file(_REPOSITORY, "tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._remembered = lru_cache(_REMEMBERED_TEXTS)(self.encode)

    def encode(self, text: str) -> Vectors:
        ids = self._tokenizer.encode(f"query: {text}").ids  # the model was trained with this prefix
        states = self._model.forward_batch([ids], token_type_ids=[[0] * len(ids)]).last_hidden_state
        return unit(np.array(states)[0].mean(axis=0))

    def table(self, texts: Iterable[str]) -> Vectors:
        """A row for each text. These are remembered, so they are authored text, never a message."""
        return np.array([self._remembered(text) for text in texts], dtype=np.float32).reshape(-1, _WIDTH)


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
