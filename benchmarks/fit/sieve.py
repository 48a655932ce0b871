"""Fits the sieve to the shipped classifier of distress, and cross-validates it.

    python -m benchmarks.fit.sieve --data DIR [--out FILE]

DIR is as for `benchmarks.fit.safety`.
"""

from dataclasses import asdict
from zlib import crc32

import numpy as np
import typer
from rich.progress import track
from scipy import sparse
from sklearn.linear_model import Ridge

from benchmarks.fit.options import Data, Out
from benchmarks.fit.safety import FOLDS, other_examples, own_examples, wordings_of
from tutor.safety.classifier import PLAINLY_ORDINARY, fitted, meaning, unit, vocabulary
from tutor.safety.distress import concern_in
from tutor.safety.sieve import WEIGHTS, FittedSieve
from tutor.text.words import has_chinese

RIDGE = 0.5
WORDING_SHARE = 0.3
WEIGHT_OF_AN_ALARM = 5
LIBRARY_ONE_IN = 3, 9
"""Of its English answers, and of its Chinese ones."""


def main(data: Data, out: Out = WEIGHTS) -> None:
    """Refits the sieve."""
    examples = [
        each
        for each in own_examples() + other_examples(data)
        if each.source != "library" or crc32(each.text.encode()) % LIBRARY_ONE_IN[has_chinese(each.text)] == 0
    ]
    read = [(vocabulary(each.text), meaning(each.text)) for each in track(examples, "Encoding")]
    states, meanings = map(np.array, zip(*read, strict=True))
    wanted, rest = fitted().by_meaning(meanings), np.array([fitted().beside_meaning(each.text) for each in examples])
    is_heard = wanted + rest > 0
    centre, spread = states.mean(axis=0), states.std(axis=0)
    spread += spread.mean() / 10
    rows = sparse.hstack([unit((states - centre) / spread), WORDING_SHARE * wordings_of(examples)]).tocsr()

    def fit(among: np.ndarray) -> Ridge:
        return Ridge(RIDGE).fit(rows[among], wanted[among], np.where(is_heard, WEIGHT_OF_AN_ALARM, 1)[among])

    folds, estimates = np.array([each.fold for each in examples]), rest.copy()
    for fold in range(FOLDS):
        estimates[folds == fold] += fit(folds != fold).predict(rows[folds == fold])
    needed = estimates[is_heard & [each.is_distress and not concern_in(each.text) for each in examples]]
    print(f"Of {len(needed)} that only the classifier hears, the lowest estimates are {np.sort(needed)[:5].round(1)}")
    print(f"The sieve would lose {np.sum(needed < PLAINLY_ORDINARY)}, as it ends the check below {PLAINLY_ORDINARY}")
    spared = estimates[[each.source == "library" for each in examples]] < PLAINLY_ORDINARY
    print(f"It ends the check for {spared.mean():.0%} of the library's answers")
    whole = fit(folds >= 0)
    by_state, by_wording = np.split(whole.coef_, [len(centre)])
    sieve = FittedSieve(centre, spread, by_state, (WORDING_SHARE * by_wording).astype(np.float16), whole.intercept_)
    np.savez_compressed(out, **asdict(sieve))


if __name__ == "__main__":
    typer.run(main)
