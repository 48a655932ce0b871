"""The tagger as PyTorch trains it: the encoder's upper layers, each matrix with a thin change beside it."""

import json
from collections.abc import Mapping

import numpy as np
import torch
from safetensors import safe_open
from torch import Tensor, nn
from torch.nn import functional

from tutor.resources.model_files import hub_file
from tutor.text.multilingual import REPOSITORY
from tutor.understanding.requests.tagger import SHARED_LAYERS, SHARPNESS, Setting

_RANK, _DIRECTION = 24, 160
_DROPOUT = 0.1


class Network(nn.Module):
    def __init__(self, tags: int) -> None:
        super().__init__()
        config = json.loads(hub_file(REPOSITORY, "config.json").read_text())
        width, self._heads = config["hidden_size"], config["num_attention_heads"]
        self._layers = [f"encoder.layer.{layer}" for layer in range(SHARED_LAYERS, config["num_hidden_layers"])]
        with safe_open(hub_file(REPOSITORY, "model.safetensors"), framework="pt") as tensors:
            names = [name for name in tensors.keys() if name.startswith(tuple(f"{each}." for each in self._layers))]  # noqa: SIM118
            self._published = {name: tensors.get_tensor(name) for name in names}
        self._changes = {}
        for name, weight in self._published.items():
            if weight.ndim == 1:
                self._changes[name] = nn.Parameter(torch.zeros_like(weight))
            else:
                rows, columns = weight.shape
                self._changes[f"{name}.up"] = nn.Parameter(torch.zeros(rows, _RANK))
                self._changes[f"{name}.down"] = nn.Parameter(torch.randn(_RANK, columns) / columns**0.5)
                self._published[name] = weight.bfloat16()
        self.changed = nn.ParameterList(self._changes.values())
        self.settings = nn.Parameter(torch.randn(len(Setting), width) * 0.02)
        self.head = nn.Linear(width, 2 + _DIRECTION)
        self.directions = nn.Parameter(torch.randn(tags, _DIRECTION) * 0.05)

    def forward(self, states: Tensor, settings: Tensor, visible: Tensor) -> tuple[Tensor, Tensor]:
        """For each token: its tags' logits, and those of beginning a part and of being an argument."""
        states = functional.dropout(states, _DROPOUT, self.training) + self.settings[settings][:, None]
        with torch.autocast("cpu", torch.bfloat16):
            for layer in self._layers:
                states = self._feed_forward(self._attend(states, f"{layer}.attention", visible), layer)
        out = self.head(functional.dropout(states.float(), _DROPOUT, self.training))
        cosines = functional.normalize(out[..., 2:], dim=-1) @ functional.normalize(self.directions, dim=-1).T
        return SHARPNESS * cosines, out[..., :2]

    @torch.no_grad()
    def arrays(self) -> dict[str, np.ndarray]:
        return {
            "settings": self.settings.numpy(force=True),
            "head": torch.vstack([self.head.weight.T, self.head.bias]).numpy(),
            "directions": functional.normalize(self.directions, dim=-1).numpy(),
            **{name: change.half().numpy() for name, change in self._changes.items()},
        }

    @torch.no_grad()
    def restore(self, arrays: Mapping[str, np.ndarray], tags: list[str]) -> None:
        """A tag that is new keeps its random direction."""
        for name, parameter in (*self._changes.items(), ("settings", self.settings)):
            parameter.copy_(torch.tensor(arrays[name]))
        self.head.weight.copy_(torch.tensor(arrays["head"][:-1].T))
        self.head.bias.copy_(torch.tensor(arrays["head"][-1]))
        for tag, direction in zip(arrays["tags"].tolist(), arrays["directions"], strict=True):
            if tag in tags:
                self.directions[tags.index(tag)] = torch.tensor(direction)

    def _attend(self, states: Tensor, name: str, visible: Tensor) -> Tensor:
        query, key, value = (
            self._dense(states, f"{name}.self.{part}").unflatten(-1, (self._heads, -1)).transpose(1, 2)
            for part in ("query", "key", "value")
        )
        with torch.autocast("cpu", enabled=False):
            mixed = functional.scaled_dot_product_attention(
                query.float(), key.float(), value.float(), visible[:, None, None]
            )
        return self._output(mixed.transpose(1, 2).flatten(2), states, name)

    def _feed_forward(self, states: Tensor, name: str) -> Tensor:
        return self._output(functional.gelu(self._dense(states, f"{name}.intermediate.dense")), states, name)

    def _output(self, inner: Tensor, states: Tensor, name: str) -> Tensor:
        summed = self._dense(inner, f"{name}.output.dense") + states
        scale, bias = (self._vector(f"{name}.output.LayerNorm.{part}") for part in ("weight", "bias"))
        return functional.layer_norm(summed, scale.shape, scale, bias)

    def _dense(self, states: Tensor, name: str) -> Tensor:
        states, up, down = states.bfloat16(), *(self._changes[f"{name}.weight.{part}"] for part in ("up", "down"))
        change = functional.linear(functional.linear(states, down), up, self._vector(f"{name}.bias"))
        return functional.linear(states, self._published[f"{name}.weight"]) + change

    def _vector(self, name: str) -> Tensor:
        return self._published[name] + self._changes[name]
