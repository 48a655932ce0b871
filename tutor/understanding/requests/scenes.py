"""The scenes that someone means by a few words, such as “ordering coffee” or 点咖啡. Everything here blocks."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from scenarios.listing import Listing
from tutor.text.dictionary import segment
from tutor.text.lexicon import group, root
from tutor.text.multilingual import Vectors, multilingual_encoder
from tutor.text.usage import content_words
from tutor.text.words import CHINESE, has_chinese
from tutor.understanding.requests.situations import scenes_named
from tutor.understanding.requests.wording import tidy

# Set by hand. `pytest tests/tutor/understanding/test_requests.py` runs the cases that they must pass.
_ABOUT = 0.52
_TITLE_SHARE = 0.5
_SHORTLIST = 3
_IN_A_TITLE = 3
_NAMED = 8
_LEAST_SHARE = 0.3
_MOST_TERMS = 12

_FRAME = group(
    """want wanna need like practise practice learn study english scene scenes scenario role play dialogue lesson about
    something anything show find search give please how say ask tell go get make"""
)
_FRAME_IN_CHINESE = re.compile(
    r"场景|情景|对话|练习|学习|英[语文]|口语|有没有|关于|相关|怎么|一下|搜索|我们|[想要][学练]|[我想练的吗呢吧]"
)


class _Index:
    """For each English word and each Chinese character, the listings that have it."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        self._listings = list(listings)
        self._places: dict[str, list[int]] = defaultdict(list)
        for number, each in enumerate(listings):
            for key in set("".join(CHINESE.findall(each.heading + each.about))).union(*each.words):
                self._places[key].append(number)

    def weights(self, term: str | frozenset[str]) -> dict[int, int]:
        keys = term[:1] if isinstance(term, str) else term
        places = sorted({number for key in keys for number in self._places.get(key, ())})
        return {number: weight for number in places if (weight := _weight(term, self._listings[number]))}


def search(text: str, listings: Sequence[Listing]) -> list[Listing]:
    """The best first. It goes by words: a situation's known names, words in a title and rare words count for more."""
    named = {each.scene_id for each in scenes_named(text, listings)}
    scores = Counter({number: _NAMED for number, each in enumerate(listings) if each.scene_id in named})
    for term in _terms(text):
        weights = _index(listings).weights(term)
        rarity = math.log(1 + len(listings) / max(len(weights), 1))
        scores.update({number: weight * rarity for number, weight in weights.items()})
    least = _LEAST_SHARE * max(scores.values(), default=0)
    return [listings[number] for number, score in scores.most_common() if score >= least]


def scene_about(topic: str, listings: Sequence[Listing]) -> Listing | None:
    """Of the few that its words find, the one that is plainly about it."""
    if not (shortlist := search(topic, listings)[:_SHORTLIST]):
        return None
    said = multilingual_encoder().encode(topic)

    def likeness(listing: Listing) -> float:
        scene = listing.scene
        title = (scene.title.en, scene.title.say("zh"), scene.scene_id.replace("_", " "))
        parts = (scene.setting.en, scene.setting.say("zh"), *(stage.goal.en for stage in scene.stages))
        by_title, by_part = (float((_table(texts) @ said).max()) for texts in (title, parts))
        return max(by_title, _TITLE_SHARE * by_title + (1 - _TITLE_SHARE) * by_part)

    best = max(shortlist, key=likeness)
    return best if likeness(best) >= _ABOUT else None


def _terms(text: str) -> list[str | frozenset[str]]:
    """Each Chinese word, and each English word in all its forms."""
    said = tidy(text)
    runs = CHINESE.findall(_FRAME_IN_CHINESE.sub(" ", said))
    chinese = [word for run in runs for word in segment(run) if len(word) > 1]
    longer = [word[at : at + 2] for word in chinese if len(word) > 2 for at in (0, len(word) - 2)]
    english = [_forms(word) for word in content_words(said) if word not in _FRAME and not has_chinese(word)]
    return list(dict.fromkeys([*([*chinese, *longer] or runs), *english]))[:_MOST_TERMS]


def _forms(word: str) -> frozenset[str]:
    base = root(word)
    stem = base.removesuffix("e")
    return frozenset({word, base, f"{base}s", f"{stem}es", f"{stem}ed", f"{stem}ing", f"{base}{base[-1]}ing"})


def _weight(term: str | frozenset[str], listing: Listing) -> int:
    if isinstance(term, str):
        return _IN_A_TITLE if term in listing.heading else term in listing.about
    heading, about = listing.words
    return not term.isdisjoint(about) if term.isdisjoint(heading) else _IN_A_TITLE


@cached(LRUCache(4), key=lambda listings: tuple(map(id, listings)), lock=Lock())
def _index(listings: Sequence[Listing]) -> _Index:
    """It holds its listings, so their ids stay theirs."""
    return _Index(listings)


@lru_cache(400)
def _table(texts: tuple[str, ...]) -> Vectors:
    return np.array([multilingual_encoder().encode(text) for text in texts])
