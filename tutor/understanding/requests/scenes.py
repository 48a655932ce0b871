"""The scenes that someone means by their own words, such as “my heater is broken” or 点咖啡. Everything here blocks."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from threading import Lock

from cachetools import LRUCache, cached

from scenarios.listing import Listing
from scenarios.schema import Scene
from tutor.lesson.requests import listed
from tutor.understanding.requests.phrasebook import Phrasebook, terms_in
from tutor.understanding.requests.situations import MOST_OFFERED, names_a_situation, scenes_named, wanted_in

# Scores of words and meaning together, from 0 to 2. Set on `python -m benchmarks.scene_wishes`.
_PLAIN = 1.25
_NEAR = 0.8
_LEAD = 0.2
_LEFT_BEHIND = 0.25
_OFFERED = 0.2
_MOSTLY_ASIDE = 0.4

_ASIDE = "aside >"
_SHORTLIST = 5
_IN_ITS_TEXT = 0.25
_LEAST_SHARE = 0.4
_JOINS = re.compile(r"\b(?:and|or)\b|[和或、/]|还有", re.IGNORECASE)


@dataclass(frozen=True)
class Match:
    scenes: tuple[Listing, ...] = ()
    """The likeliest first."""
    is_sure: bool = False
    """They are what was asked for, and not merely the nearest."""
    is_for_any: bool = False
    """The words describe no situation, as “a short one” does not."""

    @property
    def only(self) -> Listing | None:
        """The one that may begin unasked."""
        return self.scenes[0] if self.is_sure and len(self.scenes) == 1 else None


def search(text: str, listings: Sequence[Listing]) -> list[Listing]:
    """The best first. It goes by words alone, and also looks into each scene's setting, goals and vocabulary."""
    scores = Counter(_phrasebook(listings).by_words(text))
    terms = [f" {each}" if each.isascii() else each for each in terms_in(text) if len(each) > 1]
    for each in listings:
        if held := sum(term in each.about for term in terms):
            scores.update({each.scene_id: _IN_ITS_TEXT * held / len(terms)})
    least, by_id = _LEAST_SHARE * max(scores.values(), default=0), {each.scene_id: each for each in listings}
    return [by_id[name] for name, score in scores.most_common() if score >= least and name in by_id]


def scenes_described(text: str, listings: Sequence[Listing], offered: Sequence[str] = ()) -> Match:
    """A name does not decide by itself: “the landlord” is in more stories than renting a flat."""
    book, by_id = _phrasebook(listings), {each.scene_id: each for each in listings}
    wanted = ", ".join(each for each in wanted_in(text) if not _is_an_aside(each, book))
    if not terms_in(wanted):
        return Match(is_for_any=True)
    if exact := [by_id[each] for each in book.exactly(wanted) if each in by_id]:
        return Match(tuple(exact[:MOST_OFFERED]), is_sure=True)
    if len(several := _each_of_a_list(wanted, listings)) > 1:
        return Match(several, is_sure=True)
    words = {name: score + _OFFERED * (name in offered) for name, score in book.by_words(wanted).items()}
    words.pop(_ASIDE, None)
    shortlist = Counter(words).most_common(_SHORTLIST)
    scores = Counter({name: score + book.by_meaning(name, [wanted]) for name, score in shortlist})
    named = {each.scene_id for each in scenes_named(wanted, listings)} if names_a_situation(wanted) else set()
    ranked = [(name, score) for name, score in scores.most_common() if score >= _NEAR or name in named]
    if not ranked:
        return Match()
    best, top = ranked[0]
    if best not in by_id:
        return Match(tuple(by_id[each] for each in _ids_of(best) if each in by_id))
    is_ahead = all(top - score >= _LEAD for name, score in scores.items() if name != best and name in by_id)
    if is_ahead and top >= (_NEAR if best in named else _PLAIN):
        return Match((by_id[best],), is_sure=True)
    close = [by_id[name] for name, score in ranked if name in by_id and top - score <= _LEFT_BEHIND]
    return Match(tuple(close[:MOST_OFFERED]))


def _is_an_aside(clause: str, book: Phrasebook) -> bool:
    scores = book.by_words(clause)
    return scores.get(_ASIDE, 0) >= max([_MOSTLY_ASIDE, *scores.values()]) and not names_a_situation(clause)


def _ids_of(name: str) -> list[str]:
    """A scene's own, or those that stand in for one that the library lacks."""
    return name.rpartition(">")[2].split()


def scene_for_part(text: str, current: Scene | None, listings: Sequence[Listing]) -> Listing | None:
    """One in which the learner has the part that they name, or that the tutor has in the scene that they speak of."""
    book, by_id = _phrasebook(listings), {each.scene_id: each for each in listings}
    described = scenes_described(text, listings).scenes[:1]
    spoken_of = [current] if current else [each.scene for each in described]
    parts = [each.scene.roles.user.en for each in described] + [each.roles.agent.name.en for each in spoken_of]
    found = (name for part in parts for name in book.exactly(f"I am the {part.split()[-1]}"))
    others = (each for name in found for each in _ids_of(name) if not (current and each == current.scene_id))
    return next((by_id[each] for each in others if each in by_id), None)


def _each_of_a_list(text: str, listings: Sequence[Listing]) -> tuple[Listing, ...]:
    """As in “the hotel and a taxi”."""
    parts = [each for each in _JOINS.split(text) if names_a_situation(each)]
    found = (scenes_described(each, listings).scenes[:1] for each in (parts if len(parts) > 1 else ()))
    return tuple(dict.fromkeys(each for scenes in found for each in scenes))[:MOST_OFFERED]


@cached(LRUCache(4), key=lambda listings: tuple(map(id, listings)), lock=Lock())
def _indexed(listings: Sequence[Listing]) -> tuple[Phrasebook, list[Listing]]:
    """It holds its listings, so their ids stay theirs."""
    own = {each.scene_id: (each.title.en, each.title.say("zh"), each.scene_id.replace("_", " ")) for each in listings}
    described = {name: (*said, *descriptions().get(name, ())) for name, said in own.items()}
    lacking = {name: said for name, said in descriptions().items() if ">" in name}
    return Phrasebook({**described, **lacking}), list(listings)


def _phrasebook(listings: Sequence[Listing]) -> Phrasebook:
    return _indexed(listings)[0]


@cache
def descriptions() -> dict[str, list[str]]:
    """By the id of a scene in the library, or by a name for what it lacks, a “>” and the ids of any that are near."""
    lines = (files(__package__) / "descriptions.txt").read_text(encoding="utf-8").splitlines()
    return {name: listed(said) for name, said in (line.split(": ") for line in lines if line[0] != "#")}
