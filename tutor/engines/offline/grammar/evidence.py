"""What the language model makes of each edit, and how much is enough."""

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple, Self

from scenarios.terms import Value
from tutor.engines.offline.grammar.edits import Edit
from tutor.engines.offline.grammar.language_model import LanguageModel, Tokens
from tutor.engines.offline.grammar.sentence import Sentence

# An opening quotation mark makes the model expect speech.
_PROMPT = 'He said, "'
_LOOKAHEAD = 6
"""Tokens after an edit that are scored again. Those further on hardly change."""
_WORTH_A_SECOND_LOOK = 1.0


class Evidence(NamedTuple):
    """All in natural-log units."""

    gain: float
    """How much likelier the edit makes the sentence."""
    excuse: float
    """The gain from only a comma or a capital at the same place, neither of which would be a correction."""
    strangeness: float
    """How unlikely the three tokens from the edit on still are."""
    growth: float
    """The number of tokens added, since a language model likes any shorter text."""


class Calibration(Value):
    """Fitted by benchmarks/grammar_fit.py."""

    credit: str
    weights: tuple[float, ...]
    thresholds: dict[str, float]

    @classmethod
    def load(cls) -> Self:
        return cls.model_validate_json(files(__package__).joinpath("calibration.json").read_text("utf-8"))

    def margin(self, edit: Edit, evidence: Evidence) -> float:
        """Above zero, the edit is a correction."""
        return sum(w * x for w, x in zip(self.weights, evidence, strict=True)) - self.thresholds[edit.kind]


class _Variant(NamedTuple):
    """An edited sentence's tokens, cut off soon after the edit, and the matching stretch of the original."""

    tokens: Tokens
    start: int
    original_stop: int
    """Where the edit ends in the original."""

    def gain(self, scores: list[float], original: list[float]) -> float:
        return sum(scores[self.start :]) - sum(original[self.start : self.original_stop + _LOOKAHEAD])


def weigh(model: LanguageModel, sentence: Sentence, edits: Sequence[Edit], limit: int) -> dict[Edit, Evidence]:
    """The evidence for those of the `limit` most promising edits that make the sentence likelier."""
    tokens = model.encode(_PROMPT + sentence.reading())
    variants = {edit: _variant(model, tokens, sentence.reading(edit.start, edit.stop, edit.words)) for edit in edits}

    # One pass over the sentence prices the first token of every edit, for free.
    original, *openings = model.log_probabilities([tokens, *(v.tokens[: v.start + 1] for v in variants.values())])
    promise = {
        edit: opening[-1] - sum(original[variant.start : variant.original_stop + 2])
        for (edit, variant), opening in zip(variants.items(), openings, strict=True)
    }
    chosen = sorted((edit for edit in edits if promise[edit] > 0), key=promise.__getitem__, reverse=True)[:limit]
    scores = dict(zip(chosen, model.log_probabilities([variants[edit].tokens for edit in chosen]), strict=True))
    gains = {edit: variants[edit].gain(scores[edit], original) for edit in chosen}
    best = sorted((edit for edit in chosen if gains[edit] > _WORTH_A_SECOND_LOOK), key=gains.__getitem__)[-6:]

    harmless = {text: _variant(model, tokens, text) for edit in best for text in _harmless(sentence, edit)}
    rescored = model.log_probabilities([variant.tokens for variant in harmless.values()])
    excuses = {text: v.gain(each, original) for (text, v), each in zip(harmless.items(), rescored, strict=True)}
    return {
        edit: Evidence(
            gain=gains[edit],
            excuse=max([0.0, *(excuses[text] for text in _harmless(sentence, edit))]),
            strangeness=-sum(scores[edit][variants[edit].start :][:3]),
            growth=len(variants[edit].tokens) - len(tokens[: variants[edit].original_stop + _LOOKAHEAD]),
        )
        for edit in best
    }


def _variant(model: LanguageModel, original: Tokens, text: str) -> _Variant:
    tokens = model.encode(_PROMPT + text)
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
    return texts
