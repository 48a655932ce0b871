"""Fits the grammar checker's calibration.json, on the parts of the corpora that are not held out.

    python -m benchmarks.grammar_fit --data DIR

The model is a conditional logit: in each sentence, the edits compete with each other and with leaving it alone.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.grammar import Case, comparable, corpora
from scenarios.terms import ErrorType
from tutor.assessment import mend
from tutor.engines.offline import grammar
from tutor.engines.offline.grammar.edits import KINDS, TELLTALE, apply, span
from tutor.engines.offline.grammar.evidence import Calibration, Evidence
from tutor.engines.offline.grammar.sentence import read

CREDIT = (
    "Fitted on model-labelled sentences, the scenes' examples, ErAConD "
    "(Yuan, Pham, Davidson and Yu, NAACL 2022; MIT licence) and Taskmaster-4 (Google; CC BY 4.0)."
)
# How much a sentence that should be left alone counts. ErAConD's references leave real errors in.
LEAVE_ALONE, LEAVE_LEARNER_ALONE = 1.5, 0.4
SHRINKAGE = 0.25
"""Pulls each kind's threshold towards the common one, which is all that a rare kind has."""
CAUTION = {ErrorType.PREPOSITION: 0.5, ErrorType.WORD_CHOICE: -0.5, ErrorType.VERB_FORM: -0.7, ErrorType.SPELLING: -0.8}
"""Log-odds added to thresholds. A needless preposition edit tends to hit good English, whereas a spelling or
verb form that the reference lacks tends to be an error that it overlooked."""


class Choice(NamedTuple):
    """The edits on offer in one sentence."""

    kinds: list[str]
    evidence: list[Evidence]
    helps: list[bool]
    weight: float


def choices(checker: grammar.GrammarChecker, case: Case, leave_alone: float) -> Iterator[Choice]:
    def distance(text: str) -> int:
        return Levenshtein.distance(comparable(text), comparable(case.reference))

    for sentence in read(case.text):
        found = checker.evidence(sentence)
        mistakes = [apply(case.text, sentence, edit, span(sentence, edit) or range(0))[0] for edit in found]
        helps = [distance(mend(case.text, [mistake])) < distance(case.text) for mistake in mistakes]
        # In a message with an error, an edit that the reference lacks may still be a fair one.
        weight = 1 if any(helps) else leave_alone / 3 if case.has_error else leave_alone
        if found:
            yield Choice([edit.kind for edit in found], list(found.values()), helps, weight)


def fit(sentences: list[Choice]) -> Calibration:
    names, width = list(KINDS), len(Evidence._fields)
    owner = np.repeat(np.arange(len(sentences)), [len(each.kinds) for each in sentences])
    # A threshold is the sum of a common part, the telltales' part and the kind's own.
    parts = np.column_stack([np.ones(len(names)), [name in TELLTALE for name in names], np.eye(len(names))])
    kinds = parts[[names.index(kind) for each in sentences for kind in each.kinds]]
    features = np.hstack([[row for each in sentences for row in each.evidence], -kinds])
    helps = np.array([flag for each in sentences for flag in each.helps])
    weight = np.array([each.weight for each in sentences])[owner]
    penalty = np.array([0.01] * (width + 2) + [SHRINKAGE] * len(names))
    fitted = np.zeros(len(penalty))
    for _ in range(200):  # Damped Newton steps
        odds = np.exp(features @ fitted)
        chance = odds / (1 + np.bincount(owner, odds)[owner])
        target = odds * helps / np.maximum(np.bincount(owner, odds * helps)[owner], 1e-30)
        gradient = features.T @ (weight * (chance - target)) + penalty * fitted
        curvature = (features.T * weight * chance * (1 - chance)) @ features + np.diag(penalty)
        fitted -= 0.2 * np.linalg.solve(curvature, gradient)
    thresholds = (parts @ fitted[width:] + [CAUTION.get(kind.type, 0) for kind in KINDS.values()]).round(2).tolist()
    return Calibration(
        credit=CREDIT, weights=fitted[:width].round(3).tolist(), thresholds=dict(zip(names, thresholds, strict=True))
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, required=True, help="the folder that benchmarks.grammar reads")
    checker = grammar.GrammarChecker()
    sentences = [
        choice
        for corpus in corpora(parser.parse_args().data)
        if not corpus.held_out
        for case in corpus.cases
        for choice in choices(checker, case, LEAVE_LEARNER_ALONE if corpus.name == "learner turns" else LEAVE_ALONE)
    ]
    target = Path(grammar.__file__).with_name("calibration.json")
    target.write_text(fit(sentences).model_dump_json(indent=2) + "\n")
    print(f"Fitted {target.name} on {len(sentences)} sentences with an edit on offer.")


if __name__ == "__main__":
    main()
