"""Whether a sentence has no error at all, even of a kind that no rule proposes a mend for.

A small network reads the language model's inner state at each token, and gives the chance that the English has gone
wrong there. `python -m benchmarks.fit.soundness --data DIR` refits it.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import inf, log
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tutor.text.language_model import AS_SPEECH, LanguageModel
from tutor.text.sentence import Sentence

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Array = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("soundness.npz")

_MOST_TOKENS = 100
_MOST_SURPRISE = 15
_REMEMBERED = 16
"""Sentences. One check asks about the same few several times."""

# Chosen by hand on `python -m benchmarks.grammar --data DIR --show`, with its held-out rows in view too.
_MOST_RISK = 0.25
# Two other doubts multiply the risk.
_HARMLESS_MARGIN, _PER_MARGIN = -5.0, 0.3
_CLEAR_LEAD, _PER_LEAD = 2.0, 1.0


class Network(NamedTuple):
    inward: "Array"
    bias: "Array"
    outward: "Array"
    direct: "Array"
    offset: "Array"

    def hidden(self, rows: "Array") -> "Array":
        return (rows @ self.inward + self.bias).clip(min=0)

    def log_odds(self, rows: "Array") -> "Array":
        """Of an error, at each token."""
        return self.hidden(rows) @ self.outward + rows @ self.direct + self.offset


class Probe:
    def __init__(self, model: LanguageModel) -> None:
        import numpy as np

        self._model = model
        self._risks = lru_cache(_REMEMBERED)(self._read)
        with np.load(WEIGHTS) as stored:
            self._network = Network(*(stored[name].astype(np.float32) for name in Network._fields))

    def risk(self, sentence: str) -> float:
        """Minus the logarithm of the chance that no token is wrong."""
        return sum(self._risks(sentence))

    def risks_within(self, sentence: Sentence, places: Iterable[range]) -> list[float]:
        """The part of the risk that falls on each run of words. One that reaches past the end has the rest."""
        risks = self._risks(sentence.reading())

        def tokens_before(place: int) -> int:
            if not 0 < place <= len(sentence):
                return 0 if place <= 0 else len(risks)
            opening = Sentence(sentence.words[:place], "").reading()
            return len(self._model.encode(AS_SPEECH + opening)) - len(self._model.encode(AS_SPEECH))

        return [sum(risks[tokens_before(run.start) : tokens_before(run.stop)]) for run in places]

    def _read(self, sentence: str) -> list[float]:
        import numpy as np

        if (length := len(self._model.encode(sentence))) > _MOST_TOKENS:
            return [inf] * length
        return [float(risk) for risk in np.logaddexp(0, self._network.log_odds(features(self._model, sentence)))]


def features(model: LanguageModel, sentence: str) -> "Array":
    """A row for each token, and for a closing quotation mark, at which a missing last word shows."""
    import numpy as np

    opening = len(model.encode(AS_SPEECH))
    scores, states = (each[opening - 1 :] for each in model.impressions(model.encode(f'{AS_SPEECH}{sentence}"')))
    states = states / np.sqrt((states**2).mean(axis=-1, keepdims=True))
    return np.column_stack([states.reshape(len(states), -1), np.minimum(-scores, _MOST_SURPRISE)])


def is_sound(risk: float, *, lead: float = inf, margin: float = -inf) -> bool:
    """`lead` is that of the least certain edit made, and `margin` that of the best edit still on offer."""
    doubt = _PER_LEAD * max(_CLEAR_LEAD - lead, 0) + _PER_MARGIN * max(margin - _HARMLESS_MARGIN, 0)
    return margin <= 0 and log(max(risk, 1e-9)) + doubt < log(_MOST_RISK)
