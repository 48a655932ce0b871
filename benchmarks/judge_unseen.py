"""The offline judge's moves and volunteered goals, on minimal scenes that played no part in making it.

    python -m benchmarks.judge_unseen [--data DIR]

It prints totals and never a miss: whoever reads the misses can no longer use these scenes as a test.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer
import yaml

from benchmarks.judge import Reader, judged, play, report
from scenarios.catalogue import load_files, scene_files
from scenarios.schema import Scene
from tutor.text.language_model import LanguageModel
from tutor.understanding import Judge

UNSEEN = Path(__file__).parent / "data" / "judge" / "unseen"


def labels(file: Path) -> Any:
    return yaml.safe_load(file.read_text(encoding="utf-8"))


def labelled_cases(folder: Path) -> Iterator[dict[str, str]]:
    for file in sorted(folder.glob("*.yaml")):
        for stage, moves in labels(file).items():
            for move, texts in moves.items():
                yield from ({"scene": file.stem, "stage": stage, "input": text, "move": move} for text in texts)


def report_volunteered(read: Reader, scenes: dict[str, Scene], file: Path, cases: list[dict[str, str]]) -> None:
    pairs = [
        (set(read(scenes[scene], stage, text, None).also_met), set(wanted))
        for scene, stages in labels(file).items()
        for stage, turns in stages.items()
        for text, wanted in turns.items()
    ]
    right = sum(len(found & wanted) for found, wanted in pairs)
    print(f"\nVolunteered goals in {len(pairs)} messages")
    print(f"  precision {right} of {sum(len(found) for found, _ in pairs)}")
    print(f"  recall    {right} of {sum(len(wanted) for _, wanted in pairs)}")
    answers = [case for case in cases if case["move"] == "advance"]
    skips = sum(bool(read(scenes[case["scene"]], case["stage"], case["input"], None).also_met) for case in answers)
    print(f"  also found in {skips} of {len(answers)} ordinary answers")


def main(data: Path = UNSEEN) -> None:
    scenes, cases = load_files(scene_files(data / "scenes")).scenes, list(labelled_cases(data / "turns"))
    judge = Judge()
    report("Encoders alone", play(judged(judge, None), scenes, cases))
    read = judged(judge, LanguageModel())
    report("With the second opinion", play(read, scenes, cases))
    report_volunteered(read, scenes, data / "volunteered.yaml", cases)


if __name__ == "__main__":
    typer.run(main)
