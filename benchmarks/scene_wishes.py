"""How often a learner's own words find the right scene or course: `python -m benchmarks.scene_wishes [--show]`.

The cases are model-written and model-labelled. The descriptions and limits were set on them, so they flatter.
"""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

import typer

from scenarios.catalogue import load_catalogue
from tutor.understanding.requests.reasons import reason_in
from tutor.understanding.requests.scenes import scenes_described

DATA = Path(__file__).parent / "data"
Finder = Callable[[str], tuple[list[str], bool]]
"""The ids that a message is given, and whether one is taken without asking."""


def main(show: bool = False) -> None:
    catalogue = load_catalogue()

    def scenes(text: str) -> tuple[list[str], bool]:
        match = scenes_described(text, catalogue.browsable)
        return [each.scene_id for each in match.scenes], match.only is not None

    def courses(text: str) -> tuple[list[str], bool]:
        reason = reason_in(text, list(catalogue.courses.values()))
        found = [each.course_id for each in reason.courses] if reason else []
        return found, len(found) == 1

    _report("scene_wishes.txt", scenes, show=show)
    _report("reasons.txt", courses, show=show)


def _report(file: str, find: Finder, *, show: bool) -> None:
    """A line has the message, “=” and the ids that fit, among them “-” if none needs to be found."""
    counts = Counter[str]()
    for line in (DATA / file).read_text(encoding="utf-8").splitlines():
        text, fitting = line.split(" = ")
        found, is_taken = find(text)
        is_right = not set(fitting.split()).isdisjoint(found or ["-"])
        outcome = f"{'taken' if is_taken else 'offered' if found else 'none'}, {'rightly' if is_right else 'wrongly'}"
        counts[outcome] += 1
        if show and not is_right:
            print(f"{outcome}: {text} → {' '.join(found)}")
    print(file, dict(sorted(counts.items())))


if __name__ == "__main__":
    typer.run(main)
