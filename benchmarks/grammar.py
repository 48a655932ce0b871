"""How many errors the offline grammar checker finds, how often it corrects good English, and what it costs.

python -m benchmarks.grammar [--data DIR] [--cases FILE...] [--show]
"""

import argparse
import json
import re
import resource
import statistics
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from rapidfuzz.distance import Levenshtein

from tutor.engines.offline.grammar import GrammarChecker
from tutor.lesson.assessment import Mistake, mend
from tutor.lesson.policy.corrections import by_sentence
from tutor.text.words import sentences, words

_DATA = Path(__file__).parent / "data"
_LIBRARY = Path(__file__).parent.parent / "scenarios" / "library"
_MARK = re.compile(r"\{(.*?)>(.*?)\}")
_COLUMNS = (
    "set", "part", "errors flagged", "mended as the reference", "edits towards the reference", "false alarms",
    "shown whole, if mended as the reference", "shown whole, if not", "CPU ms, median / 95%",
)  # fmt: skip


class Case(NamedTuple):
    text: str
    has_error: bool
    reference: str
    dialogue: str = ""


class Corpus(NamedTuple):
    name: str
    held_out: bool
    cases: list[Case]


def comparable(text: str) -> list[str]:
    return words(text.replace("'", "").replace("’", ""))


def _marked(path: Path) -> Iterator[Case]:
    for line in path.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            wrong, right = (" ".join(_MARK.sub(side, line).split()) for side in (r"\1", r"\2"))
            yield Case(right, False, right)
            if wrong != right:
                yield Case(wrong, True, right)


def _rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def _case(row: dict[str, Any]) -> Case:
    return Case(row["input"], row["has_error"], row.get("reference") or row["input"], row.get("dialogue", ""))


def _examples(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        yield from (each["en"] if isinstance(each, dict) else str(each) for each in node.get("examples", ()))
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _examples(child)


def _split(name: str, grouped: list[tuple[str, Case]]) -> Iterator[Corpus]:
    """A third of the groups are held out, always the same ones."""
    for held_out in (False, True):
        cases = [case for group, case in grouped if (zlib.crc32(group.encode()) % 3 == 0) == held_out]
        yield Corpus(name, held_out, cases)


def corpora(data: Path | None) -> Iterator[Corpus]:
    yield Corpus("in-scene", False, list(_marked(_DATA / "grammar_fit.txt")))
    yield Corpus("in-scene", True, list(_marked(_DATA / "grammar_held_out.txt")))
    yield Corpus("customers", False, list(_marked(_DATA / "grammar_customers_fit.txt")))
    yield Corpus("customers", True, list(_marked(_DATA / "grammar_customers_held_out.txt")))
    scenes = {path.stem: yaml.safe_load(path.read_text("utf-8")) for path in sorted(_LIBRARY.rglob("*.yaml"))}
    examples = [(name, Case(text, False, text)) for name, scene in scenes.items() for text in _examples(scene)]
    yield from _split("scene examples", examples)
    typed = [(name, " ".join(comparable(case.text))) for name, case in examples if not re.search(r"\d", case.text)]
    yield from _split("scene examples, no capitals or punctuation", [(n, Case(t, False, t)) for n, t in typed])
    if data:
        yield from _split("learner turns", [(r["dialogue"], _case(r)) for r in _rows(data / "learner_turns.jsonl")])
        yield Corpus("correct turns", False, [_case(row) for row in _rows(data / "correct_turns.jsonl")])


def tangled() -> Iterator[Corpus]:
    """Sentences with many errors, each also with only one of them left. The thresholds are not fitted on these."""
    cases = []
    for line in (_DATA / "grammar_tangled.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            one_left = (line[: at.start()] + at[1] + line[at.end() :] for at in _MARK.finditer(line))
            right, *wrong = (" ".join(_MARK.sub(r"\2", x).split()) for x in (line, *one_left, _MARK.sub(r"\1", line)))
            cases += [(right, Case(text, text != right, right)) for text in dict.fromkeys((right, *wrong))]
    return _split("tangled", cases)


def helps(case: Case, mistake: Mistake) -> bool:
    """Whether the edit brings the text nearer to its reference. One that does not may still be right."""
    before, after = (
        Levenshtein.distance(comparable(text), comparable(case.reference))
        for text in (case.text, mend(case.text, [mistake]))
    )
    return after < before


def share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes)}/{len(outcomes)} ({statistics.mean(outcomes):.1%})" if outcomes else "-"


def measure(checker: GrammarChecker, corpus: Corpus, *, show: bool) -> str:
    flagged: list[bool] = []
    false_alarms: list[bool] = []
    shown: dict[bool, list[bool]] = {True: [], False: []}
    mended, helpful, seconds = [], [], []
    for case in corpus.cases:
        started = time.process_time()
        found = checker.proofread(case.text)
        seconds.append(time.process_time() - started)
        mistakes, whole = found.mistakes, [each.is_whole for each in by_sentence(case.text, found)]
        result = mend(case.text, mistakes)
        right = comparable(result) == comparable(case.reference) if case.has_error else not mistakes
        (flagged if case.has_error else false_alarms).append(bool(mistakes))
        if case.has_error:
            mended.append(right)
            helpful += [helps(case, each) for each in mistakes]
        if case.has_error and len(sentences(case.text)) == 1:
            shown[right] += whole
        if show and not right:
            print(f"    {case.text} -> {result if mistakes else '(nothing)'}{' (shown whole)' * any(whole)}")
    times = f"{statistics.median(seconds) * 1000:.0f} / {statistics.quantiles(seconds, n=20)[-1] * 1000:.0f}"
    shares = map(share, (flagged, mended, helpful, false_alarms, shown[True], shown[False]))
    cells = corpus.name, "held out" if corpus.held_out else "fitted", *shares
    return f"| {' | '.join(cells)} | {times} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, help="a folder with learner_turns.jsonl and correct_turns.jsonl")
    parser.add_argument("--cases", type=Path, nargs="+", default=[], help="files of evaluation cases to add")
    parser.add_argument("--held-out", action="store_true", help="leave out the parts that were fitted on")
    parser.add_argument("--show", action="store_true", help="print each miss and false alarm")
    options = parser.parse_args()
    cases = [_case(row) for path in options.cases for row in _rows(path) if row.get("has_error") is not None]
    checker = GrammarChecker()
    print(f"| {' | '.join(_COLUMNS)} |\n{'|---' * len(_COLUMNS)}|")
    for corpus in (*corpora(options.data), *tangled(), Corpus("evaluation cases", True, cases)):
        if corpus.cases and (corpus.held_out or not options.held_out):
            print(measure(checker, corpus, show=options.show), flush=True)
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
