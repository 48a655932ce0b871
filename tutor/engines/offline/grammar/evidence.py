"""What the language model makes of each edit, and how much is enough."""

import math
from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from pathlib import Path
from typing import NamedTuple, Self

from scenarios.terms import Value
from tutor.engines.offline.grammar.edits import PLAIN, RESPELLINGS, TELLTALE, Edit
from tutor.text.language_model import AS_SPEECH, LanguageModel, Tokens
from tutor.text.lexicon import FUNCTION_WORDS, SEVERAL, is_plural
from tutor.text.sentence import Sentence

WEIGHTS = Path(__file__).with_name("calibration.json")

_LOOKAHEAD = 6
"""Tokens after an edit that are scored again. Those further on hardly change."""
_MAX_TOKENS = 100
"""A sentence with more is not prose."""

# Set by hand, and the weights depend on them: refit after a change.
_SHORTLIST, _FINALISTS = 16, 5
_CROWDING = 2.0
_LEAST_PLAIN_GAIN = -3.0
_LONG_WORD = 9

_CONTRACTIONS = {"were": "we're", "well": "we'll", "ill": "i'll", "id": "i'd", "its": "it's", "it's": "its"}


class Evidence(NamedTuple):
    """Likelihoods are natural logarithms."""

    gain: float
    """How much likelier the edit makes the sentence."""
    excuse: float
    """The gain from only punctuation or capitals at the same place, which would not be a correction."""
    sequel: float
    """The part of the gain that comes from the words after the edit."""
    surprise: float
    """How unlikely the edit's first token is."""
    growth: float
    """The number of words added, since a language model likes any shorter text."""
    letters: float
    """The length of the word at the edit. A short word has many neighbours by chance."""
    length: float
    """The logarithm of the number of words. A short answer gives the model little to go on."""


class Calibration(Value):
    """`python -m benchmarks.fit.grammar --data DIR` refits it."""

    credit: str
    weights: Evidence
    respelling_weights: Evidence
    thresholds: dict[str, float]

    @classmethod
    def load(cls) -> Self:
        return cls.model_validate_json(WEIGHTS.read_text("utf-8"))

    def margin(self, edit: Edit, evidence: Evidence) -> float:
        """Above zero, the edit is a correction."""
        weights = self.respelling_weights if edit.kind in RESPELLINGS else self.weights
        return sum(w * x for w, x in zip(weights, evidence, strict=True)) - self.thresholds[edit.kind]


class _Variant(NamedTuple):
    """An edited sentence's tokens, cut off soon after the edit, and the matching stretch of the original."""

    tokens: Tokens
    start: int
    original_stop: int
    """Where the edit ends in the original."""

    def gain(self, scores: list[float], original: list[float]) -> float:
        return sum(scores[self.start :]) - sum(original[self.start : self.original_stop + _LOOKAHEAD])

    def sequel(self, scores: list[float], original: list[float]) -> float:
        following = original[self.original_stop :][:_LOOKAHEAD]
        return sum(scores[len(scores) - len(following) :]) - sum(following)


def weigh(model: LanguageModel, sentence: Sentence, edits: Sequence[Edit]) -> dict[Edit, Evidence]:
    """The evidence for the few edits that may mend the sentence."""
    tokens = model.encode(AS_SPEECH + sentence.reading())
    if not edits or len(tokens) > _MAX_TOKENS:
        return {}
    variants = {edit: _variant(model, tokens, sentence.reading(edit.start, edit.stop, edit.words)) for edit in edits}

    # One pass over the sentence prices the first token of every edit, for free.
    original, *openings = model.log_probabilities([tokens, *(v.tokens[: v.start + 1] for v in variants.values())])
    promise = {
        edit: opening[-1] - sum(original[variant.start : variant.original_stop + 2])
        for (edit, variant), opening in zip(variants.items(), openings, strict=True)
    }
    chosen = _shortlist(promise)
    scores = dict(zip(chosen, model.log_probabilities([variants[edit].tokens for edit in chosen]), strict=True))
    gains = {edit: variants[edit].gain(scores[edit], original) for edit in chosen}
    hopeful = (edit for edit in chosen if gains[edit] > (_LEAST_PLAIN_GAIN if edit.kind in PLAIN else 0))
    best = nlargest(_FINALISTS, hopeful, key=lambda edit: (edit.kind in TELLTALE, gains[edit]))

    harmless = {text: _variant(model, tokens, text) for edit in best for text in _harmless(sentence, edit)}
    rescored = model.log_probabilities([variant.tokens for variant in harmless.values()])
    excuses = {text: v.gain(each, original) for (text, v), each in zip(harmless.items(), rescored, strict=True)}
    return {
        edit: Evidence(
            gain=gains[edit],
            excuse=max([0.0, *(excuses[text] for text in _harmless(sentence, edit))]),
            sequel=variants[edit].sequel(scores[edit], original),
            surprise=-sum(scores[edit][variants[edit].start :][:1]),
            growth=len(edit.words.split()) - (edit.stop - edit.start),
            letters=min(len(sentence[edit.start]), _LONG_WORD),
            length=math.log(len(sentence)),
        )
        for edit in best
    }


def _shortlist(promise: dict[Edit, float]) -> list[Edit]:
    """The most promising edits. A kind's later ones count for less, or prepositions would crowd out the rest."""
    seen: Counter[str] = Counter()
    priority = {}
    for edit in sorted(promise, key=promise.__getitem__, reverse=True):
        priority[edit] = (edit.kind in TELLTALE and not seen[edit.kind], promise[edit] - _CROWDING * seen[edit.kind])
        seen[edit.kind] += 1
    return nlargest(_SHORTLIST, (edit for edit in priority if promise[edit] > 0), key=priority.__getitem__)


def _variant(model: LanguageModel, original: Tokens, text: str) -> _Variant:
    tokens = model.encode(AS_SPEECH + text)
    start = _shared(original, tokens)
    shared_end = _shared(original[start:][::-1], tokens[start:][::-1])
    return _Variant(tokens[: len(tokens) - shared_end + _LOOKAHEAD], start, len(original) - shared_end)


def _shared(one: Tokens, other: Tokens) -> int:
    """The length of the common beginning."""
    return next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))


def _harmless(sentence: Sentence, edit: Edit) -> list[str]:
    texts = [
        sentence.reading(place, place, ",")
        for place in {edit.start, edit.stop}
        if sentence[place - 1][:1].isalnum() and sentence[place][:1].isalnum()
    ]
    if edit.start > 0 and (word := sentence[edit.start]):
        texts.append(sentence.reading(edit.start, edit.start + 1, word.capitalize()))
    # Two words may be a name or a compound: "Park Road", "carry-out", "2-bed".
    for place in (edit.start - 1, edit.stop):
        pair = sentence[place], sentence[place + 1]
        if all(word.isalnum() for word in pair) and pair[0] not in FUNCTION_WORDS - SEVERAL:
            texts.append(sentence.reading(place, place + 2, "-".join(pair)))
            if place > 0 and pair[1] not in FUNCTION_WORDS:
                texts.append(sentence.reading(place, place + 2, " ".join(pair).title()))
    for place in range(edit.start - 1, edit.stop + 1):
        if contracted := _with_apostrophe(sentence[place]):
            texts.append(sentence.reading(place, place + 1, contracted))
    return texts


def _with_apostrophe(word: str) -> str | None:
    if word in _CONTRACTIONS:
        return _CONTRACTIONS[word]
    return f"{word[:-1]}'s" if word.endswith("s") and is_plural(word) else None
