"""An encoder's table of words, read row by row. It is most of the model, and would all be resident if mapped."""

import os
import weakref
from collections.abc import Iterable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_ROWS_KEPT = 4096


class WordVectors:
    """Threads may share one."""

    def __init__(self, file: Path, row: np.dtype[Any]) -> None:
        table = os.open(file, os.O_RDONLY)
        weakref.finalize(self, os.close, table)
        self._row, self._row_at = row, lru_cache(_ROWS_KEPT)(partial(os.pread, table, row.itemsize))

    def of(self, tokens: Iterable[int]) -> NDArray[Any]:
        return np.frombuffer(b"".join(self._row_at(token * self._row.itemsize) for token in tokens), self._row)
