"""Refits the offline judge of an `ask`: `python -m benchmarks.fit.meaning`. No pupil's answer is used."""

import json
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from zlib import crc32

import numpy as np
import typer

from benchmarks.asks import Labelled, library, own
from benchmarks.fit.logistic import ridge_logistic
from benchmarks.fit.options import Out
from scenarios.schema import Stage
from tutor.text.encoder import shared_encoder
from tutor.text.lexicon import ARTICLES, FINITE_BE, parts
from tutor.text.words import words
from tutor.understanding.same_meaning import WEIGHTS, Meaning, evidence

_PENALTY = 0.5
_FOLDS = 5
_UNLIKE = 0.55
_RIGHT_WEIGHT = 3.0
"""To refuse a right answer does more harm than to accept a wrong one."""
_HELD_OUT_WEIGHT = 0.3
"""Examples are written to differ from one another, far more than learners' answers do."""
_OFTEN_DROPPED = ARTICLES | FINITE_BE | {"to", "do", "does"}


def _slips(cases: list[Labelled]) -> Iterator[Labelled]:
    """The library's English is faultless, so here each of its model answers loses a small word and stutters."""
    for stage in {each.stage.goal.en: each.stage for each in cases}.values():
        said, chance = stage.model_answer.en.split(), Random(stage.goal.en)
        if small := [at for at, word in enumerate(said) if word in _OFTEN_DROPPED]:
            del said[chance.choice(small)]
            again = chance.randrange(len(said))
            yield Labelled(stage, " ".join(said[: again + chance.randrange(2)] + said[again:]), True)


def _near_misses(cases: list[Labelled]) -> Iterator[Labelled]:
    """Its wrong answers are far off, so here a model answer stops before its key word, or has a related one instead."""
    stages = {each.stage.goal.en: each.stage for each in cases}.values()
    keys = [(stage, _key_word(stage)) for stage in stages]
    known = sorted({key for _, key in keys if key})
    table = shared_encoder().table(known)
    for stage, key in keys:
        if key:
            before, _, after = f" {' '.join(words(stage.model_answer.en))} ".rpartition(f" {key} ")
            related = table @ table[known.index(key)]
            other = known[np.where(related < _UNLIKE, related, 0).argmax()]
            yield from (Labelled(stage, text.strip(), False) for text in (before, f"{before} {other} {after}"))


def _strays(cases: list[Labelled]) -> Iterator[Labelled]:
    """An answer to the task before."""
    stages = {each.stage.goal.en: each.stage for each in cases}.values()
    return (Labelled(stage, before.examples[-1].en, False) for before, stage in pairwise(stages))


def _key_word(stage: Stage) -> str | None:
    """The last noun of its model answer that every example has."""
    shared = set.intersection(*(set(words(each.en)) for each in stage.examples))
    return next((w for w in reversed(words(stage.model_answer.en)[1:]) if w in shared and "NOUN" in parts(w)), None)


def main(out: Out = WEIGHTS) -> None:
    sets = {"our own cases": list(own()), "the library, held out": list(library())}
    written = sets["the library, held out"]
    sets["the library, altered"] = [*_slips(written), *_near_misses(written), *_strays(written)]
    cases = [each for listed in sets.values() for each in listed]
    found = [evidence(Meaning.of(each.stage), each.text) for each in cases]
    names = list(next(each for each in found if isinstance(each, dict)))
    is_open = np.array([isinstance(each, dict) for each in found])
    rows = np.array([list(each.values()) if isinstance(each, dict) else [0] * len(names) for each in found])
    labels = np.array([each.meaning_ok for each in cases])
    sources = np.array([name for name, listed in sets.items() for _ in listed])
    trust = np.where(labels, _RIGHT_WEIGHT, 1) * np.where(sources == "the library, held out", _HELD_OUT_WEIGHT, 1)

    def fit(chosen: np.ndarray) -> np.ndarray:
        return ridge_logistic(rows[chosen], labels[chosen].astype(float), _PENALTY, trust[chosen])

    accepted = np.array([each is True for each in found])
    folds = np.array([crc32(each.stage.goal.en.encode()) % _FOLDS for each in cases])
    for fold in range(_FOLDS):
        weights, left_out = fit(is_open & (folds != fold)), is_open & (folds == fold)
        accepted[left_out] = weights[0] + rows[left_out] @ weights[1:] > 0
    for name in sets:
        right, wrong = accepted[(sources == name) & labels], ~accepted[(sources == name) & ~labels]
        print(f"{name}, by task: {right.sum()} of {right.size} accepted, {wrong.sum()} of {wrong.size} refused")
    out.write_text(
        json.dumps(dict(zip(["bias", *names], fit(is_open).round(3).tolist(), strict=True)), indent=1) + "\n"
    )


if __name__ == "__main__":
    typer.run(main)
