"""Which of several things some words are about, going by authored ways to speak of each. Everything here blocks."""

import math
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from tutor.text.lexicon import group, root
from tutor.text.multilingual import Vectors, multilingual_encoder
from tutor.text.usage import content_words
from tutor.text.words import CHINESE
from tutor.understanding.requests.wording import tidy

Terms = frozenset[str]

_FRAME = group(
    """want wanna need like practise practice learn english scene scenario role play dialogue lesson something anything
    show give please how say go get make let let's try maybe where when hi hello hey good rehearse must improve"""
)
_FRAME_IN_CHINESE = re.compile(
    r"场景|情景|对话|练习|学习|英[语文]|口语|有没有|关于|相关|怎么[说办]?|一下|搜索|我们|[想要][学练]|来个|给我|可以"
    r"|[我想练的吗呢吧了啊呀]"
)
_ENGLISH = re.compile(r"\b(?:(?:learn|practi[cs]e|speak|improve|study) )?(?:my |some )?english\b|[学练]?英[语文]")
_OWN_PART = re.compile(r"\b(?:i am|i'?m|be|being|play|as) (?:an?|the) ([a-z]+)")
_NO_ARTICLE = re.compile(r"\b(?:i am|i'?m) (?=(?:[a-z]+(?:er|or|ess|ist|ant)|nurse|cook|chef)\b)")
"""As in “I am waiter”."""
_CHINESE_WEIGHTS = {1: 0.25, 2: 0.6}
"""Of a character and a pair, against an English word."""
_UNKNOWN_SHARE = 0.5
_PHRASES_ENCODED = 4


class Phrasebook:
    """Shared words score from 0 to 1, and rare ones count for most. Meaning adds as much again."""

    def __init__(self, phrases: Mapping[str, Sequence[str]]) -> None:
        self._phrases = {key: _with_terms(tuple(said)) for key, said in phrases.items()}
        self._keys: dict[str, list[str]] = defaultdict(list)
        for key, said in self._phrases.items():
            for term in Terms().union(*said.values()):
                self._keys[term].append(key)

    def exactly(self, text: str) -> list[str]:
        """Those with a phrase that says just this."""
        terms = terms_in(text)
        return [key for key in self._keys.get(min(terms, default=""), ()) if terms in self._phrases[key].values()]

    def by_words(self, text: str) -> dict[str, float]:
        """Half for how much of the text its phrases hold together, and half for the nearest of them."""
        terms = terms_in(text)
        shared: dict[str, float] = defaultdict(float)
        for term in sorted(terms):
            for key in self._keys.get(term, ()):
                shared[key] += self._weight(term)
        whole = self._total(terms)
        return {key: (shared[key] / whole + max(self._overlaps(key, terms, whole).values())) / 2 for key in shared}

    def by_meaning(self, key: str, texts: Sequence[str]) -> float:
        """Of the closest of the texts. Only the phrases that are nearest in words are encoded, as each takes 5 ms."""
        terms = terms_in(",".join(texts))
        overlaps = self._overlaps(key, terms, 1)
        nearest = sorted(overlaps, key=lambda each: -overlaps[each])[:_PHRASES_ENCODED]
        return max(float(_meaning(phrase) @ _meaning(text)) for phrase in nearest for text in texts)

    def _overlaps(self, key: str, terms: Terms, whole: float) -> dict[str, float]:
        return {
            phrase: self._total(terms & own) / math.sqrt(whole * self._total(own)) if terms & own else 0
            for phrase, own in self._phrases[key].items()
        }

    def _total(self, terms: Terms) -> float:
        return math.fsum(map(self._weight, terms))

    def _weight(self, term: str) -> float:
        size = 1 if term.isascii() else _CHINESE_WEIGHTS[len(term)]
        if keys := self._keys.get(term):
            return size * math.log(1 + len(self._phrases) / len(keys))
        return size * math.log(1 + len(self._phrases)) * _UNKNOWN_SHARE


def terms_in(text: str) -> Terms:
    """English roots, and Chinese characters alone and in pairs. “I am a doctor” has a term that “a doctor” lacks."""
    said = re.sub(r"(?<=[a-z]{3})our(?=s?\b)", "or", _NO_ARTICLE.sub("i am a ", tidy(text)))
    english = {root(word) for word in content_words(_OWN_PART.sub(" ", said))} - _FRAME
    runs = CHINESE.findall(_FRAME_IN_CHINESE.sub(" ", said))
    chinese = (each for run in runs for each in (*run, *map("".join, pairwise(run))))
    return Terms((*english, *(f"being {part}" for part in _OWN_PART.findall(said)), *chinese))


@lru_cache(500)
def _with_terms(phrases: tuple[str, ...]) -> dict[str, Terms]:
    """A learner with scenes of their own has a phrasebook of their own, which shares these."""
    return {each: terms_in(each) for each in map(tidy, phrases)}


@lru_cache(1000)
def _meaning(text: str) -> Vectors:
    """Any of them may speak of English, and that alone would make “English for travel” like “English for my job”."""
    return multilingual_encoder().encode(_ENGLISH.sub("", text).strip() or text)
