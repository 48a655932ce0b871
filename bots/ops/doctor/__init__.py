"""Runs the checks and reports on them."""

import asyncio
import json
import textwrap
from collections.abc import AsyncIterator, Sequence
from dataclasses import asdict

import structlog
import typer

from bots.base import checkup as address
from bots.base.checkup import Check, Finding, failed
from bots.base.logs import cause_of, only_log_problems, redactor
from bots.base.settings import Settings, SetupError
from bots.channels.telegram import checkup
from bots.channels.wechat import checkup as wechat
from bots.ops.doctor import database, processes, tutor
from scenarios.terms import fold
from storage.db.errors import DatabaseError

# The slow ones are last, since on a new machine they download their models.
CHECKS: dict[str, Check] = {
    "database": database.check,
    "running": processes.check,
    "scenes": tutor.check_scenes,
    "model": tutor.check_model,
    "tools": tutor.check_tools,
    "address": address.check,
    "telegram": checkup.check,
    "wechat": wechat.check,
    "offline": tutor.check_offline_engine,
    "speech": tutor.check_speech,
}
_COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}
_MARGIN = " " * 18

log = structlog.get_logger()


def examine(settings: Settings, names: Sequence[str], *, as_json: bool) -> bool:
    """Whether nothing failed."""
    parts = list(dict.fromkeys(fold(name) for name in names)) or list(CHECKS)
    if unknown := [part for part in parts if part not in CHECKS]:
        raise SetupError(f"There is no part called {', '.join(unknown)}. There are: {', '.join(CHECKS)}.")
    only_log_problems()
    return asyncio.run(_report(settings, parts, as_json))


async def findings(settings: Settings, part: str) -> AsyncIterator[Finding]:
    try:
        told = []
        async for finding in CHECKS[part](settings):
            told.append(finding)
            yield finding
        for finding in await processes.reported_of(settings, part):
            if finding not in told:
                yield finding
    except (SetupError, DatabaseError) as error:
        yield failed(str(error))
    except Exception as error:  # one part's surprise must not hide the others' findings
        log.exception("a check broke off", part=part)
        yield failed(f"The check broke off ({cause_of(error)}).", "The log above shows where.")


async def _report(settings: Settings, parts: list[str], as_json: bool) -> bool:
    redact, failing = redactor(settings.secrets), []
    for part in parts:
        async for finding in findings(settings, part):
            line = (
                json.dumps({"part": part, **asdict(finding)}, ensure_ascii=False) if as_json else _text(part, finding)
            )
            typer.echo(redact(line))
            failing += [part] if finding.verdict == "failed" else []
    if not as_json:
        typer.echo(f"\nTo mend: {', '.join(dict.fromkeys(failing))}." if failing else "\nNothing failed.")
    return not failing


def _text(part: str, finding: Finding) -> str:
    verdict = typer.style(f"{finding.verdict:<8}", fg=_COLOURS.get(finding.verdict))
    body = f"{finding.found}\n→ {finding.mend}" if finding.mend else finding.found
    return f"{part:<9} {verdict}{textwrap.indent(body, _MARGIN).lstrip()}"
