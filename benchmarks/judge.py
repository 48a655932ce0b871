"""The offline judge's move accuracy, speed and memory, on the evaluation cases.

    python -m benchmarks.judge [--cases DIR] [--errors]

Scenes fall alternately into two halves. `--errors` lists misses from the first only, so the second stays unseen.
"""

import json
import resource
import statistics
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import typer

from bots.ops.evaluation import SHIPPED_CASES
from scenarios.catalogue import load_catalogue
from scenarios.schema import Scene, Stage
from scenarios.terms import Level, Text
from tutor.lesson.assessment import Assessment, Intent
from tutor.lesson.plain_intents import screen
from tutor.lesson.policy.decide import PLEAS
from tutor.text.encoder import Encoder, nearest
from tutor.text.language_model import LanguageModel
from tutor.understanding import Judge

CASES = SHIPPED_CASES / "turns"
MOVES = ("advance", "stay", "hint")

Reader = Callable[[Scene, str, str, Intent | None], Assessment]


@dataclass(frozen=True)
class Outcome:
    case: dict[str, str]
    move: str
    seconds: float

    @property
    def right(self) -> bool:
        return self.move == self.case["move"]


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


def judged(judge: Judge, model: LanguageModel | None) -> Reader:
    def read(scene: Scene, step: str, text: str, intent: Intent | None) -> Assessment:
        task = scene.steps[step]
        return judge.read(scene, task, task, text, intent=intent, done=(), language_model=model)

    return read


def nearest_example(encoder: Encoder) -> Reader:
    """The baseline: met when this stage has a near example, and no other stage a clearly nearer one."""

    def read(scene: Scene, step: str, text: str, intent: Intent | None) -> Assessment:
        vector = encoder.encode(text)
        near = {name: nearest(encoder.table(e.en for e in each.examples), vector) for name, each in scene.steps.items()}
        return (
            Assessment(intent=intent) if intent else Assessment(met=near[step] >= max(0.35, max(near.values()) - 0.05))
        )

    return read


def play(read: Reader, scenes: dict[str, Scene], cases: list[dict[str, str]]) -> list[Outcome]:
    outcomes = []
    for case in cases:
        scene = scenes[case["scene"]]
        if step := scene.steps.get(case["stage"]):
            line = step.line(Level(case.get("level", scene.level))).en
            started = time.perf_counter()
            found = read(scene, step.id, case["input"], screen(case["input"], line, step))
            move = "advance" if found.met else "hint" if found.intent in PLEAS else "stay"
            outcomes.append(Outcome(case, move, time.perf_counter() - started))
    return outcomes


def share_right(outcomes: list[Outcome]) -> str:
    right = sum(each.right for each in outcomes)
    return f"{right / len(outcomes):.1%} ({right} of {len(outcomes)})"


def report(title: str, outcomes: list[Outcome]) -> None:
    print(f"\n{title}: {share_right(outcomes)}")
    confusion = Counter((each.case["move"], each.move) for each in outcomes)
    for wanted in MOVES:
        print(f"  should {wanted:8}", *(f"{move} {confusion[wanted, move]:<4}" for move in MOVES))
    cuts = statistics.quantiles([1000 * each.seconds for each in outcomes], n=100)
    print("  ms a turn, cold caches included:", ", ".join(f"{at}th {cuts[at - 1]:.0f}" for at in (50, 80, 90, 99)))


def report_halves(title: str, outcomes: list[Outcome], studied: list[str], *, errors: bool) -> None:
    report(title, outcomes)
    first = [each for each in outcomes if each.case["scene"] in studied]
    second = [each for each in outcomes if each.case["scene"] not in studied]
    print(f"  first half {share_right(first)}, second half {share_right(second)}")
    for each in first if errors else []:
        if not each.right:
            print("    {scene}/{stage} should {move}: {input}".format_map(each.case))


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main(cases: Path = CASES, errors: bool = False) -> None:
    lines = [line for file in sorted(cases.glob("*.jsonl")) for line in file.read_text(encoding="utf-8").splitlines()]
    labelled = [case for case in map(json.loads, lines) if case.get("scene") and case.get("move")]
    full = load_catalogue().scenes
    bare = {name: stripped(scene) for name, scene in full.items()}
    studied = sorted(full)[::2]
    before, started = peak_megabytes(), time.perf_counter()
    judge = Judge()
    print(f"Loaded in {time.perf_counter() - started:.1f} s")
    show = partial(report_halves, studied=studied, errors=errors)
    show("Five examples, encoders alone", play(judged(judge, None), bare, labelled))
    print(f"\nPeak memory grew by {peak_megabytes() - before:.0f} MB (Linux), the dictionary included")
    read = judged(judge, LanguageModel())
    show("Required fields and five examples", play(read, bare, labelled))
    show("Full scenes", play(read, full, labelled))
    show("Baseline: nearest of five examples", play(nearest_example(Encoder()), bare, labelled), errors=False)


if __name__ == "__main__":
    typer.run(main)
