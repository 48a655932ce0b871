"""What is wrong in this process now. The log, `/readyz` and `doctor` all tell of it from here."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from time import monotonic

import structlog

from bots.base.logs import cause_of, error_in
from storage.db import failures
from storage.db.troubles import Trouble

FAILURE_SECONDS = 60
BRIEF_SECONDS = 10
"""For a duty or a lost connection, which fails again by then unless it has mended."""
LASTING = 3
"""So many failures in a row are no longer a mishap."""

log = structlog.get_logger()


@dataclass(frozen=True)
class _Entry:
    trouble: Trouble
    until: float
    failures: int = 0


class Troubles:
    """Every error in the log is one for a while. A state that raises nothing is reported by whatever looks for it."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._entries: dict[str, _Entry] = {}

    def current(self) -> list[Trouble]:
        return [entry.trouble for entry in self._entries.copy().values() if entry.until > self._clock()]

    def report(self, trouble: Trouble, seconds: float = inf) -> None:
        """It holds for that long, or until it is cleared."""
        if trouble not in self.current():
            log.warning(trouble.what, cause=trouble.cause)
        self._entries[trouble.what] = _Entry(trouble, self._clock() + seconds)

    def clear(self, what: str) -> bool:
        """Whether it held."""
        entry = self._entries.pop(what, None)
        if held := bool(entry and entry.until > self._clock()):
            log.info("a trouble is over", trouble=what)
        return held

    def keep(self, what: str, trouble: Trouble | None) -> bool:
        """Reports it, or clears it if it is None. Whether it has just ended."""
        if trouble is None:
            return self.clear(what)
        self.report(trouble)
        return False

    def forget_failures(self) -> None:
        """Once their common cause has gone. Any that has a cause of its own will be back."""
        self._entries = {what: entry for what, entry in self._entries.copy().items() if not entry.failures}

    @contextmanager
    def reading_the_log(self) -> Iterator[None]:
        logger, handler = logging.getLogger("scenetalk"), logging.Handler(logging.ERROR)
        handler.emit = self._note  # type: ignore[method-assign]
        logger.addHandler(handler)
        try:
            yield
        finally:
            logger.removeHandler(handler)

    def _note(self, record: logging.LogRecord) -> None:
        assert isinstance(record.msg, dict)
        line, now = record.msg, self._clock()
        error = error_in(line)
        what = f"the duty “{line['duty']}” failed" if "duty" in line else line["event"]
        earlier = self._entries.get(what)
        count = 1 + (earlier.failures if earlier and earlier.until > now else 0)
        trouble = Trouble(
            part="database" if error and failures.in_words(error) else "running",
            what=what,
            cause=cause_of(error) if error else line.get("reason", ""),
            grave=count >= LASTING and line.get("vital", False),
        )
        is_brief = "duty" in line or trouble.cause == failures.NO_ANSWER
        self._entries[what] = _Entry(trouble, now + (BRIEF_SECONDS if is_brief else FAILURE_SECONDS), count)
