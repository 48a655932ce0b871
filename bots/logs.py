"""Logging to stderr, with no secret and no learner text."""

import logging
import traceback
from collections.abc import Iterable
from typing import Any, TextIO

import structlog
from structlog.typing import EventDict, ExcInfo

# Keys shorter than this are placeholders for local servers, and redacting them would mangle ordinary words.
_MIN_SECRET_LENGTH = 8


def configure_logging(secrets: Iterable[str] = (), stream: TextIO | None = None) -> None:
    hidden = [secret for secret in secrets if len(secret) >= _MIN_SECRET_LENGTH]
    render = structlog.dev.ConsoleRenderer(colors=False, pad_event_to=0, exception_formatter=_stack_without_values)

    def redacted(logger: Any, level: str, event: EventDict) -> str:
        if event.get("exc_info"):  # asyncio follows its headline with the exception's text
            event["event"] = str(event["event"]).partition("\n")[0]
        line = render(logger, level, event)
        for secret in hidden:
            line = line.replace(secret, "[secret]")
        return line

    stamp: list[structlog.typing.Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("%Y-%m-%d %H:%M:%S"),
    ]
    structlog.configure(
        processors=[*stamp, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=lambda *_: logging.getLogger("scenetalk"),
        wrapper_class=structlog.stdlib.BoundLogger,
    )
    handler = logging.StreamHandler(stream)
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processor=redacted, foreign_pre_chain=stamp))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("scenetalk").setLevel(logging.INFO)


def only_log_problems() -> None:
    logging.getLogger("scenetalk").setLevel(logging.WARNING)


def _stack_without_values(out: TextIO, exc_info: ExcInfo) -> None:
    """An exception's message may quote what a learner wrote, so only the kinds and the stack are shown."""
    error: BaseException | None = exc_info[1]
    while error:
        detail = f": {error}" if isinstance(error, OSError) else ""
        out.write(f"\n{''.join(traceback.format_tb(error.__traceback__)[-8:])}{type(error).__qualname__}{detail}")
        error = error.__cause__
