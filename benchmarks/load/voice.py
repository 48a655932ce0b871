"""Voice notes arrive all at once, here and in the first release: `python -m benchmarks.load.voice --data DIR`.

The notes are real learners' recordings, by speakers whom nothing was tuned on. Each is heard, answered, scored, and
answered by voice too, while others type. The model answers at once, so that its delay hides nothing, and its lines are
never cached; with `--offline`, the local engine plays instead.
"""

from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table

from benchmarks.baseline import CURRENT, release
from benchmarks.load.players import p95
from benchmarks.speech_corpus import recordings, word_error_rate

WANTED = 0.5


def main(
    data: Annotated[Path, typer.Option()],
    notes: int = 40,
    alone: Annotated[int, typer.Option(min=1, help="How many more are first sent one by one.")] = 8,
    offline: bool = False,
) -> None:
    said = Random(0).sample(recordings(data.resolve(), "report"), 1 + alone + notes)
    arguments = *(each.path for each in said), f"--alone={alone}", "--offline" if offline else "--no-offline"
    versions = release(), CURRENT
    runs = [version.figures(Path(__file__).with_name("burst.py"), *arguments) for version in versions]
    measures: dict[str, Callable[[Any], float]] = {
        f"{notes} notes answered, s (a ratio of {WANTED} is wanted)": lambda run: max(run["together"]["text"]),
        "  and spoken to, s": lambda run: max(run["together"]["voice"]),
        "  median wait for the text, s": lambda run: median(run["together"]["text"]),
        "  median wait for the voice, s": lambda run: median(run["together"]["voice"]),
        "  processor time of speech, s a note": lambda run: run["together"]["processor"] / notes,
        "  text turns meanwhile / usual, median": lambda run: _slowing(run["typed"], median),
        "  the same, 95th percentile": lambda run: _slowing(run["typed"], p95),
        "A note alone: median wait for the text, s": lambda run: median(run["alone"]["text"]),
        "  for the voice, s": lambda run: median(run["alone"]["voice"]),
        "Word error rate (no more is wanted)": lambda run: word_error_rate(said, run["transcripts"]),
    }
    table = Table("", *(version.name for version in versions), "ratio", box=None)
    for name, measure in measures.items():
        before, after = map(measure, runs)
        table.add_row(name, f"{before:.3f}", f"{after:.3f}", f"{after / before:.2f}")
    Console(width=120).print(table)


def _slowing(typed: dict[str, list[float]], figure: Callable[[list[float]], float]) -> float:
    return figure(typed["meanwhile"]) / figure(typed["usual"])


if __name__ == "__main__":
    typer.run(main)
