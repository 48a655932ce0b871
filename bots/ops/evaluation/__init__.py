"""`scenetalk eval`: measures any engine or provider on labelled cases."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError

from bots.base.settings import SetupError
from scenarios.catalogue import Catalogue
from scenarios.causes import NOT_TEXT
from scenarios.encoding import decoded
from scenarios.schema import Id
from scenarios.terms import Authored, Level, fold
from tutor.lesson.policy.decide import Move

MAX_INPUT_CHARACTERS = 4096
MAX_FAULTS_SHOWN = 10

T = TypeVar("T")


class Case(Authored):
    model_config = ConfigDict(extra="ignore", coerce_numbers_to_str=True)

    input: str = Field(max_length=MAX_INPUT_CHARACTERS)
    scene: Id | None = None
    stage: Id | None = None
    level: Level | None = None
    move: Annotated[Move, BeforeValidator(lambda value: fold(str(value)))] | None = None
    has_error: bool | None = None
    reference: str | None = None
    english_has: tuple[re.Pattern[str], ...] = ()
    """For an input in Chinese: what a faithful translation must match, whatever its case."""


def read_cases(files: list[Path], catalogue: Catalogue) -> list[Case]:
    return read_lines(files, lambda line: _checked(Case.model_validate_json(line), catalogue))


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


def _checked(case: Case, catalogue: Catalogue) -> Case:
    if case.scene and case.scene not in catalogue.scenes:
        raise ValueError(f"there is no scene `{case.scene}`")
    if case.scene and case.stage and case.stage not in catalogue.scenes[case.scene].steps:
        raise ValueError(f"`{case.scene}` has no stage `{case.stage}`")
    return case


def _cause(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return ": ".join([*map(str, first["loc"][:1]), first["msg"]])
