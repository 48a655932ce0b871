"""What people say in any scene, for a task's few examples to be set against."""

from importlib.resources import files

import numpy as np

from tutor.lesson.assessment import Intent
from tutor.text.encoder import Encoder, Vectors, unit
from tutor.text.retriever import Retriever

# Set by hand, and the weights depend on them: refit with `python -m benchmarks.fit.judge --errors`.
_NO_TOPIC = 0.35
_SHARPNESS = 14


class Everyday:
    def __init__(self, encoder: Encoder, retriever: Retriever) -> None:
        self.chatter = encoder.table(_lines("chatter.txt"), is_published=True)
        self.retrieved_chatter = retriever.table(_lines("chatter.txt"), is_published=True)
        self.shop_talk = encoder.table(_lines("shop_talk.txt"), is_published=True)
        """About the lesson itself, and so no part of any story."""
        self.retrieved_shop_talk = retriever.table(_lines("shop_talk.txt"), is_published=True)
        self.pleas = {
            Intent(name): encoder.table(texts, is_published=True) for name, texts in _groups("pleas.txt").items()
        }
        self._topics = [encoder.table(texts, is_published=True) for texts in _groups("topics.txt").values()]
        self._centres = np.array([unit(topic.mean(axis=0)) for topic in self._topics])

    def topics(self, vectors: Vectors) -> Vectors:
        """Each row's share in each topic. "Alipay" and "by card" are far apart, but both are ways to pay."""
        closest = np.array([(vectors @ topic.T).max(axis=1) for topic in self._topics]).T
        weights = np.exp(_SHARPNESS * ((closest + vectors @ self._centres.T) / 2 - _NO_TOPIC))
        shares: Vectors = weights / (1 + weights.sum(axis=1, keepdims=True))
        return shares


def _groups(name: str) -> dict[str, list[str]]:
    """Lines of the form `name: one | another`."""
    return {group: texts.split(" | ") for group, texts in (line.split(": ", 1) for line in _lines(name))}


def _lines(name: str) -> list[str]:
    return (files(__package__) / name).read_text(encoding="utf-8").splitlines()
