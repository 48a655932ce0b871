"""Whisper's published files, and their conversion to CTranslate2 with numpy alone."""

import hashlib
import json
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from tutor.resources.integrity import is_whole
from tutor.resources.model_files import ModelFileError, hub_file, prepared
from tutor.speech.values import SpeechUnavailableError

SIZES = ("tiny", "base", "small", "medium", "large-v2", "large-v3", "large-v3-turbo")

Tensors = Callable[[str], NDArray[np.float32]]


def published_file(model: str, filename: str) -> Path:
    """A file of a size from OpenAI's repository, or of the operator's folder."""
    if model in SIZES:
        return hub_file(f"openai/whisper-{model}", filename)
    path = Path(model).expanduser() / filename
    if not path.is_file():
        raise SpeechUnavailableError(f"{model} is neither a Whisper size ({', '.join(SIZES)}) nor holds {filename}")
    if not is_whole(path):
        raise ModelFileError(f"The model file {path} is damaged or cut short. Copy it again.")
    return path


def published_json(model: str, filename: str) -> Any:
    return json.loads(published_file(model, filename).read_text(encoding="utf-8"))


def published_tensors(model: str) -> Tensors:
    return partial(_tensor, published_file(model, "model.safetensors"))


def cache_name(model: str) -> str:
    """What is made from an operator's folder is made again when its weights change."""
    if model in SIZES:
        return f"whisper-{model}"
    weights = published_file(model, "model.safetensors").resolve()
    return f"whisper-{hashlib.sha256(f'{weights} {weights.stat().st_mtime_ns}'.encode()).hexdigest()[:16]}"


def converted(model: str) -> Path:
    """A folder that CTranslate2 loads, made on first use."""
    return prepared(f"{cache_name(model)}-int8-v1", partial(_convert, model))


def _convert(model: str, folder: Path) -> None:
    from ctranslate2.specs import WhisperSpec

    shape, generation = published_json(model, "config.json"), published_json(model, "generation_config.json")
    spec = WhisperSpec(
        *(shape[f"{half}_{n}"] for half in ("encoder", "decoder") for n in ("layers", "attention_heads"))
    )
    _fill(spec, published_tensors(model))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    tokenizer = Tokenizer.from_file(str(shutil.copy(published_file(model, "tokenizer.json"), folder)))
    spec.register_vocabulary([tokenizer.id_to_token(n) for n in range(shape["vocab_size"])])
    spec.validate()
    spec.optimize()
    spec.save(str(folder))


def _tensor(path: Path, name: str) -> NDArray[np.float32]:
    # Opened anew for each tensor, or the whole file ends up mapped into memory.
    with safe_open(path, "numpy") as file:
        return np.asarray(file.get_tensor(f"model.{name}"), np.float32)


def _fill(spec: Any, tensor: Tensors) -> None:
    for name in ("conv1", "conv2"):
        convolution = getattr(spec.encoder, name)
        convolution.weight, convolution.bias = tensor(f"encoder.{name}.weight"), tensor(f"encoder.{name}.bias")
    for shared in (spec.decoder.embeddings, spec.decoder.projection):
        shared.weight, shared.weight_scale = _int8(tensor("decoder.embed_tokens.weight"))
    for name, half in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        half.position_encodings.encodings = tensor(f"{name}.embed_positions.weight")
        _norm(half.layer_norm, tensor, f"{name}.layer_norm")
        for index, layer in enumerate(half.layer):
            at = f"{name}.layers.{index}"
            _attention(layer.self_attention, tensor, f"{at}.self_attn", fused=("qkv",))
            if name == "decoder":
                _attention(layer.attention, tensor, f"{at}.encoder_attn", fused=("q", "kv"))
            _linear(layer.ffn.linear_0, tensor, f"{at}.fc1")
            _linear(layer.ffn.linear_1, tensor, f"{at}.fc2")
            _norm(layer.ffn.layer_norm, tensor, f"{at}.final_layer_norm")


def _attention(spec: Any, tensor: Tensors, name: str, fused: tuple[str, ...]) -> None:
    for linear, projections in zip(spec.linear, fused, strict=False):
        _linear(linear, tensor, *(f"{name}.{letter}_proj" for letter in projections))
    _linear(spec.linear[-1], tensor, f"{name}.out_proj")
    _norm(spec.layer_norm, tensor, f"{name}_layer_norm")


def _linear(spec: Any, tensor: Tensors, *names: str) -> None:
    weights = [tensor(f"{name}.weight") for name in names]
    # Whisper's keys have no bias.
    biases = [np.zeros(len(weights[0]), np.float32) if n.endswith("k_proj") else tensor(f"{n}.bias") for n in names]
    spec.weight, spec.weight_scale = _int8(np.concatenate(weights))
    spec.bias = np.concatenate(biases)


def _int8(weight: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Quantised row by row as it is read, so that the full-size model is never in memory."""
    scale = 127 / np.maximum(np.abs(weight).max(axis=1), 1e-12)
    weight *= scale[:, None]
    return np.rint(weight, out=weight).astype(np.int8), scale


def _norm(spec: Any, tensor: Tensors, name: str) -> None:
    spec.gamma, spec.beta = tensor(f"{name}.weight"), tensor(f"{name}.bias")
