"""Fits the grammar checker's calibration.json, on the parts of the corpora that are not held out.

    python -m benchmarks.fit.grammar --data DIR [--out FILE]

The model is a conditional logit: in each sentence, the edits compete with each other and with leaving it alone.
It also prints a cross-validation over all the corpora, by which to judge a change.
"""

import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer

from benchmarks.fit.options import Data, Out
from benchmarks.grammar import Case, comparable, corpora, helps, share
from scenarios.terms import ErrorType
from tutor.engines.offline import grammar
from tutor.engines.offline.grammar.edits import KINDS, PLAIN, RESPELLINGS, TELLTALE, Edit, apply, span
from tutor.engines.offline.grammar.evidence import WEIGHTS, Calibration, Evidence
from tutor.text.sentence import read

CREDIT = (
    "Fitted on model-labelled sentences, the scenes' examples, ErAConD "
    "(Yuan, Pham, Davidson and Yu, NAACL 2022; MIT licence) and Taskmaster-4 (Google; CC BY 4.0)."
)
# How much a sentence that should be left alone counts. ErAConD's references leave real errors in.
LEAVE_ALONE, LEAVE_LEARNER_ALONE = 1.5, 0.2
FOLDS = 5
SHRINKAGE = 0.6
"""Pulls each kind's threshold towards the common one, which is all that a rare kind has."""
CAUTION = {
    ErrorType.PREPOSITION: 1.0,
    **dict.fromkeys(
        (ErrorType.AGREEMENT, ErrorType.NUMBER, ErrorType.SPELLING, ErrorType.VERB_FORM, ErrorType.WORD_CHOICE), -0.5
    ),
}
"""Log-odds added to thresholds. A needless preposition edit tends to hit good English, whereas one of the others
that the reference lacks tends to be an error that it overlooked. Chosen by hand, on the cross-validation below."""


class Choice(NamedTuple):
    """The edits on offer in one sentence."""

    evidence: dict[Edit, Evidence]
    helps: list[bool]
    weight: float


def choices(checker: grammar.GrammarChecker, case: Case, leave_alone: float) -> Iterator[Choice]:
    for sentence in read(case.text):
        found = checker.evidence(sentence)
        mistakes = [apply(case.text, sentence, edit, span(sentence, edit) or range(0))[0] for edit in found]
        helpful = [helps(case, mistake) for mistake in mistakes]
        # In a message with an error, an edit that the reference lacks may still be a fair one.
        weight = 1 if any(helpful) else leave_alone / 3 if case.has_error else leave_alone
        if found:
            yield Choice(found, helpful, weight)


class Trial(NamedTuple):
    corpus: str
    held_out: bool
    case: Case
    choices: list[Choice]

    @property
    def fold(self) -> int:
        """A dialogue stays together, and so do the wrong, right and unpunctuated forms of a sentence."""
        group = self.case.dialogue or " ".join(comparable(self.case.reference))
        return zlib.crc32(group.encode()) % FOLDS

    def is_flagged(self, calibration: Calibration) -> bool:
        return any(calibration.margin(*offer) > 0 for each in self.choices for offer in each.evidence.items())


def fit(trials: list[Trial]) -> Calibration:
    sentences = [choice for trial in trials for choice in trial.choices]
    names, width = list(KINDS), len(Evidence._fields)
    owner = np.repeat(np.arange(len(sentences)), [len(each.evidence) for each in sentences])
    # A threshold is the sum of a common part, the parts of the kind's families, and its own.
    families = [[True, name in TELLTALE, name in PLAIN, name in RESPELLINGS] for name in names]
    parts = np.hstack([families, np.eye(len(names))])
    kinds = [edit.kind for each in sentences for edit in each.evidence]
    evidence = np.array([row for each in sentences for row in each.evidence.values()])
    respells = np.array([[kind in RESPELLINGS] for kind in kinds])
    features = np.hstack([evidence * ~respells, evidence * respells, -parts[[names.index(kind) for kind in kinds]]])
    helpful = np.array([flag for each in sentences for flag in each.helps])
    weight = np.array([each.weight for each in sentences])[owner]
    penalty = np.array([SHRINKAGE] * 2 * width + [0.01] * len(families[0]) + [SHRINKAGE] * len(names))
    fitted = np.zeros(len(penalty))
    for _ in range(60):  # Damped Newton steps
        odds = np.exp(features @ fitted)
        chance = odds / (1 + np.bincount(owner, odds)[owner])
        target = odds * helpful / np.maximum(np.bincount(owner, odds * helpful)[owner], 1e-30)
        gradient = features.T @ (weight * (chance - target)) + penalty * fitted
        curvature = (features.T * weight * chance * (1 - chance)) @ features + np.diag(penalty)
        fitted -= 0.2 * np.linalg.solve(curvature, gradient)
    thresholds = parts @ fitted[2 * width :] + [CAUTION.get(kind.type, 0) for kind in KINDS.values()]
    return Calibration(
        credit=CREDIT,
        weights=Evidence(*fitted[:width].round(3).tolist()),
        respelling_weights=Evidence(*fitted[width : 2 * width].round(3).tolist()),
        thresholds=dict(zip(names, thresholds.round(2).tolist(), strict=True)),
    )


def cross_validate(trials: list[Trial]) -> Iterator[str]:
    calibrations = [fit([trial for trial in trials if trial.fold != fold]) for fold in range(FOLDS)]
    yield "| set | errors flagged | false alarms |\n|---|---|---|"
    for name in dict.fromkeys(trial.corpus for trial in trials):
        outcomes: dict[bool, list[bool]] = {True: [], False: []}
        for trial in trials:
            if trial.corpus == name:
                outcomes[trial.case.has_error].append(trial.is_flagged(calibrations[trial.fold]))
        yield f"| {name} | {share(outcomes[True])} | {share(outcomes[False])} |"


def gather(data: Path) -> Iterator[Trial]:
    checker = grammar.GrammarChecker()
    for name, held_out, cases in corpora(data):
        leave_alone = LEAVE_LEARNER_ALONE if name == "learner turns" else LEAVE_ALONE
        yield from (Trial(name, held_out, case, list(choices(checker, case, leave_alone))) for case in cases)


def main(data: Data, out: Out = WEIGHTS) -> None:
    """Refits the grammar checker's weights and thresholds, from the corpora that benchmarks.grammar reads."""
    trials = list(gather(data))
    print(*cross_validate(trials), sep="\n")
    calibration = fit([trial for trial in trials if not trial.held_out])
    out.write_text(calibration.model_dump_json(indent=2) + "\n")


if __name__ == "__main__":
    typer.run(main)
