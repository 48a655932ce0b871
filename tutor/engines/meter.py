"""Counts the model calls that are made for one piece of work, however deep in it they are, and may refuse them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from tutor.engines.protocol import EngineError

CACHED_PER_TOKEN = 4
"""So many cached tokens count as one. Providers charge between a tenth and a half for them."""


class OverBudgetError(EngineError):
    """The call was not made, because today's tokens are spent."""


@dataclass(eq=False)
class Charge:
    """One call's tokens. It is entered as the call begins, so that one which is abandoned counts too."""

    purpose: str
    model: str
    input_tokens: int
    output_tokens: int = 0
    estimated: bool = True
    cached_tokens: int = 0
    """Those of the input that the provider had cached."""

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens


def against_budget(tokens: int, cached: int) -> int:
    return tokens - cached + cached // CACHED_PER_TOKEN


class Meter:
    def __init__(self) -> None:
        self.charges: list[Charge] = []
        self.refusal: str | None = None
        """Why a call has been refused, if one has."""

    async def admit(self) -> None:
        """Comes before each call. A meter with a budget raises OverBudgetError."""

    @contextmanager
    def fitted(self) -> Iterator[None]:
        """Applies to what runs inside, and to the tasks that it starts."""
        token = _fitted.set(self)
        try:
            yield
        finally:
            _fitted.reset(token)


_fitted: ContextVar[Meter | None] = ContextVar("meter", default=None)


def current_meter() -> Meter:
    """Outside a turn or an errand, one that nobody reads."""
    return _fitted.get() or Meter()
