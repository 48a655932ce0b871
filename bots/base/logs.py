"""Logging to stderr, as text or as JSON lines, with no secret and no learner text."""

import json
import logging
import sys
import traceback
from collections.abc import Callable, Iterable
from typing import Any, TextIO

import structlog
from structlog.typing import EventDict, Processor

from storage.db.errors import DatabaseError
from tutor.resources.integrity import in_plain_words
from tutor.resources.model_files import ModelFileError

# Keys shorter than this are placeholders for local servers, and redacting them would mangle ordinary words.
_MIN_SECRET_LENGTH = 8
_FRAMES_SHOWN = 8


class _Handler(logging.StreamHandler[TextIO]):
    """A log that cannot be written stops nothing, and has nowhere to say so itself."""

    failure: str | None = None

    def emit(self, record: logging.LogRecord) -> None:
        self.failure = None
        super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        if isinstance(error := sys.exception(), OSError):
            self.failure = in_plain_words(error)
        else:
            super().handleError(record)


def write_failure() -> str | None:
    """Why the latest line could not be written, if it could not."""
    return next((each.failure for each in logging.getLogger().handlers if isinstance(each, _Handler)), None)


def configure_logging(
    secrets: Iterable[str] = (), stream: TextIO | None = None, *, as_json: bool = False, level: str = "info"
) -> None:
    redact = redactor(secrets)
    render = (
        structlog.processors.JSONRenderer(ensure_ascii=False)
        if as_json
        else structlog.dev.ConsoleRenderer(colors=False, pad_event_to=0)
    )
    describe_failure = structlog.processors.ExceptionRenderer(lambda failure: _stack_without_values(failure[1]))

    def redacted(logger: Any, method: str, event: EventDict) -> str:
        if event.get("exc_info"):  # asyncio follows its headline with the exception's text
            event["event"] = str(event["event"]).partition("\n")[0]
            event["cause"] = cause_of(error_in(event))
        return redact(str(render(logger, method, describe_failure(logger, method, event))))

    stamp: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso" if as_json else "%Y-%m-%d %H:%M:%S"),
    ]
    structlog.configure(
        processors=[structlog.stdlib.filter_by_level, *stamp, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=lambda *_: logging.getLogger("scenetalk"),
        wrapper_class=structlog.stdlib.BoundLogger,
    )
    handler = _Handler(stream or sys.stderr)
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processor=redacted, foreign_pre_chain=stamp))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("scenetalk").setLevel(level.upper())


def redactor(secrets: Iterable[str]) -> Callable[[str], str]:
    """Hides each secret in a line, also where JSON has escaped it."""
    long_enough = (secret for secret in secrets if len(secret) >= _MIN_SECRET_LENGTH)
    forms = {form for secret in long_enough for form in (secret, json.dumps(secret, ensure_ascii=False)[1:-1])}
    hidden = sorted(forms, key=len, reverse=True)  # one may hold another

    def redact(line: str) -> str:
        for secret in hidden:
            line = line.replace(secret, "[secret]")
        return line

    return redact


def only_log_problems() -> None:
    logging.getLogger("scenetalk").setLevel(logging.WARNING)


def error_in(event: EventDict) -> BaseException | None:
    """While the line is being logged."""
    given = event.get("exc_info")
    return given[1] if isinstance(given, tuple) else sys.exception() if given is True else given or None


def cause_of(error: BaseException | None) -> str:
    """In plain words where they are known, and never in a learner's."""
    from storage.db import failures  # the drivers are slow to import

    if error and (words := failures.in_words(error)):
        return words
    kind = "unknown"
    for each in failures.chain(error):
        if isinstance(each, DatabaseError | ModelFileError):
            return str(each)
        if isinstance(each, OSError) and each.strerror:
            return in_plain_words(each)
        kind = type(each).__name__
    return kind


def _stack_without_values(error: BaseException | None) -> str:
    """An exception's message may quote what a learner wrote, so only the kinds and the stack are shown."""
    stacks = []
    while error:
        detail = f": {error}" if isinstance(error, OSError) else ""
        frames = traceback.format_tb(error.__traceback__)[-_FRAMES_SHOWN:]
        stacks.append(f"{''.join(frames)}{type(error).__qualname__}{detail}")
        error = error.__cause__
    return "\n".join(stacks)
