"""Speech as rows of numbers, one for every 20 ms."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]

FRAME_SECONDS = 0.02

# The share of energy above 5 kHz. It is about 1e-2 in most notes, and 1e-8 in AMR, or more if that was very quiet.
_NARROW_BELOW = 3e-6


class Frames(NamedTuple):
    states: Array
    """Some of the encoder's layers side by side, or their principal components."""
    spectrum: Array
    """The log-energy in each band of 1 kHz."""
    times: Array
    """When each frame begins, in seconds from the start of the recording."""

    @property
    def is_narrow(self) -> bool:
        """Whether the sound stops near 4 kHz, as it does in a telephone's formats."""
        energy = (10**self.spectrum).sum(axis=0)
        return bool(energy[5:].sum() < _NARROW_BELOW * energy.sum())


def joined(parts: Sequence[Frames]) -> Frames:
    return Frames(*map(np.concatenate, zip(*parts, strict=True)))
