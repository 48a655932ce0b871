"""Processor time beside three busy processes, against the same work alone: `python -m benchmarks.spinning`.

Threads that spin while they wait for each other burn most when one of them has lost its core. Each kind of work is
timed on all the cores, and again in a process that may use only one of them, as in a small container. Linux only.
"""

import multiprocessing
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from time import process_time, sleep

import typer

AIM = 1.3
BUSY = 3
SAID = "Yesterday I go to the shop and buyed two coffee for my friend."


def _work() -> dict[str, Callable[[], object]]:
    """Imported here, as libraries size their pools when they load."""
    from scenarios.catalogue import load_catalogue
    from tutor.engines.offline.grammar import GrammarChecker
    from tutor.safety.classifier import fitted
    from tutor.speech import SpeechSettings, jobs
    from tutor.understanding import Judge

    scene, judge, checker = load_catalogue().scenes["coffee_shop"], Judge(), GrammarChecker()
    stage, note = scene.stages[0], jobs.speak(SAID, "male", 1.0, "ogg")
    clip = jobs.prepare(note)[1][0]
    return {
        "distress": lambda: [fitted().margin(SAID) for _ in range(20)],
        "the judge": lambda: [judge.read(scene, stage, stage, SAID, intent=None, done=()) for _ in range(4)],
        "grammar": lambda: checker.proofread(SAID),
        "speaking": lambda: jobs.speak(SAID, "male", 1.0, "ogg"),
        "hearing": lambda: jobs.transcribe(SpeechSettings().whisper_model, clip),
        "scoring": lambda: jobs.analyse(clip),
    }


def _seconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    sleep(0.2)  # a pool may go on spinning after its work
    return process_time() - started


def _spin() -> None:
    while True:
        pass


@contextmanager
def _busy_neighbours() -> Iterator[None]:
    neighbours = [multiprocessing.get_context("spawn").Process(target=_spin, daemon=True) for _ in range(BUSY)]
    for each in neighbours:
        each.start()
    try:
        yield
    finally:
        for each in neighbours:
            each.kill()
            each.join()


def _measure(cores: list[int], rounds: int) -> None:
    os.sched_setaffinity(0, cores)
    work, ratios = _work(), []
    for each in work.values():
        each()
    for _ in range(rounds):
        alone = {name: _seconds(each) for name, each in work.items()}
        with _busy_neighbours():
            ratios.append({name: _seconds(each) / alone[name] for name, each in work.items()})
    shown = ", ".join(f"{name} {median(each[name] for each in ratios):.2f}" for name in work)
    print(f"on {len(cores)} of {os.cpu_count()} cores (aim {AIM}): {shown}; alone, {sum(alone.values()):.1f} s")


def main(rounds: int = 3) -> None:
    cores = sorted(os.sched_getaffinity(0))
    for allowed in (cores, cores[:1]):
        process = multiprocessing.get_context("spawn").Process(target=_measure, args=(allowed, rounds))
        process.start()
        process.join()
        if process.exitcode:
            raise typer.Exit(1)


if __name__ == "__main__":
    typer.run(main)
