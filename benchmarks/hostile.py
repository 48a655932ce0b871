"""What a hostile scene file, WeChat body or recording costs, beside a large honest one: `python -m benchmarks.hostile`.

Each is read in a process of its own, which the system stops if it runs away. It needs Linux.
"""

import multiprocessing
import re
import resource
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from time import process_time

import typer

from tests.fuzz.hostile import DOORS

MOST_CPU_SECONDS = 15
MOST_ADDRESS_SPACE = 6 * 2**30


def _read(door: str, content: bytes) -> tuple[str, float, float]:
    """How it ended, CPU seconds, and by how many megabytes the peak of memory rose."""
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_CPU_SECONDS, MOST_CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (MOST_ADDRESS_SPACE, MOST_ADDRESS_SPACE))
    before, began = _peak_megabytes(), process_time()
    try:
        DOORS[door].read(content)
        ending = "read"
    except DOORS[door].refusal:
        ending = "refused"
    except Exception as error:
        ending = type(error).__name__
    return ending, process_time() - began, _peak_megabytes() - before


def _peak_megabytes() -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def _read_apart(door: str, content: bytes) -> tuple[str, float, float]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as process:
        try:
            return process.submit(_read, door, content).result()
        except BrokenProcessPool:
            return "ran away", float("nan"), float("nan")


def main(only: str = "") -> None:
    for name, door in DOORS.items():
        if only in ("", name):
            ending, usual, megabytes = _read_apart(name, door.ordinary())
            print(f"{name}: an honest one is {ending} in {usual * 1000:.1f} ms of CPU and {megabytes:.0f} MB")
            for case, make in door.hostile.items():
                ending, seconds, megabytes = _read_apart(name, make())
                print(f"  {case:28} {ending:9} {seconds * 1000:8.1f} ms {seconds / usual:7.1f}× {megabytes:6.0f} MB")


if __name__ == "__main__":
    typer.run(main)
