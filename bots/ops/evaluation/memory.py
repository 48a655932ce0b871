"""`scenetalk eval-memory`: runs cases of extraction and recall, and reports."""

import asyncio
import json
from collections import Counter
from pathlib import Path

from rich.console import Console, Group
from rich.table import Table

from bots.base.settings import Settings
from bots.evaluation.extraction import ExtractionCase, extraction_shares, filter_shares, try_cases
from bots.evaluation.recall import SEARCHES, Probe, RecallCase, probes, recall_shares
from bots.evaluation.run import MODEL_CASES_AT_ONCE
from bots.ops.evaluation.cases import read_lines
from bots.ops.parts import build_catalogue, model_client
from scenarios.catalogue import Catalogue
from scenarios.terms import fold


def evaluate(settings: Settings, files: list[Path]) -> None:
    catalogue, console = build_catalogue(settings), Console(markup=False, highlight=False)
    cases = read_memory_cases(files, catalogue)
    if messages := [case for case in cases if isinstance(case, ExtractionCase)]:
        with Console(stderr=True).status("Reading messages for facts"):
            report = asyncio.run(_extraction_report(settings, catalogue, messages))
        console.print(report)
    if learners := [case for case in cases if isinstance(case, RecallCase)]:
        console.print(_recall_report(probes(learners, catalogue)))


def read_memory_cases(files: list[Path], catalogue: Catalogue) -> list[ExtractionCase | RecallCase]:
    def read(line: str) -> ExtractionCase | RecallCase:
        data = json.loads(line)
        is_recall = isinstance(data, dict) and "queries" in map(fold, data)
        case = RecallCase.model_validate(data) if is_recall else ExtractionCase.model_validate(data)
        scenes = [query.scene for query in case.queries] if isinstance(case, RecallCase) else [case.scene]
        if unknown := [scene for scene in scenes if scene and scene not in catalogue.scenes]:
            raise ValueError(f"there is no scene `{unknown[0]}`")
        return case

    return read_lines(files, read)


async def _extraction_report(settings: Settings, catalogue: Catalogue, cases: list[ExtractionCase]) -> Group:
    shares, notes = (
        filter_shares(cases),
        ["SCENETALK_MODEL is not set, so only the filter before the call was measured."],
    )
    if settings.scenetalk_model:
        model = settings.scenetalk_judge_model or settings.scenetalk_model
        results = await try_cases(
            model_client(settings, model, asyncio.Semaphore(MODEL_CASES_AT_ONCE)), catalogue, cases
        )
        shares += extraction_shares(results)
        failures = Counter(each.failure for each in results if each.failure)
        notes = [f"failed {count} times: {reason}" for reason, count in failures.most_common(5)]
    table = Table("extraction", "result", "count", "pass mark", "", box=None)
    for share in shares:
        table.add_row(*share.cells)
    return Group(table, *notes, "")


def _recall_report(asked: list[Probe]) -> Table:
    table = Table(f"{len(asked)} queries", *SEARCHES, box=None)
    for row in zip(*(recall_shares(asked, search) for search in SEARCHES.values()), strict=True):
        table.add_row(row[0].name, *(" ".join(share.cells[1:3]) for share in row))
    return table
