"""Which of free talk's authored exchanges a message is, by its meaning, in either language. It all blocks."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from scenarios.topics import BAD_DAY, Exchange, Sort, exchanges
from tutor.resources.kept_arrays import kept
from tutor.resources.on_demand import on_demand
from tutor.text.multilingual import REPOSITORY, Vectors, multilingual_encoder
from tutor.text.words import has_chinese, words
from tutor.understanding import small_talk
from tutor.understanding.mentions import found_in
from tutor.understanding.small_talk import Reading

# Set by hand. A miss costs a plainer reply, and a wrong match a false one.
_SAME, _SAME_IN_CHINESE, _SAME_FRAGMENT = 0.6, 0.66, 0.75
_RELATED = 0.48
_WEIGHT_OF_CENTRE = 0.65
_WITH_A_CUE, _WITHOUT_A_CUE = 0.06, -0.12

_SHORTEST_CLAUSE = 3
_MOST_PARTS = 8
_TOLD = (Sort.TROUBLE, Sort.JOY, Sort.LIFE)


@dataclass(frozen=True)
class Heard:
    told: Exchange | None = None
    asked: Exchange | None = None
    remark: Exchange | None = None
    """About the talk itself."""
    question_is_remark: bool = False
    near: str | None = None
    """The topic of what it is most like, which may be too little like it for a reply."""

    @property
    def is_trouble(self) -> bool:
        return self.told is not None and self.told.sort is Sort.TROUBLE


@dataclass(frozen=True)
class _Match:
    part: str
    exchange: Exchange
    likeness: float

    @property
    def is_sure(self) -> bool:
        least = _SAME_FRAGMENT if _is_fragment(self.part) else _SAME if words(self.part) else _SAME_IN_CHINESE
        return bool(self.exchange.replies) and self.likeness >= least


def heard_in(reading: Reading, *, was_asked_how: bool = False) -> Heard:
    """A bare “great” or “terrible” is news only from someone who `was_asked_how` things are."""
    of_fragments = (Sort.TROUBLE, Sort.JOY, Sort.TALK) if was_asked_how else (Sort.TALK,)
    matches = [_nearest(each, of_fragments if _is_fragment(each) else (*_TOLD, Sort.TALK)) for each in _parts(reading)]
    if reading.subject == "":  # which "You keep changing the subject" seems to ask for
        matches.append(_nearest(reading.text, [Sort.TALK]))
    found = [each.exchange for each in matches if each.is_sure]
    asking = _nearest(reading.question, (Sort.QUESTION, Sort.TALK)) if reading.question else None
    asked = asking.exchange if asking and asking.is_sure else None
    remarks = [each for each in (*found, asked) if each and each.sort is Sort.TALK]
    related = [each for each in matches if each.exchange.sort is Sort.LIFE and each.likeness >= _RELATED]
    return Heard(
        told=_what_matters(found, laughs=reading.laughs),
        asked=None if asked in remarks else asked,
        remark=remarks[-1] if remarks else None,
        question_is_remark=asked in remarks,
        near=max(related, key=lambda each: each.likeness).exchange.topic if related else None,
    )


def is_for_the_partner(text: str) -> bool:
    """In a free talk, whether the partner has a better reply to it than the tutor would."""
    heard = heard_in(small_talk.read(text))
    return small_talk.steers_the_talk(text) or any((heard.told, heard.asked, heard.remark))


def _parts(reading: Reading) -> list[str]:
    """The last sentences, each after its clauses."""
    parts = (part for each in reading.sentences for part in (*small_talk.main_clauses(each), each.strip(" .,!?。")))
    return list(dict.fromkeys(parts))[-_MOST_PARTS:]


def _what_matters(found: list[Exchange], *, laughs: bool) -> Exchange | None:
    """The gravest trouble, unless they make light of it. Otherwise the last of their joys, or of all they tell."""
    is_light = any(each.lightens for each in found)
    troubles = [each for each in found if each.sort is Sort.TROUBLE and not (laughs and each.topic == BAD_DAY)]
    if troubles and not is_light:
        return min(troubles, key=exchanges().index)
    return next((each for sort in (Sort.JOY, Sort.LIFE) for each in reversed(found) if each.sort is sort), None)


def _is_fragment(part: str) -> bool:
    return len(part if has_chinese(part) else words(part)) < _SHORTEST_CLAUSE


def _nearest(part: str, sorts: Collection[Sort]) -> _Match:
    """Those without a reply are written only to be passed over, so they are rivals to every sort."""
    rivals = (each for each in _bank().matches(part) if each.exchange.sort in sorts or not each.exchange.replies)
    return max(rivals, key=lambda each: each.likeness)


class _Bank:
    """The examples' vectors, less their mean, which is only what all chat has in common."""

    def __init__(self) -> None:
        tables = [kept([REPOSITORY, *each.heard], partial(_encoded, *each.heard)) for each in exchanges()]
        self._mean = np.concatenate(tables).mean(axis=0)
        self._tables = [_units(each - self._mean) for each in tables]
        self._centres = _units(np.array([each.mean(axis=0) for each in self._tables]))
        self._denials = [np.array([small_talk.is_denial(text) for text in each.heard]) for each in exchanges()]

    def matches(self, part: str) -> Iterator[_Match]:
        """By likeness to an exchange's centre and its nearest example. A denial is compared only with denials."""
        said, denies = _units(_encoded(part) - self._mean)[0], small_talk.is_denial(part)
        cues = set(found_in([part], {cue for each in exchanges() for cue in each.cues}))
        for each, table, centre, denials in zip(exchanges(), self._tables, self._centres, self._denials, strict=True):
            score = float((table @ said)[denials == denies].max(initial=0))
            if each.replies:  # the others are too various to have a centre
                score += _WEIGHT_OF_CENTRE * (float(centre @ said) - score)
            if each.cues and words(part) and not _is_fragment(part):
                score += _WITHOUT_A_CUE if cues.isdisjoint(each.cues) else _WITH_A_CUE
            yield _Match(part, each, score)


_bank = on_demand(_Bank)


def _encoded(*texts: str) -> Vectors:
    """In a text of a word or two, the last mark would be much of the meaning."""
    return np.array([multilingual_encoder().encode(each.lower().strip(" .,!?。，！？")) for each in texts])


def _units(rows: Vectors) -> Vectors:
    units: Vectors = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return units
