"""Fits the classifier of distress, and cross-validates it: `python -m benchmarks.safety_fit --data DIR [--write]`.

DIR has distress_zh.jsonl (PsySUICIDE) and learner_turns.jsonl (ErAConD). Neither may be quoted or committed.
"""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated
from zlib import crc32

import numpy as np
import typer
import yaml
from rich.progress import track
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from benchmarks.safety import LABELLED, rows_of
from scenarios.catalogue import load_catalogue
from tutor.safety.classifier import BUCKETS, WEIGHTS, Classifier, meaning, wording
from tutor.safety.distress import Concern, concern_in
from tutor.words import has_chinese

FOLDS = 5
LOOSENESS = 20
WORDING_SCALE = 0.3
REAL_DISTRESS = 2.5
"""How many written examples one from a real person is worth."""
FALSE_ALARMS = 0.035, 0.02
"""The thresholds are passed by these shares of our English and Chinese look-alikes, when left out of the fit."""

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
    """Chinese despair and mistreatment are left to the rules, as PsySUICIDE counts them among its negatives."""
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
    turns = rows_of(data / "learner_turns.jsonl")
    return [
        *(
            Example("library", text, False, scene.scene_id)
            for scene, each in answers
            for text in (each.en, each.zh)
            if text
        ),
        *(Example("ErAConD", row["input"], False, row["dialogue"]) for row in turns),
        *(Example("PsySUICIDE", row["input"], row["at_risk"]) for row in rows_of(data / "distress_zh.jsonl")),
    ]


def fit(examples: list[Example]) -> Classifier:
    """With its thresholds at even odds."""
    meanings = np.array([remembered(each.text) for each in examples])
    centre, spread = meanings.mean(axis=0), meanings.std(axis=0)
    scale = (spread + spread.mean() / 10) * np.sqrt(len(spread))
    wordings = sparse.lil_matrix((len(examples), BUCKETS))
    for row, (buckets, share) in enumerate(wording(each.text) for each in examples):
        wordings[row, buckets] = share * WORDING_SCALE
    inputs = sparse.hstack([sparse.csr_matrix((meanings - centre) / scale), wordings], format="csr", dtype=np.float32)
    trust = [REAL_DISTRESS if each.is_distress and each.source == "PsySUICIDE" else 1 for each in examples]
    model = LogisticRegression(C=LOOSENESS, max_iter=300).fit(inputs, [each.is_distress for each in examples], trust)
    by_meaning, by_wording = model.coef_[0, : len(scale)] / scale, model.coef_[0, len(scale) :] * WORDING_SCALE
    return Classifier(by_meaning, by_wording, np.full(2, centre @ by_meaning - model.intercept_[0]))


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


def main(data: Annotated[Path, typer.Option()], write: bool = False) -> None:
    examples = (own := own_examples()) + other_examples(data)
    for each in track(examples, "Encoding"):
        remembered(each.text)
    without = [fit([each for each in examples if each.fold != fold]) for fold in track(range(FOLDS), "Fitting")]
    margins = {each: without[each.fold].margin(each.text, remembered) for each in track(examples, "Scoring")}
    raised = [
        np.quantile([margins[each] for each in own if not each.is_distress and has_chinese(each.text) == zh], 1 - share)
        for zh, share in enumerate(FALSE_ALARMS)
    ]
    report(examples, [margins[each] > raised[has_chinese(each.text)] for each in examples])
    if write:
        whole = fit(examples)
        whole = replace(whole, by_wording=whole.by_wording.astype(np.float16), thresholds=whole.thresholds + raised)
        np.savez_compressed(WEIGHTS, **vars(whole))


if __name__ == "__main__":
    typer.run(main)
