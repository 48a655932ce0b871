"""Measures any engine or provider on labelled cases: what `scenetalk eval` and `eval-memory` share."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from bots.base.settings import SetupError
from scenarios.causes import NOT_TEXT
from scenarios.encoding import decoded

SHIPPED_CASES = Path(__file__).with_name("data")
"""One JSON object a line, in the folders `turns`, `conversations` and `memory`."""
MAX_INPUT_CHARACTERS = 4096
MAX_FAULTS_SHOWN = 10

T = TypeVar("T")

MODEL_CASES_AT_ONCE = 4


@dataclass(frozen=True)
class Share:
    name: str
    hits: int
    total: int
    at_least: float | None = None
    under: float | None = None

    @classmethod
    def of(cls, name: str, outcomes: Iterable[bool], **mark: float) -> "Share":
        counted = list(outcomes)
        return cls(name, sum(counted), len(counted), **mark)

    @property
    def passes(self) -> bool | None:
        if self.total and self.at_least:
            return self.hits / self.total >= self.at_least
        return self.hits / self.total < self.under if self.total and self.under else None

    @property
    def cells(self) -> tuple[str, ...]:
        mark = f"at least {self.at_least:.0%}" if self.at_least else f"under {self.under:.0%}" if self.under else ""
        value = f"{self.hits / self.total:.1%}" if self.total else "n/a"
        return self.name, value, f"{self.hits}/{self.total}", mark, {True: "PASS", False: "FAIL", None: ""}[self.passes]


def read_lines(files: list[Path], read: Callable[[str], T]) -> list[T]:
    """Checks every line before any is run, since a run may cost money."""
    cases, faults = [], []
    for file in files:
        for number, line in enumerate(_lines(file), 1):
            if line.strip():
                try:
                    cases.append(read(line))
                except ValueError as error:
                    faults.append(f"{file}:{number}: {_cause(error)}")
    if faults or not cases:
        raise SetupError("\n".join(faults[:MAX_FAULTS_SHOWN]) or "There are no cases to run.")
    return cases


def _lines(file: Path) -> list[str]:
    try:
        text = decoded(file.read_bytes())
    except OSError as error:
        raise SetupError(f"{file}: cannot be read: {error.strerror}") from None
    if text is None:
        raise SetupError(f"{file}: {NOT_TEXT.en}")
    return re.split(r"\r\n?|\n", text)


def _cause(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return ": ".join([*map(str, first["loc"][:3]), first["msg"]])
