"""How soon `scenetalk --help` answers, beside the bare interpreter: `python -m benchmarks.load.start_up`."""

import subprocess
import sys
from statistics import median
from time import perf_counter

import typer

from tests.support.processes import COMMAND

COMMANDS = {
    "an empty program": [sys.executable, "-c", ""],
    "importing typer alone": [sys.executable, "-c", "import typer"],
    "scenetalk --help": [str(COMMAND), "--help"],
}


def _seconds(command: list[str]) -> float:
    started = perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - started


def main(rounds: int = 9) -> None:
    times = [[_seconds(command) for command in COMMANDS.values()] for _ in range(rounds)]
    for name, column in zip(COMMANDS, zip(*times, strict=True), strict=True):
        print(f"{name}: {median(column):.2f} s")


if __name__ == "__main__":
    typer.run(main)
