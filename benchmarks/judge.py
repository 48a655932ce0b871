"""How many answers the offline judge accepts and how many non-answers it refuses, with its speed and memory.

    python -m benchmarks.judge [FILE...] [--scenes DIR] [--minimal] [--errors]

The files are `scenetalk eval`'s JSON lines, by default those that ship. `--scenes` adds a folder of scenes to the
library's, and `--minimal` strips each to its required fields and five examples. Cases that want a hint are left out.
"""

import json
import resource
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from bots.ops.evaluation import SHIPPED_CASES
from scenarios.catalogue import load_catalogue, load_files, scene_files
from scenarios.schema import Scene, Stage
from scenarios.terms import Level, Text
from tutor.lesson.assessment import Assessment
from tutor.lesson.plain_intents import screen
from tutor.understanding import Judge

CASES = SHIPPED_CASES / "turns"

Case = dict[str, str]


@dataclass(frozen=True)
class Outcome:
    case: Case
    found: Assessment
    seconds: float

    @property
    def is_answer(self) -> bool:
        return self.case["move"] == "advance"

    @property
    def right(self) -> bool:
        return self.found.met == self.is_answer


def stripped(scene: Scene) -> Scene:
    """Only the required fields, and each stage's first five examples, in English."""
    stages = [
        Stage(
            id=stage.id,
            goal=stage.goal,
            lines=stage.lines,
            starter=stage.starter,
            examples=tuple(Text(en=example.en) for example in stage.examples[:5]),
        )
        for stage in scene.stages
    ]
    required = {name: getattr(scene, name) for name, field in Scene.model_fields.items() if field.is_required()}
    return Scene.model_validate(required | {"stages": stages})


def play(judge: Judge, scenes: dict[str, Scene], cases: Iterable[Case]) -> list[Outcome]:
    outcomes = []
    for case in cases:
        scene, text = scenes[case["scene"]], case["input"]
        step = scene.steps.get(case.get("stage") or scene.stages[0].id)
        if step and case["move"] != "hint":
            line, started = step.line(Level(case.get("level") or scene.level)).en, time.process_time()
            found = judge.read(scene, step, step, text, intent=screen(text, line, step), done=())
            outcomes.append(Outcome(case, found, time.process_time() - started))
    return outcomes


def report(title: str, outcomes: list[Outcome], *, errors: bool = False) -> None:
    print(title)
    for name, is_answer in (("answers accepted", True), ("non-answers refused", False)):
        if rights := [each.right for each in outcomes if each.is_answer == is_answer]:
            print(f"  {name:20} {sum(rights) / len(rights):.1%} ({sum(rights)} of {len(rights)})")
    for each in outcomes if errors else []:
        if not each.right:
            print("    {scene}/{stage} should {move}: {input}".format_map({"stage": ""} | each.case))


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main(
    files: Annotated[list[Path] | None, typer.Argument(exists=True, dir_okay=False)] = None,
    scenes: Annotated[Path | None, typer.Option(exists=True, file_okay=False)] = None,
    minimal: bool = False,
    errors: bool = False,
) -> None:
    known = {**load_catalogue().scenes, **load_files(scene_files(scenes) if scenes else []).scenes}
    known = {name: stripped(scene) if minimal else scene for name, scene in known.items()}
    before, judge, every = peak_megabytes(), Judge(), []
    for file in files or sorted(CASES.glob("*.jsonl")):
        lines = filter(str.strip, file.read_text(encoding="utf-8").splitlines())
        cases = [case for case in map(json.loads, lines) if case.get("scene") and case.get("move")]
        if absent := {case["scene"] for case in cases} - set(known):
            raise typer.BadParameter(f"{file} needs scenes that are absent or faulty: {', '.join(sorted(absent))}")
        every += (outcomes := play(judge, known, cases))
        if files:
            report(file.name, outcomes, errors=errors)
    report("In all", every, errors=errors and not files)
    cuts = np.percentile([1000 * each.seconds for each in every], (50, 90))
    print(f"CPU a turn, cold caches included: {cuts[0]:.0f} ms at the median, {cuts[1]:.0f} at the 90th percentile")
    print(f"Peak memory grew by {peak_megabytes() - before:.0f} MB (Linux)")


if __name__ == "__main__":
    typer.run(main)
