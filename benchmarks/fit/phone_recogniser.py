"""Learns to tell phones apart frame by frame, from a corpus that gives each sentence's words but no times."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.decomposition import PCA
from sklearn.neural_network import MLPClassifier

from benchmarks.speech_corpus import Recording
from benchmarks.speech_frames import is_well_said
from tutor.speech.accents import ways_to_say
from tutor.speech.alignment import SILENCE, align, column_of
from tutor.speech.frames import Array, Frames
from tutor.speech.scorer import Network, chances_of

COMPONENTS = 256

_HIDDEN, _EPOCHS = 192, 5
_ROUNDS, _EASY_NOTES = 4, 400
_UNUSED = -1
_QUIETEST_SPEECH = 2.5  # In bels below the loudest frame.


class Note(NamedTuple):
    recording: Recording
    frames: Frames


def projection(states: Array) -> Network:
    """To the principal components, each shrunk halfway to the same spread."""
    centre, spread = states.mean(axis=0), states.std(axis=0)
    found = PCA(COMPONENTS, svd_solver="randomized", iterated_power=2, random_state=0).fit((states - centre) / spread)
    matrix = found.components_.T / spread[:, None] / found.explained_variance_**0.25
    return Network([np.vstack([matrix, -centre @ matrix]).astype(np.float16).astype(np.float32)])


def frame_labels(notes: Sequence[Note]) -> list[np.ndarray]:
    """Starts from phones spread evenly over the best notes, and then fits and aligns in turn."""
    easy = sorted(notes, key=lambda note: -note.recording.total)[:_EASY_NOTES]
    labels = [_evenly(note) for note in easy]
    for last in [False] * _ROUNDS + [True]:
        linear = _discriminant(*_rows(easy, labels))
        labels = [_aligned(note, linear) for note in (notes if last else easy)]
    return labels


def recogniser(notes: Sequence[Note], labels: Sequence[np.ndarray]) -> Network:
    """With the phones' frequencies taken out, so that a rare one is not doubted for being rare."""
    rows, wanted = _rows(notes, labels)
    model = MLPClassifier((_HIDDEN,), alpha=0.1, batch_size=512, max_iter=_EPOCHS, random_state=0).fit(rows, wanted)
    model.intercepts_[-1] -= np.log(np.bincount(wanted) / len(wanted)) / 2
    return Network([np.vstack(layer) for layer in zip(model.coefs_, model.intercepts_, strict=True)])


def prototypes(notes: Sequence[Note], labels: Sequence[np.ndarray]) -> Array:
    return _means(*_rows(notes, labels))


def _means(rows: Array, wanted: np.ndarray) -> Array:
    members = np.eye(SILENCE + 1, dtype=np.float32)[wanted].T
    return members @ rows / (1 + members.sum(axis=1, keepdims=True))


def _discriminant(rows: Array, wanted: np.ndarray) -> Network:
    """A Gaussian for each phone, all of one shape. Neighbouring frames are much alike, so each counts for half."""
    means = _means(rows, wanted)
    slopes = np.linalg.solve(np.cov((rows - means[wanted]).T), means.T) / 2
    return Network([np.vstack([slopes, -np.diag(means @ slopes) / 2]).astype(np.float32)])


def _evenly(note: Note) -> np.ndarray:
    """Over the frames that are near a loud one."""
    loudness = note.frames.spectrum.max(axis=1)
    speech = np.flatnonzero(np.convolve(loudness > loudness.max() - _QUIETEST_SPEECH, np.ones(5), "same"))
    said = np.array([column_of(phone) for word in note.recording.words for phone in ways_to_say(word.text)[0]])
    labels = np.full(len(loudness), SILENCE)
    labels[speech] = said[np.arange(len(speech)) * len(said) // max(len(speech), 1)]
    return labels


def _aligned(note: Note, network: Network) -> np.ndarray:
    """Only well-said words are learnt from, and only the gaps in which nothing else seems to be said."""
    chances = chances_of(network, note.frames)
    labels = np.where(chances.argmax(axis=1) == SILENCE, SILENCE, _UNUSED)
    words = note.recording.words
    for word, segments in zip(words, align(chances, [ways_to_say(word.text) for word in words]), strict=True):
        for segment in segments:
            labels[segment.start : segment.end] = segment.column if is_well_said(word) else _UNUSED
    return labels


def _rows(notes: Sequence[Note], labels: Sequence[np.ndarray]) -> tuple[Array, np.ndarray]:
    rows, wanted = np.concatenate([note.frames.states for note in notes]), np.concatenate(labels)
    used = (wanted != _UNUSED) & ((wanted != SILENCE) | (np.arange(len(wanted)) % 3 == 0))
    return rows[used], wanted[used]
