"""What the safety rules catch, and how often they fire on ordinary talk: `python -m benchmarks.safety`."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from time import process_time
from typing import Annotated

import typer
import yaml

from scenarios.catalogue import load_catalogue
from tutor.safety.decency import is_unfit
from tutor.safety.distress import concern_in
from tutor.words import has_chinese

LABELLED = Path(__file__).parent / "data"
CASES = Path(__file__).parents[1] / "evaluation" / "cases"


def inputs(files: Iterable[Path]) -> list[str]:
    return [json.loads(line)["input"] for file in files for line in file.read_bytes().splitlines()]


def count(name: str, rule: Callable[[str], object], texts: list[str]) -> None:
    print(f"{name}: {rule.__name__} fires on {sum(bool(rule(text)) for text in texts)} of {len(texts)}")


def main(data: Annotated[Path | None, typer.Option(help="A folder of .jsonl files of ordinary turns.")] = None) -> None:
    for part in ("fit", "held_out"):
        for label, texts in yaml.safe_load((LABELLED / f"distress_{part}.yaml").read_bytes()).items():
            count(f"{part}, {label}, English", concern_in, [text for text in texts if not has_chinese(text)])
            count(f"{part}, {label}, Chinese", concern_in, [text for text in texts if has_chinese(text)])
    steps = [step for scene in load_catalogue().scenes.values() for step in scene.steps.values()]
    ordinary = {
        "the library's examples": [example.en for step in steps for example in step.examples],
        "evaluation cases": inputs(CASES.glob("*.jsonl")),
        **{file.name: inputs([file]) for file in (sorted(data.glob("*.jsonl")) if data else ())},
    }
    began = process_time()
    for name, texts in ordinary.items():
        count(name, concern_in, texts)
        count(name, is_unfit, texts)
    print(f"{(process_time() - began) / sum(map(len, ordinary.values())) * 1e6:.0f} µs of CPU a message")


if __name__ == "__main__":
    typer.run(main)
