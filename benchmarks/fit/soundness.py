"""Fits the grammar checker's soundness.npz, on the parts of the corpora that are not held out.

    python -m benchmarks.fit.soundness --data DIR [--out FILE]

Only whole sentences are labelled. One is sound if no token is wrong, so the network learns for itself which token is.
ErAConD's turns are among them (Yuan, Pham, Davidson and Yu, NAACL 2022; MIT licence).
"""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer
from rich.progress import track

from benchmarks.fit.options import Data, Out
from benchmarks.grammar import Case, comparable, corpora, tangled
from scenarios.catalogue import load_catalogue
from tutor.engines.offline.grammar.soundness import WEIGHTS, Network, features
from tutor.text import lexicon
from tutor.text.language_model import LanguageModel
from tutor.text.sentence import read

# How much a sentence counts. ErAConD's references leave errors in, and a spoilt sentence may still be right.
LEARNER, SPOILT = 0.5, 0.3
SPOILT_COPIES = 3
HIDDEN, EPOCHS, BATCH = 64, 6, 64
RATE, DECAY, DROPOUT = 2e-3, 3e-3, 0.3

_MORE_SCENES = Path(__file__).parents[1] / "data" / "judge" / "scenes"
_DROPPED = (
    lexicon.ARTICLES
    | lexicon.FINITE_BE
    | lexicon.group("to of for at in on with it them do does did have has i we you there")
)
_CONFUSED = ["in", "on", "at", "to", "for", "of", "with"]
_STRAY = ["is", "to", "the", "a", "have", "very", "of"]


class Sample(NamedTuple):
    reading: str
    is_sound: bool
    weight: float


def samples(data: Path) -> Iterator[Sample]:
    sound: list[str] = []
    for name, held_out, cases in (*corpora(data), *tangled()):
        if held_out or name.startswith("scene examples"):
            continue
        for case in cases:
            if name == "learner turns":
                yield from _from_learner(case)
            elif not case.has_error:
                sound += _readings(case.text)
            elif len(readings := _readings(case.text)) == 1:
                yield Sample(readings[0], False, 1)
    for task in (task for scene in load_catalogue(_MORE_SCENES).scenes.values() for task in scene.tasks):
        sound += (reading for text in (*task.lines.values(), *task.examples) for reading in _readings(text.en))
    chance = random.Random(0)
    for reading in dict.fromkeys(sound):
        yield Sample(reading, True, 1)
        if len(reading.split()) > 3:
            yield from (Sample(_spoilt(reading, chance), False, SPOILT) for _ in range(SPOILT_COPIES))


def _readings(text: str) -> list[str]:
    return [sentence.reading() for sentence in read(text)]


def _from_learner(case: Case) -> Iterator[Sample]:
    said, meant = _readings(case.text), _readings(case.reference)
    for ours, theirs in zip(said, meant, strict=True) if len(said) == len(meant) else ():
        if (comparable(ours) != comparable(theirs)) == case.has_error:
            yield Sample(theirs, True, LEARNER)
            if case.has_error:
                yield Sample(ours, False, LEARNER)


def _spoilt(reading: str, chance: random.Random) -> str:
    body = reading.rstrip(".?")
    words = spoilt = body.split()
    while spoilt == words:
        spoilt = _slip(list(words), chance.randrange(len(words)), chance)
    return _readings(" ".join(spoilt) + reading[len(body) :])[0]


def _slip(words: list[str], i: int, chance: random.Random) -> list[str]:
    """The words with a learner's kind of error at this place, if the kind that is drawn is possible there."""
    word, before = words[i].lower(), words[i - 1].lower() if i else ""
    [kind] = chance.choices(["drop", "inflect", "confuse", "add", "move"], [35, 30, 10, 10, 15])
    if kind == "drop" and word in (_DROPPED if i else lexicon.FINITE_BE):
        del words[i]
    elif kind == "drop" and word.partition("'")[2] in ("m", "s", "re"):
        words[i] = words[i].partition("'")[0]
    elif kind == "inflect" and word not in lexicon.FUNCTION_WORDS - lexicon.HELPERS:
        words[i] = _misinflected(word, before, chance) or words[i]
    elif kind == "confuse" and word in _CONFUSED:
        words[i] = chance.choice(_CONFUSED)
    elif kind == "add" and i and (lexicon.parts(word) or chance.random() < 0.05):
        words.insert(i, chance.choice(_STRAY))
    elif kind == "move" and i and "," not in "".join(words):
        stop, to = i + chance.choice([1, 2, 2, 3]), chance.randrange(1, len(words))
        moved, words[i:stop] = words[i:stop], []
        words[to:to] = moved
    return words


def _misinflected(word: str, before: str, chance: random.Random) -> str | None:
    tags = lexicon.tags(word)
    if lexicon.is_plural(word) and before in lexicon.SEVERAL:
        return lexicon.form(word, "NN")
    if tags & {"VBZ", "VBG", "VBN"} and "NNS" not in tags:
        return lexicon.form(word, "VB")
    if "VB" in tags and before in lexicon.MODALS | lexicon.OTHER_PERSONS | {"to"}:
        return lexicon.form(word, chance.choice(["VBZ", "VBG"]))
    return None


def fit(sentences: list[np.ndarray], is_sound: np.ndarray, weights: np.ndarray) -> Network:
    """By Adam, on standardised features. The standardising is then folded into the network."""
    chance, some = np.random.default_rng(0), np.vstack(sentences[::5]).astype(np.float32)
    mean, spread = some.mean(axis=0), some.std(axis=0) + 1e-3
    spread[-1] /= 4  # the token's surprise is one feature among many, and worth more than most
    width = len(mean)
    first = chance.normal(0, 0.5 / width**0.5, (width, HIDDEN)), np.zeros(HIDDEN), chance.normal(0, 0.1, HIDDEN)
    network = Network(*(each.astype(np.float32) for each in (*first, np.zeros(width), np.array([-3]))))
    moments = [(np.zeros_like(each), np.zeros_like(each)) for each in network]
    order = np.concatenate([chance.permutation(len(sentences)) for _ in range(EPOCHS)])
    batches = np.array_split(order, len(order) // BATCH)
    for step, batch in enumerate(track(batches, "Fitting"), 1):
        kept = (chance.random(width) > DROPOUT).astype(np.float32) / (1 - DROPOUT)
        rows = (np.vstack([sentences[i] for i in batch]) - mean) * (kept / spread)
        owner = np.repeat(np.arange(len(batch)), [len(sentences[i]) for i in batch])
        slopes = _slopes(network, rows, owner, is_sound[batch], weights[batch] / len(batch))
        for value, slope, (drift, power) in zip(network, slopes, moments, strict=True):
            drift += 0.1 * (slope - drift)
            power += 0.01 * (slope**2 - power)
            rate = RATE * (1 - step / len(batches)) / (1 - 0.9**step)
            value[:] -= rate * drift / (np.sqrt(power / (1 - 0.99**step)) + 1e-8)
    inward, direct = network.inward / spread[:, None], network.direct / spread
    return Network(inward, network.bias - mean @ inward, network.outward, direct, network.offset - mean @ direct)


def _slopes(network: Network, rows: np.ndarray, owner: np.ndarray, is_sound: np.ndarray, weight: np.ndarray) -> Network:
    """Of the labels' negative log-likelihood. `owner` is the sentence that each row is from."""
    hidden, odds = network.hidden(rows), network.log_odds(rows)
    risk = np.bincount(owner, np.logaddexp(0, odds)).clip(1e-4, 30)
    by_risk = weight * np.where(is_sound, 1, -1 / np.expm1(risk))
    by_odds = (by_risk[owner] / (1 + np.exp(-odds))).astype(np.float32)
    by_hidden = np.outer(by_odds, network.outward) * (hidden > 0)
    return Network(
        inward=rows.T @ by_hidden + DECAY * network.inward,
        bias=by_hidden.sum(axis=0),
        outward=hidden.T @ by_odds,
        direct=rows.T @ by_odds + DECAY * network.direct,
        offset=by_odds.sum(keepdims=True),
    )


def main(data: Data, out: Out = WEIGHTS) -> None:
    """Refits the network that finds a sentence sound, from the corpora that benchmarks.grammar reads."""
    found, model = list(dict.fromkeys(samples(data))), LanguageModel()
    sentences = [features(model, each.reading).astype(np.float16) for each in track(found, "Reading")]
    network = fit(sentences, np.array([each.is_sound for each in found]), np.array([each.weight for each in found]))
    np.savez_compressed(out, **{name: value.astype(np.float16) for name, value in network._asdict().items()})


if __name__ == "__main__":
    typer.run(main)
