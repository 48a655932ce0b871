import asyncio
import json
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import quantiles
from tempfile import mkdtemp

import typer

from benchmarks.faults.audit import BROKEN_PROMISES
from benchmarks.faults.mishaps import A_ROUND
from benchmarks.faults.run import Outcome, Plan, run
from benchmarks.faults.screens import Medium
from benchmarks.faults.script import PLAY, note_of

DEPLOYMENTS = {"webhook": False, "polling": True}
"""Whether each is polled. They run side by side, so that one has the cores while the other's database is down."""


def main(turns: int = 20_000, rounds: int = 2, at_once: int = 30, seed: int = 0, only: str = "") -> None:
    """Plays at least TURNS turns under ROUNDS of faults. Exits with 1 if a promise is broken.

    ONLY may name one of the two deployments, webhook or polling. Each has AT_ONCE learners at a time.
    Memory is judged only from the second round on. For a short run: --turns 0 --rounds 1 --only webhook
    """
    folder, names = Path(mkdtemp(prefix="scenetalk-faults-")), [only] if only else list(DEPLOYMENTS)
    print(f"The processes log to {folder}")
    for answer in PLAY:
        note_of(answer)  # now, rather than on the event loop
    outcomes = asyncio.run(_run_all(folder, names, Plan(A_ROUND, rounds, turns // len(names), at_once, seed)))
    for name, outcome in zip(names, outcomes, strict=True):
        _report_deployment(name, outcome)
        shown = {address: outcome.outside.screens[address].texts for address in outcome.broken}
        (folder / name / "broken.json").write_text(json.dumps(shown, ensure_ascii=False, indent=1))
    _report_totals(outcomes)
    for failure in (failures := [each for outcome in outcomes for each in outcome.failures]):
        print(f"FAILED {failure}")
    raise typer.Exit(bool(failures))


async def _run_all(folder: Path, names: list[str], plan: Plan) -> list[Outcome]:
    for name in names:
        (folder / name).mkdir()
    return await asyncio.gather(*(run(folder / name, plan, is_polled=DEPLOYMENTS[name]) for name in names))


def _report_deployment(name: str, outcome: Outcome) -> None:
    print(f"\n{name}: {outcome.crowd.written} turns")
    for reading, values in outcome.readings.items():
        print(f"  {reading}: {', '.join(f'{each:.3g}' for each in values)}")
    tenths: dict[int, float] = {}
    for turn, size in outcome.megabytes.items():
        tenth = 10 * turn // (max(outcome.megabytes) + 1)
        tenths[tenth] = max(size, tenths.get(tenth, 0))
    print(f"  peak MB of the worker that is never ended, by tenths: {', '.join(f'{x:.0f}' for x in tenths.values())}")


def _report_totals(outcomes: Sequence[Outcome]) -> None:
    crowds, times = [each.crowd for each in outcomes], os.times()
    turns, ways = sum(each.written for each in crowds), [one.way for each in crowds for one in each.learners]
    print(f"\n{turns} turns of {len(ways)} learners and {sum(len(each.classes) for each in crowds)} teachers")
    print(f"voice notes {sum(way.speaks for way in ways) * len(PLAY)}, homework {sum(way.is_pupil for way in ways)}")
    screens = [screen for each in outcomes for screen in each.outside.screens.values()]
    print(f"messages that arrived: {_listed(Counter(one.medium for each in screens for one in each.arrivals))}")
    faults = Counter(spell.fault for each in outcomes for spell in each.spells)
    print(f"{faults.total()} faults: {_listed(faults)}")
    print(f"calls that were made to fail: {_listed(_summed(each.outside.failed_calls for each in outcomes))}")
    broken = _summed(counts for each in outcomes for counts in each.broken.values())
    print(", ".join(f"{name} {broken[name]}" for name in BROKEN_PROMISES))
    repeats = _summed(each.repeats for each in outcomes)
    print(f"messages that arrived again: {repeats.total()}")
    for cause in sorted({cause for cause, _ in repeats}):
        print(f"  {cause}: {_listed(+Counter({medium: repeats[cause, medium] for medium in Medium}))}")
    waits = [wait for each in crowds for chat in each.chats for wait in chat.waits]
    percentiles = quantiles(waits, n=100)
    print(f"seconds to a reply: median {percentiles[49]:.1f}, 99% {percentiles[98]:.1f}, most {max(waits):.1f}")
    own, others = times.user + times.system, times.children_user + times.children_system
    print(f"processor seconds: {own:.0f} for the crowd and the fakes, {others:.0f} for the processes")


def _summed(counters: Iterable[Counter]) -> Counter:
    return sum(counters, Counter())


def _listed(counts: Counter) -> str:
    return ", ".join(f"{name} ×{count}" for name, count in counts.items())


typer.run(main)
