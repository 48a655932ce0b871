"""`scenetalk doctor`: tries each part, and says how to mend what fails."""

import asyncio
import json
import textwrap
from collections.abc import AsyncIterator, Sequence
from dataclasses import asdict
from typing import Any

import structlog
import typer

from bots.base.checkup import Check, Finding, failed
from bots.base.logs import cause_of, only_log_problems, redactor
from bots.base.settings import Settings, SetupError
from bots.channels import Platform
from bots.ops.doctor import database, processes, recordings, tutor
from scenarios.terms import fold
from storage.db.errors import DatabaseError

Platforms = Sequence[Platform[Any]]

_COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}
_MARGIN = " " * 18

log = structlog.get_logger()


def examine(settings: Settings, platforms: Platforms, names: Sequence[str], *, as_json: bool) -> bool:
    """Whether nothing failed."""
    known = _checks(platforms)
    parts = list(dict.fromkeys(fold(name) for name in names)) or list(known)
    if unknown := [part for part in parts if part not in known]:
        raise SetupError(f"There is no part called {', '.join(unknown)}. There are: {', '.join(known)}.")
    only_log_problems()
    return asyncio.run(_report(settings, platforms, parts, as_json))


async def findings(settings: Settings, platforms: Platforms, part: str) -> AsyncIterator[Finding]:
    """What the part's check finds, and then what the running processes report of it."""
    is_reported = part in ("database", "running", "model", *(platform.name for platform in platforms))
    try:
        told = []
        async for finding in _checks(platforms)[part](settings):
            told.append(finding)
            yield finding
        for finding in await processes.reported_of(settings, part) if is_reported else ():
            if finding not in told:
                yield finding
    except (SetupError, DatabaseError) as error:
        yield failed(str(error))
    except Exception as error:  # one part's surprise must not hide the others' findings
        log.exception("a check broke off", part=part)
        yield failed(f"The check broke off ({cause_of(error)}).", "The log above shows where.")


def _checks(platforms: Platforms) -> dict[str, Check]:
    """The slow ones are last, since on a new machine they download their models."""
    return {
        "database": database.check,
        "running": processes.check,
        "recordings": recordings.check,
        "scenes": tutor.check_scenes,
        "model": tutor.check_model,
        "tools": tutor.check_tools,
        "address": processes.check_address,
        **{platform.name: platform.check for platform in platforms},
        "offline": tutor.check_offline_engine,
        "speech": tutor.check_speech,
    }


async def _report(settings: Settings, platforms: Platforms, parts: list[str], as_json: bool) -> bool:
    redact, failing = redactor(settings.secrets), []
    for part in parts:
        async for finding in findings(settings, platforms, part):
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
