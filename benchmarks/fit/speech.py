"""Fits the pronunciation scorer on four fifths of the speakers. `benchmarks.phones` reports on the rest.

python -m benchmarks.fit.speech --data DIR [--out FILE]
"""

import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np
import typer
from rich.progress import track
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPRegressor

from benchmarks.fit import phone_recogniser
from benchmarks.fit.options import Data, Out
from benchmarks.fit.phone_recogniser import COMPONENTS, Note
from benchmarks.speech_corpus import Recording, recordings
from benchmarks.speech_frames import CACHE, Cache, Sent, Swap, frames_of, paired, swap_in
from tutor.speech.frames import Array
from tutor.speech.measures import Measures, measure, measure_unscripted
from tutor.speech.scorer import WEIGHTS, Network, Scorer, chances_of, find

FOLDS = 4

_ONE_IN: dict[Sent, int] = {"Opus": 1, "AMR": 5, "noisy": 10}
_SWAP_EVERY = 3
_WRONG_PHONE, _WRONG_WORD = 0.0, 3.0  # What the raters mostly give for them.


class Example(NamedTuple):
    """A mark is NaN where there is nothing to learn."""

    fold: int
    measures: Measures
    unscripted: Array
    phones: Array
    words: Array
    note: Array


def main(data: Data, out: Out = WEIGHTS, cache: Cache = CACHE) -> None:
    """Refits the pronunciation scores to those of speechocean762's raters."""
    warnings.simplefilter("ignore", ConvergenceWarning)  # Stopping early is meant.
    said = recordings(data, "fit")
    sample = [frames.states[::4] for each in said[::4] if (frames := frames_of(each, cache))]
    projection = phone_recogniser.projection(np.concatenate(sample))
    versions = [(each, how) for start, (how, step) in enumerate(_ONE_IN.items()) for each in said[start::step]]
    notes = [
        Note(each, frames._replace(states=projection(frames.states)))
        for each, how in track(versions, "Listening")
        if (frames := frames_of(each, cache, how))
    ]
    labels = phone_recogniser.frame_labels(notes)
    prototypes = phone_recogniser.prototypes(notes, labels)
    networks, _ = heads(list(examples(notes, labels)))
    Scorer(projection, phone_recogniser.recogniser(notes, labels), *networks, prototypes).save(out)


def examples(notes: Sequence[Note], labels: Sequence[np.ndarray]) -> Iterator[Example]:
    """Each speaker is measured by a recogniser that has not heard them, as a learner will be."""
    speakers = sorted({(note.recording.age, note.recording.speaker) for note in notes})
    folds = [speakers.index((note.recording.age, note.recording.speaker)) % FOLDS for note in notes]
    random = Random(0)
    for fold in track(range(FOLDS), "Measuring"):
        others = [[each[at] for at, own in enumerate(folds) if own != fold] for each in (notes, labels)]
        recogniser, prototypes = phone_recogniser.recogniser(*others), phone_recogniser.prototypes(*others)
        for count, note in enumerate(note for note, own in zip(notes, folds, strict=True) if own == fold):
            chances = chances_of(recogniser, note.frames)
            unscripted = measure_unscripted(note.frames, chances, prototypes)
            swap = None if count % _SWAP_EVERY else swap_in(note.recording, random)
            readings = _as_rated(note.recording, chances), swap and _swapped(note.recording, chances, swap)
            for said, *marks in filter(None, readings):
                yield Example(fold, measure(note.frames, chances, said, prototypes), unscripted, *map(np.array, marks))


def _as_rated(recording: Recording, chances: Array) -> tuple | None:
    found = find(chances, recording.text.split())
    phones = []
    for place, said in found.items():
        pairs = paired([segment.phone for segment in said.segments], word := recording.words[place])
        phones += [word.phone_scores[pairs[at]] if at in pairs else np.nan for at in range(len(said.segments))]
    words = [recording.words[place].accuracy for place in found]
    note = [recording.total, recording.fluency, recording.prosodic]
    return (list(found.values()), phones, words, note) if found else None


def _swapped(recording: Recording, chances: Array, swap: Swap) -> tuple | None:
    """Good speakers seldom slip in the corpus, so without these the networks would trust them whatever they said."""
    if swap.place not in (found := find(chances, swap.applied(recording))):
        return None
    phones = [
        _WRONG_PHONE if (place, at) == (swap.place, swap.position) else np.nan
        for place, said in found.items()
        for at in range(len(said.segments))
    ]
    return list(found.values()), phones, [_WRONG_WORD if at == swap.place else np.nan for at in found], [np.nan] * 3


def heads(known: Sequence[Example]) -> tuple[list[Network], list[list[Array]]]:
    """The networks for phones, words, notes and unscripted notes, and their marks for speakers left out in turn.

    Each level learns from those marks of the level below, which are as wrong as they will be in use.
    """
    folds = [each.fold for each in known]
    phones, by_phone = _level(
        [each.measures.phones for each in known], [each.phones for each in known], folds, partial(_perceptron, 12, 2.0)
    )
    by_phone = [np.clip(marks[:, 0], 0, 2) for marks in by_phone]
    rows = [each.measures.words_given(marks) for each, marks in zip(known, by_phone, strict=True)]
    words, by_word = _level(rows, [each.words for each in known], folds, partial(_perceptron, 20, 8.0))
    by_word = [np.clip(marks[:, 0], 0, 10) for marks in by_word]
    rows = [each.measures.note_given(*marks)[None] for each, *marks in zip(known, by_phone, by_word, strict=True)]
    totals = [each.note[None] for each in known]
    note, by_note = _level(rows, totals, folds, _ridge)
    unscripted, by_manner = _level([each.unscripted[None] for each in known], totals, folds, _ridge)
    return [phones, words, note, unscripted], [by_phone, by_word, by_note, by_manner]


def _level(
    rows: Sequence[Array], marks: Sequence[Array], folds: Sequence[int], learn: Callable[[Array, Array], Network]
) -> tuple[Network, list[Array]]:
    """The mean of one network for each fold, and each example's marks from the network that did not see it."""
    inputs, wanted = np.concatenate(rows, dtype=np.float32), np.concatenate(marks, dtype=np.float32)
    wanted, owners = wanted.reshape(len(wanted), -1), np.repeat(folds, [len(each) for each in rows])
    rated = ~np.isnan(wanted[:, 0])
    centre, spread = inputs.mean(axis=0), np.maximum(inputs.std(axis=0), 0.05)
    spread[-COMPONENTS:] = 4 * spread[-COMPONENTS:].mean()  # States give the speaker away, so they count less.
    middle, scale = wanted[rated].mean(axis=0), wanted[rated].std()
    networks = []
    for fold in range(FOLDS):
        used = rated & (owners != fold)
        first, last = learn((inputs[used] - centre) / spread, (wanted[used] - middle) / scale).layers
        first = np.vstack([first[:-1] / spread[:, None], first[-1] - (centre / spread) @ first[:-1]])
        networks.append(Network([first, np.vstack([last[:-1] * scale, last[-1] * scale + middle])]))
    firsts, lasts = zip(*(network.layers for network in networks), strict=True)
    mean = Network([np.hstack(firsts), np.vstack([*(last[:-1] for last in lasts), sum(x[-1] for x in lasts)]) / FOLDS])
    return mean, [networks[fold](each) for each, fold in zip(rows, folds, strict=True)]


def _perceptron(epochs: int, penalty: float, rows: Array, wanted: Array) -> Network:
    model = MLPRegressor(
        hidden_layer_sizes=(48,), alpha=penalty, batch_size=256, max_iter=epochs, random_state=len(rows)
    )
    model.fit(rows, wanted.ravel())
    return Network([np.vstack(layer) for layer in zip(model.coefs_, model.intercepts_, strict=True)])


def _ridge(rows: Array, wanted: Array) -> Network:
    """In the shape of a perceptron: a rectifier passes x whole as max(x, 0) - max(-x, 0)."""
    model = Ridge(300).fit(rows, wanted)
    line, same = np.vstack([model.coef_.T, model.intercept_]), np.eye(wanted.shape[1])
    return Network([np.hstack([line, -line]), np.vstack([same, -same, np.zeros(len(same))])])


if __name__ == "__main__":
    typer.run(main)
