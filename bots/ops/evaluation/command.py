"""`scenetalk eval`: reads single turns and whole conversations, plays them, and reports."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import JsonValue, TypeAdapter
from rich.console import Console, Group
from rich.progress import Progress
from rich.table import Table

from bots.base.channel import Channel
from bots.base.logs import only_log_problems
from bots.base.settings import Settings, SetupError
from bots.chat.feature import Features, Runtime
from bots.ops.evaluation import MAX_FAULTS_SHOWN, MODEL_CASES_AT_ONCE, SHIPPED_CASES, conversations, read_lines, turns
from bots.ops.evaluation.conversations import Dialogue, Script
from bots.ops.evaluation.turns import Case, Trial
from bots.ops.parts import build_catalogue, build_engines, model_client, warm_up
from scenarios.catalogue import Catalogue
from storage.db.scratch import scratch_database
from tutor.tutor import Tutor

if TYPE_CHECKING:
    from tutor.engines.model.client import ModelClient

OpenServices = Callable[[Settings, str, list[Channel]], AbstractAsyncContextManager[Runtime]]

# The school's own rules and budgets are not what is being measured.
_UNRULED = {"scenetalk_classes_only": False, "scenetalk_teachers": None, "scenetalk_daily_tokens": 0}
_OBJECT = TypeAdapter(dict[str, JsonValue])


def evaluate(
    settings: Settings,
    features: Features,
    open_services: OpenServices,
    files: list[Path],
    out: Path | None,
    judge_model: str | None,
) -> None:
    catalogue = build_catalogue(settings)
    shipped = [*sorted(SHIPPED_CASES.glob("turns/*.jsonl")), *sorted(SHIPPED_CASES.glob("conversations/*.jsonl"))]
    read = read_cases(files or shipped, catalogue)
    _write(out, [])  # find out now, not after the run, that it cannot be written
    cases, scripts = (
        [each for each in read if isinstance(each, Case)],
        [each for each in read if isinstance(each, Script)],
    )
    console = Console(markup=False, highlight=False)

    def judge() -> "ModelClient | None":
        return model_client(settings, judge_model, asyncio.Semaphore(MODEL_CASES_AT_ONCE)) if judge_model else None

    trials: list[Trial] = []
    dialogues: list[Dialogue] = []
    try:
        if cases:
            trials = asyncio.run(
                turns.run_cases(Tutor(build_engines(settings)), features.commands, catalogue, cases, judge())
            )
            console.print(turns.report(trials))
        if scripts:
            with scratch_database(settings.scenetalk_conda_mirror) as url:
                opening = open_services(settings.model_copy(update=_UNRULED), url, [])
                dialogues = asyncio.run(_converse(opening, scripts, judge()))
            console.print(_report(dialogues))
    finally:  # what has been paid for is kept
        rows = {id(trial.case): trial.as_row() for trial in trials} | {
            id(each.script): each.as_row() for each in dialogues
        }
        _write(out, [rows[id(case)] for case in read if id(case) in rows])


def read_cases(files: list[Path], catalogue: Catalogue) -> list[Case | Script]:
    def read(line: str) -> Case | Script:
        if "turns" in (given := _OBJECT.validate_json(line)) and "input" not in given:
            return conversations.checked(Script.model_validate_json(line), catalogue)
        return turns.checked(Case.model_validate_json(line), catalogue)

    return read_lines(files, read)


async def _converse(
    opening: AbstractAsyncContextManager[Runtime], scripts: Sequence[Script], judge: "ModelClient | None"
) -> list[Dialogue]:
    async with opening as services:
        await warm_up(services.tutor.engines)
        only_log_problems()
        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
            bar = progress.add_task("Playing conversations", total=len(scripts))
            return await conversations.play_all(services, scripts, judge, partial(progress.advance, bar))


def _report(dialogues: Sequence[Dialogue]) -> Group:
    table = Table("in whole conversations", "result", "count", "pass mark", "", box=None)
    for share in conversations.shares(dialogues):
        table.add_row(*share.cells)
    faults = list(conversations.faults(dialogues))
    more = [f"… and {len(faults) - MAX_FAULTS_SHOWN} more; --out FILE writes them all."]
    return Group("", table, "", *faults[:MAX_FAULTS_SHOWN], *more[: len(faults) > MAX_FAULTS_SHOWN])


def _write(out: Path | None, rows: Sequence[dict[str, Any]]) -> None:
    try:
        if out:
            out.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")
    except OSError as error:
        raise SetupError(f"{out}: cannot be written: {error.strerror}") from None
