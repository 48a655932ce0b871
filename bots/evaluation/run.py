"""Runs all the cases, and reports."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console
from rich.progress import Progress

from bots.base.logs import only_log_problems
from bots.base.masking import clean
from bots.base.settings import Settings, SetupError
from bots.ops.evaluation.cases import Case, read_cases
from bots.ops.evaluation.report import report
from bots.ops.evaluation.trials import Trial, try_case
from bots.ops.parts import build_catalogue, build_engines, model_client, warm_up
from scenarios.catalogue import Catalogue
from tutor.engines.protocol import EngineError
from tutor.tutor import Tutor

if TYPE_CHECKING:
    from tutor.engines.model.client import ModelClient

MODEL_CASES_AT_ONCE = 4
WRITTEN = ("move", "corrected", "reply", "english", "model_sentence", "care")


def evaluate(settings: Settings, files: list[Path], out: Path | None, judge_model: str | None) -> None:
    catalogue = build_catalogue(settings)
    cases = read_cases(files, catalogue)
    if out:
        _write(out, [])  # find out now, not after the run, that it cannot be written
    judge = model_client(settings, judge_model, asyncio.Semaphore(MODEL_CASES_AT_ONCE)) if judge_model else None
    trials = asyncio.run(run_cases(Tutor(build_engines(settings)), catalogue, cases, judge))
    if out:
        _write(out, trials)
    Console(markup=False, highlight=False).print(report(trials))


async def run_cases(
    tutor: Tutor, catalogue: Catalogue, cases: list[Case], judge: "ModelClient | None" = None
) -> list[Trial]:
    await warm_up(tutor.engines)
    only_log_problems()
    # Offline, one at a time: under load that engine would skip grammar.
    turnstile = asyncio.Semaphore(MODEL_CASES_AT_ONCE if tutor.engines.model else 1)

    async def run(case: Case) -> Trial:
        async with turnstile:
            scene = catalogue.scenes[case.scene] if case.scene else None
            trial = await try_case(tutor, scene, case)
            if judge and scene and trial.asked and trial.line:
                from tutor.engines.model.rating import rate

                with suppress(EngineError):
                    trial.rating = await rate(
                        judge, scene, case.level or scene.level, trial.asked, clean(case.input), trial.line
                    )
            progress.advance(bar)
            return trial

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        bar = progress.add_task("Running cases", total=len(cases))
        return await asyncio.gather(*map(run, cases))


def _write(out: Path, trials: list[Trial]) -> None:
    rows = ({name: getattr(trial, name) for name in WRITTEN} for trial in trials)
    try:
        out.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")
    except OSError as error:
        raise SetupError(f"{out}: cannot be written: {error.strerror}") from None
