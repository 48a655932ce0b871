"""Many tests say the same words, so each local model works out its answer to a text once in a session."""

from functools import lru_cache

from tutor.text.cross_encoder import CrossEncoder
from tutor.text.encoder import Encoder
from tutor.text.language_model import LanguageModel
from tutor.text.multilingual import MultilingualEncoder
from tutor.text.retriever import Retriever

PURE_METHODS = (
    (Encoder, "encode", 50_000),
    (CrossEncoder, "encode", 5000),
    (Retriever, "encode", 50_000),
    (LanguageModel, "log_probabilities", 10_000),
    (LanguageModel, "impressions", 1000),
    (MultilingualEncoder, "states", 1000),
)
"""Each depends on its one argument alone. The number of answers that are kept bounds their memory."""


def remember_answers(monkeypatch):
    for model, name, most in PURE_METHODS:
        monkeypatch.setattr(model, name, _remembering(getattr(model, name), most))


def _remembering(method, most):
    """Every instance of a class holds the same weights, so they share their answers."""
    place_for = lru_cache(most)(lambda *asked: [])

    def remembering(model, question, *more):
        if not (place := place_for(question if isinstance(question, str) else tuple(question), *more)):
            place.append(method(model, question, *more))
        return place[0]

    return remembering
