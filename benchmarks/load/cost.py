"""The processor time of a text turn, against the first release's: `python -m benchmarks.load.cost`.

Each version has a process and a Postgres of its own, and they play the same scripts in alternate rounds, with a model
that answers at once. The errands that the turns leave behind are counted. The model's own process is not.
"""

import json
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from subprocess import PIPE, Popen

import typer

from benchmarks.baseline import CURRENT, release

WANTED = 0.5


def _round(process: Popen[str]) -> dict[str, float]:
    print(file=process.stdin, flush=True)
    return dict(json.loads(process.stdout.readline()))


def main(learners: int = 30, turns: int = 5, rounds: int = 6, reworded: bool = True) -> None:
    """With --no-reworded, learners answer with the scenes' own examples, word for word."""
    script, versions = Path(__file__).with_name("rounds.py"), (release(), CURRENT)
    arguments = str(learners), str(turns), "--reworded" if reworded else "--no-reworded"
    before, after = totals = Counter(), Counter()
    with ExitStack() as stack:
        processes = [
            stack.enter_context(version.start(script, *arguments, stdin=PIPE, stdout=PIPE)) for version in versions
        ]
        for process in processes:
            _round(process)  # only to warm up
        for _ in range(rounds):
            for process, total in zip(processes, totals, strict=True):
                total.update(_round(process))
    for version, total in zip(versions, totals, strict=True):
        parts = (f"{seconds / rounds * 1000:.1f} ms in {part}" for part, seconds in total.items())
        print(f"{version.name}: {', '.join(parts)}")
    print(", ".join(f"{part} {after[part] / before[part]:.2f}" for part in before))
    print(f"together / {versions[0].name}: {after.total() / before.total():.2f} (at most {WANTED} is wanted)")


if __name__ == "__main__":
    typer.run(main)
