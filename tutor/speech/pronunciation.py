"""Predicts what human raters would score, from a few weights.

`python -m benchmarks.fit.speech --data DIR` refits them.
"""

import json
import math
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tutor.speech.evidence import Features, Weigher, free_evidence, heard_words, known_evidence, likeness, timing
from tutor.speech.intended_words import likeliest_sentence, near_misses
from tutor.speech.values import Appraisal, Heard, WordScore
from tutor.text.sounds import syllables
from tutor.text.words import has_chinese

WEIGHTS = Path(__file__).with_name("calibration.json")

_MIN_SYLLABLES_FOR_PACE = 6

# Set by hand. `python -m benchmarks.speech --data DIR --tuning` measures them on the speakers that are open for tuning.
_GUESS_BELOW = 6.5  # In a better note, a misheard word is more often our fault than the learner's.
_SAME_SENTENCE, _SOMETHING_ELSE = 0.25, 3.0

# Letters only: an appraisal may be stored, and a number or an address in it would not have been masked.
_PLAIN_WORD = re.compile(r"\W*([A-Za-z]+(?:['’-][A-Za-z]+)*)\W*")


def appraise_free(heard: Heard) -> Appraisal:
    said = [word.text for word in heard_words(heard)]
    if not said or has_chinese(heard.transcript):
        return Appraisal(score=None)
    evidence = free_evidence(heard)
    scores = [
        WordScore(text=plain[1], score=predict("free_word", features))
        for text, features in evidence.words
        if (plain := _PLAIN_WORD.fullmatch(text))
    ]
    return _timed(Appraisal(score=predict("free_note", evidence.note), words=tuple(scores)), heard, said)


def appraise_in_context(heard: Heard, expected: Sequence[str], weigher: Weigher) -> Appraisal:
    """Free speech, with each near miss at a word of an expected sentence scored as a try at that word."""
    appraisal = appraise_free(heard)
    if appraisal.score is None or appraisal.score >= _GUESS_BELOW:
        return appraisal
    said = heard_words(heard)
    meant = likeliest_sentence(said, expected)
    if not (missed := near_misses(said, meant)):
        return appraisal
    scores = appraise_known(heard, " ".join(meant), weigher).words
    return appraisal.but(guessed=tuple(scores[index] for index in missed))


def appraise_known(heard: Heard, text: str, weigher: Weigher) -> Appraisal:
    if not text.split():
        return Appraisal(score=None, text_known=True)
    evidence = known_evidence(heard, text, weigher)
    # Everyone in the corpus read the right sentence, so the weights alone would reward a fluent wrong one.
    recognised = [bool(features["heard"]) for _, features in evidence.words]
    off_text = not all(recognised) and likeness(heard, text) < _SAME_SENTENCE
    ceiling = _SOMETHING_ELSE if off_text else 10.0
    scores = [
        WordScore(text=word, score=min(predict("known_word", features), 10.0 if found else ceiling), recognised=found)
        for (word, features), found in zip(evidence.words, recognised, strict=True)
    ]
    score = min(predict("known_note", evidence.note), ceiling)
    appraisal = Appraisal(score=score, words=tuple(scores), text_known=True, off_text=off_text)
    return _timed(appraisal, heard, text.split())


def predict(model: str, features: Features) -> float:
    """A logistic curve from 0 to 10."""
    weights = _weights()[model]
    total = weights["bias"] + sum(weight * features[name] for name, weight in weights.items() if name != "bias")
    return round(10 / (1 + math.exp(-total)), 2)


def _timed(appraisal: Appraisal, heard: Heard, said: list[str]) -> Appraisal:
    count = sum(map(syllables, said))
    if count < _MIN_SYLLABLES_FOR_PACE:
        return appraisal
    speaking, pauses = timing(heard)
    seconds = speaking + sum(pauses)
    return appraisal.but(pace=round(count / seconds, 2), pauses=round(sum(pauses) / seconds, 2))


@cache
def _weights() -> dict[str, Features]:
    weights: dict[str, Features] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights
