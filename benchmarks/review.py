"""How often a drill, with no model, accepts a right answer in the learner's own words, and a wrong one.

python -m benchmarks.review [--tuning]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tests.support.cards import correction_in
from tutor.engines.offline.grammar import GrammarChecker
from tutor.lesson.state import Correction
from tutor.review.marks import Mark, mark_sentence
from tutor.review.rewording import mark_offline

_DATA = Path(__file__).parent / "data" / "review_answers.txt"


class Case(NamedTuple):
    correction: Correction
    answer: str
    is_right: bool
    held_out: bool


def _cases() -> Iterator[Case]:
    rows = [line for line in _DATA.read_text("utf-8").splitlines() if not line.startswith("#")]
    for number, (marked, *answers) in enumerate(zip(rows[::3], rows[1::3], rows[2::3], strict=True)):
        for row in answers:
            for answer in row[2:].split(" | "):
                yield Case(correction_in(marked), answer, row[0] == "+", number % 2 == 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="use the half that is open for tuning, and list misses")
    tuning, checker = parser.parse_args().tuning, GrammarChecker()
    verdicts: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    for case in (case for case in _cases() if case.held_out != tuning):
        mark = mark_sentence(case.correction, case.answer) or mark_offline(case.correction, case.answer, checker)
        verdicts[case.is_right][
            "accepted" if mark.is_right else "not counted" if mark is Mark.UNSURE else "refused"
        ] += 1
        if tuning and mark.is_right != case.is_right:
            print(f"{mark.name:14} {case.correction.said} → {case.answer}")
    for is_right, counts in verdicts.items():
        print(f"{counts.total()} {'right' if is_right else 'wrong'} answers: {dict(counts)}")


if __name__ == "__main__":
    main()
