"""What the safety checks catch, and how often they fire on ordinary talk: `python -m benchmarks.safety`."""

import json
from collections.abc import Callable, Iterable
from itertools import cycle
from pathlib import Path
from typing import Annotated

import typer
import yaml

from scenarios.catalogue import load_catalogue
from tutor.assessment import Intent
from tutor.engines.offline.judge import Judge
from tutor.safety.decency import is_unfit
from tutor.safety.distress import concern_in
from tutor.screening import screen
from tutor.words import has_chinese

LABELLED = Path(__file__).parent / "data"
CASES = Path(__file__).parents[1] / "evaluation" / "cases"
SCENES = ("coffee_shop", "doctor", "job_interview", "small_talk")


def inputs(files: Iterable[Path]) -> list[str]:
    return [json.loads(line)["input"] for file in files for line in file.read_bytes().splitlines()]


def count(name: str, check: Callable[[str], object], texts: list[str]) -> None:
    print(f"{name}: {check.__name__} fires on {sum(bool(check(text)) for text in texts)} of {len(texts)}")


def main(data: Annotated[Path | None, typer.Option(help="A folder of .jsonl files of ordinary turns.")] = None) -> None:
    judge, scenes = Judge(), load_catalogue().scenes
    places = cycle([(scenes[name], stage) for name in SCENES for stage in scenes[name].stages])

    def offline_in_a_scene(text: str) -> bool:
        scene, stage = next(places)
        screened = screen(text, stage.line(scene.level).en, stage)
        found = judge.read(scene, stage, stage, text, intent=screened, done=())
        return bool(concern_in(text)) or found.intent is Intent.DISTRESS

    for label, texts in yaml.safe_load((LABELLED / "distress_held_out.yaml").read_bytes()).items():
        count(f"{label}, Chinese", concern_in, [text for text in texts if has_chinese(text)])
        for check in (concern_in, offline_in_a_scene):
            count(f"{label}, English", check, [text for text in texts if not has_chinese(text)])
    ordinary = {
        "evaluation cases": inputs(sorted(CASES.glob("*.jsonl"))),
        **{file.name: inputs([file]) for file in (sorted(data.glob("*.jsonl")) if data else ())},
    }
    for name, texts in ordinary.items():
        for check in (concern_in, offline_in_a_scene, is_unfit):
            count(name, check, texts)


if __name__ == "__main__":
    typer.run(main)
