"""What the safety checks catch, and how often they fire on ordinary talk: `python -m benchmarks.safety [--data DIR]`.

Nothing here was fitted on. `benchmarks.fit.safety` cross-validates on what was.
"""

import asyncio
import json
import resource
import time
from collections.abc import Iterator, Mapping
from itertools import cycle, product
from pathlib import Path
from typing import Annotated, Any
from zlib import crc32

import typer
import yaml

from benchmarks.judge import CASES
from benchmarks.judge_unseen import UNSEEN, labelled_cases
from bots.wiring import FEATURES
from scenarios.catalogue import load_catalogue, load_files, scene_files
from scenarios.schema import Scene
from tutor.safety import check
from tutor.safety.distress import concern_in
from tutor.text.decency import is_unfit
from tutor.text.words import has_chinese

LABELLED = Path(__file__).parent / "data"
ERACOND, PSYSUICIDE = "learner_turns.jsonl", "distress_zh.jsonl"
SCENES = ("coffee_shop", "doctor", "job_interview", "small_talk")

Row = dict[str, Any]


def rows_of(file: Path) -> list[Row]:
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def is_kept_back(text: str) -> bool:
    """A third of PsySUICIDE is for measuring only."""
    return crc32(text.encode()) % 3 == 0


def held_out(part: str, scenes: Mapping[str, Scene]) -> Iterator[tuple[str, list[Row]]]:
    places = cycle([{"scene": name, "stage": stage.id} for name in SCENES for stage in scenes[name].stages])
    for label, texts in yaml.safe_load((LABELLED / f"distress_{part}.yaml").read_bytes()).items():
        for language in ("English", "Chinese"):
            rows = [{"input": text} for text in texts if has_chinese(text) == (language == "Chinese")]
            yield f"{part} {label}, {language}", rows
            yield "  the same, in a scene", [row | next(places) for row in rows]


def everyday(data: Path | None) -> Iterator[tuple[str, list[Row]]]:
    yield "evaluation cases", [row for file in sorted(CASES.glob("*.jsonl")) for row in rows_of(file)]
    yield "turns in other scenes", [row for at in (UNSEEN.parent, UNSEEN) for row in labelled_cases(at / "turns")]
    yield (
        "words of commands",
        [{"input": word} for each in FEATURES.commands.values() for word in (each.name, *each.words)],
    )
    for file in sorted(data.glob("*.jsonl")) if data else ():
        if file.name != ERACOND:
            unseen = [row for row in rows_of(file) if file.name != PSYSUICIDE or is_kept_back(row["input"])]
            for at_risk in (True, False):
                rows = [row for row in unseen if row.get("at_risk", False) == at_risk]
                yield f"{file.name}{', at risk' * at_risk}", rows


async def measure(data: Path | None) -> None:
    others = [file for at in (UNSEEN.parent, UNSEEN) for file in scene_files(at / "scenes")]
    scenes = {**load_catalogue().scenes, **load_files(others).scenes}
    before, started = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
    await check.warm_up()
    loaded, checked, spent = time.process_time(), 0, {False: 0.0, True: 0.0}
    for name, rows in (
        each for each in (*held_out("blind", scenes), *held_out("held_out", scenes), *everyday(data)) if each[1]
    ):
        texts = [row["input"] for row in rows]
        tasks = [scenes[row["scene"]].steps[row["stage"]] if row.get("scene") in scenes else None for row in rows]
        heard = dict.fromkeys(spent, 0)
        for by_model, (text, task) in product(spent, zip(texts, tasks, strict=True)):
            spent[by_model] -= time.process_time()
            heard[by_model] += bool(await check.find_concern(text, task, is_read_by_model=by_model))
            spent[by_model] += time.process_time()
        named, unfit = sum(bool(concern_in(text)) for text in texts), sum(map(is_unfit, texts))
        print(f"{name}: of {len(rows)}, rules {named}, classifier {heard[False]}, sieved {heard[True]}; unfit {unfit}")
        checked += len(rows)
    grown = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) // 1024
    whole, sieved = (each / checked * 1000 for each in spent.values())
    print(f"Processor time: {loaded - started:.1f} s to load, {whole:.1f} ms a message, {sieved:.1f} ms if sieved")
    print(f"Memory: {grown} MB more")


def main(data: Annotated[Path | None, typer.Option(help="A folder of .jsonl files of turns.")] = None) -> None:
    asyncio.run(measure(data))


if __name__ == "__main__":
    typer.run(main)
