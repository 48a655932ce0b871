"""The offline judge's moves and volunteered goals, on minimal scenes that played no part in making it.

    python -m benchmarks.judge_unseen [--data DIR]

It prints totals and never a miss: whoever reads the misses can no longer use these scenes as a test.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer
import yaml

from benchmarks.judge import Case, Outcome, play, report
from scenarios.catalogue import load_files, scene_files
from scenarios.schema import Scene
from tutor.understanding import Judge

UNSEEN = Path(__file__).parent / "data" / "judge" / "unseen"


def labels(file: Path) -> Any:
    return yaml.safe_load(file.read_text(encoding="utf-8"))


def labelled_cases(folder: Path) -> Iterator[Case]:
    for file in sorted(folder.glob("*.yaml")):
        for stage, moves in labels(file).items():
            for label, texts in moves.items():
                move = "advance" if label == "odd" else label
                yield from ({"scene": file.stem, "stage": stage, "input": text, "move": move} for text in texts)


def report_volunteered(judge: Judge, scenes: dict[str, Scene], file: Path, ordinary: list[Outcome]) -> None:
    def also_met(scene: Scene, stage: str, text: str) -> set[str]:
        return set(judge.read(scene, scene.stage(stage), scene.stage(stage), text, intent=None, done=()).also_met)

    pairs = [
        (also_met(scenes[scene], stage, text), set(wanted))
        for scene, stages in labels(file).items()
        for stage, turns in stages.items()
        for text, wanted in turns.items()
    ]
    right = sum(len(found & wanted) for found, wanted in pairs)
    print(f"\nVolunteered goals in {len(pairs)} messages")
    print(f"  precision {right} of {sum(len(found) for found, _ in pairs)}")
    print(f"  recall    {right} of {sum(len(wanted) for _, wanted in pairs)}")
    skips = [bool(each.found.also_met) for each in ordinary if each.is_answer]
    print(f"  also found in {sum(skips)} of {len(skips)} ordinary answers")


def main(data: Path = UNSEEN) -> None:
    judge, scenes = Judge(), load_files(scene_files(data / "scenes")).scenes
    outcomes = play(judge, scenes, labelled_cases(data / "turns"))
    report("Goals", outcomes)
    report_volunteered(judge, scenes, data / "volunteered.yaml", outcomes)


if __name__ == "__main__":
    typer.run(main)
