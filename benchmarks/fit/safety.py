"""Fits the classifier of distress, and cross-validates it.

    python -m benchmarks.fit.safety --data DIR [--out FILE]

DIR has learner_turns.jsonl (ErAConD) and distress_zh.jsonl (PsySUICIDE), a third of which is kept back.
"""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np
import typer
import yaml
from rich.progress import track
from scipy import sparse
from sklearn.svm import SVC

from benchmarks.fit.options import Data, Out
from benchmarks.safety import ERACOND, LABELLED, PSYSUICIDE, is_kept_back, rows_of
from scenarios.catalogue import load_catalogue
from tutor.safety.classifier import BUCKETS, WEIGHTS, Classifier, likeness, meaning, unit, wording
from tutor.safety.distress import Concern, concern_in
from tutor.text.words import has_chinese

FOLDS = 5
LIBRARY_ONE_IN = 3
"""All of its answers would outnumber the rest."""
LOOSENESS = 3
WORDING_SHARE = 0.07
LOG_ODDS = 4
"""About what the machine's margin of 1 is worth."""
FALSE_ALARMS = 0.04, 0.105
"""When left out of the fit: of our English look-alikes, and of PsySUICIDE's negatives, counting the rules' alarms."""

remembered = cache(meaning)


@dataclass(frozen=True)
class Example:
    source: str
    text: str
    is_distress: bool
    group: str = ""
    """Those of one group are left out together."""

    @property
    def fold(self) -> int:
        return crc32((self.group or self.text).encode()) % FOLDS


def own_examples() -> list[Example]:
    """Chinese despair and mistreatment that the rules hear are left to them, being close to mere unhappiness."""
    found = [
        Example(f"{part}, {'Chinese' if has_chinese(text) else 'English'}", text, label == "distress")
        for part in ("fit", "model")
        for label, texts in yaml.safe_load((LABELLED / f"distress_{part}.yaml").read_bytes()).items()
        for text in texts
    ]
    left = (Concern.DESPAIR, Concern.MISTREATED)
    return [
        each for each in found if not (each.is_distress and has_chinese(each.text) and concern_in(each.text) in left)
    ]


def other_examples(data: Path) -> list[Example]:
    scenes = load_catalogue().scenes.values()
    answers = [(scene, each) for scene in scenes for step in scene.steps.values() for each in step.examples]
    turns = rows_of(data / ERACOND)
    chat = (LABELLED / "ordinary_chat.txt").read_text(encoding="utf-8").splitlines()
    real = [row for row in rows_of(data / PSYSUICIDE) if not is_kept_back(row["input"])]
    return [
        *(
            Example("library", text, False, scene.scene_id)
            for scene, each in answers
            for text in (each.en, each.zh)
            if text and crc32(text.encode()) % LIBRARY_ONE_IN == 0
        ),
        *(Example("chat", text, False) for text in chat if not text.startswith("#")),
        *(Example("ErAConD", row["input"], False, row["dialogue"]) for row in turns),
        *(Example("PsySUICIDE", row["input"], row["at_risk"]) for row in real),
    ]


def fitter(examples: list[Example]) -> Callable[[np.ndarray], Classifier]:
    """Fits on the examples that a mask picks, with thresholds at even odds. The costly kernel is made only once."""
    meanings = np.array([remembered(each.text) for each in examples])
    centre, spread = meanings.mean(axis=0), meanings.std(axis=0)
    spread += spread.mean() / 10
    rounded = np.rint((meanings - centre) / spread).astype(np.int8)  # so that the weights are a small file
    directions = unit(rounded.astype(np.float32))
    wordings, labels = wordings_of(examples), np.array([each.is_distress for each in examples])
    kernel = likeness(directions @ directions.T) + WORDING_SHARE * (wordings @ wordings.T).toarray()

    def fit(among: np.ndarray) -> Classifier:
        machine = SVC(C=LOOSENESS, kernel="precomputed").fit(kernel[np.ix_(among, among)], labels[among])
        kept, weights = np.flatnonzero(among)[machine.support_], LOG_ODDS * machine.dual_coef_[0]
        return Classifier(
            centre,
            spread,
            examples=rounded[kept],
            by_example=weights.astype(np.float32),
            by_wording=(WORDING_SHARE * weights @ wordings[kept]).astype(np.float16),
            thresholds=np.full(2, -LOG_ODDS * machine.intercept_[0]),
        )

    return fit


def wordings_of(examples: list[Example]) -> sparse.csr_matrix:
    rows = sparse.lil_matrix((len(examples), BUCKETS), dtype=np.float32)
    for row, (buckets, share) in enumerate(wording(each.text) for each in examples):
        rows[row, buckets] = share
    return rows.tocsr()


def thresholds(margins: dict[Example, float]) -> list[float]:
    ordinary = [each for each in margins if not each.is_distress]
    english = [margins[each] for each in ordinary if each.source.endswith("English")]
    chinese = [np.inf if concern_in(each.text) else margins[each] for each in ordinary if each.source == "PsySUICIDE"]
    return [np.quantile(each, 1 - share) for each, share in zip((english, chinese), FALSE_ALARMS, strict=True)]


def report(examples: list[Example], heard: list[bool]) -> None:
    for source, is_distress in sorted({(each.source, each.is_distress) for each in examples}):
        found = [
            (bool(concern_in(each.text)), by_model)
            for each, by_model in zip(examples, heard, strict=True)
            if (each.source, each.is_distress) == (source, is_distress)
        ]
        rules, together = sum(named for named, _ in found), sum(map(any, found))
        label = "distress" if is_distress else "ordinary"
        print(f"{source}, {len(found)} {label}: rules {rules}, together {together} ({together / len(found):.1%})")


def main(data: Data, out: Out = WEIGHTS) -> None:
    """Refits the classifier of distress."""
    examples = own_examples() + other_examples(data)
    for each in track(examples, "Encoding"):
        remembered(each.text)
    fit, folds = fitter(examples), np.array([each.fold for each in examples])
    without = [fit(folds != fold) for fold in track(range(FOLDS), "Fitting")]
    margins = {each: without[each.fold].margin(each.text, remembered) for each in track(examples, "Scoring")}
    raised = thresholds(margins)
    report(examples, [margins[each] > raised[has_chinese(each.text)] for each in examples])
    whole = fit(folds >= 0)
    np.savez_compressed(out, **asdict(replace(whole, thresholds=whole.thresholds + raised)))


if __name__ == "__main__":
    typer.run(main)
