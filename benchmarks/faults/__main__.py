import asyncio
from collections import Counter
from pathlib import Path
from statistics import quantiles
from tempfile import mkdtemp

import typer

from benchmarks.faults.audit import BROKEN_PROMISES
from benchmarks.faults.mishaps import EVERY_FAULT
from benchmarks.faults.run import Outcome, run


def main(turns: int = 5000, at_once: int = 40, calm: int = 150, seed: int = 0) -> None:
    """Plays at least TURNS turns under faults, with CALM turns between two. Exits with 1 if a promise is broken."""
    folder = Path(mkdtemp(prefix="scenetalk-faults-"))
    print(f"The processes log to {folder}")
    outcome = asyncio.run(run(folder, EVERY_FAULT, turns=turns, at_once=at_once, calm=calm, seed=seed))
    _report(outcome)
    for failure in outcome.failures:
        print(f"FAILED {failure}")
    raise typer.Exit(bool(outcome.failures))


def _report(outcome: Outcome) -> None:
    totals, percentiles = outcome.totals, quantiles(outcome.waits, n=100)
    print(f"\n{outcome.turns} turns in {len(outcome.by_chat)} chats, each delivered twice")
    print(f"faults: {_listed(outcome.faults)}")
    print(f"sends that were made to fail: {_listed(outcome.failed_sends)}")
    print(", ".join(f"{name} {totals[name]}" for name in BROKEN_PROMISES))
    print(f"replies that arrived again: {totals['repeated']}")
    waits = f"median {percentiles[49]:.1f}, 99th percentile {percentiles[98]:.1f}, most {max(outcome.waits):.1f}"
    print(f"seconds to a reply: {waits}")
    for name, readings in outcome.readings.items():
        print(f"{name}: {', '.join(f'{each:.2g}' for each in readings)}")


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name.replace('_', ' ')} ×{count}" for name, count in counts.items())


typer.run(main)
