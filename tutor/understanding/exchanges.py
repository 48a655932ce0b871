"""Which of free talk's authored exchanges a message is, by its meaning, in either language. It all blocks."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from scenarios.topics import BAD_DAY, MISHEARD, Exchange, Sort, exchanges
from tutor.resources.kept_arrays import kept
from tutor.resources.on_demand import on_demand
from tutor.text.multilingual import REPOSITORY, Vectors, multilingual_encoder
from tutor.text.words import has_chinese, words
from tutor.understanding import small_talk
from tutor.understanding.mentions import found_in
from tutor.understanding.small_talk import Reading

# Set by hand. A miss costs a plainer reply, and a wrong match a false one.
_SAME, _SURELY_SAME, _SAME_FRAGMENT = 0.59, 0.65, 0.75
_WEIGHT_OF_CENTRE, _MOST_LOST_TO_CENTRE = 0.65, 0.12
_WITH_A_CUE, _WITHOUT_A_CUE = 0.06, -0.12

_SHORTEST_CLAUSE = 3
_MOST_PARTS = 8
_PUTS_RIGHT = re.compile(r"(?:oh\W+)?(?:no[ ,]+no|(?:no\W+)?i meant?)\W+(?:\w+\W+){2}\w")
_TOLD = (Sort.TROUBLE, Sort.JOY, Sort.LIFE)


@dataclass(frozen=True)
class Heard:
    told: Exchange | None = None
    asked: Exchange | None = None
    remark: Exchange | None = None
    """About the talk itself."""
    question_is_remark: bool = False

    @property
    def is_trouble(self) -> bool:
        return self.told is not None and self.told.sort is Sort.TROUBLE


@dataclass(frozen=True)
class _Match:
    part: str
    exchange: Exchange
    likeness: float

    def is_sure(self, topic: str) -> bool:
        """Less will do for a feeling or a question, which wants a reply, and for what they tell of the topic."""
        is_expected = self.exchange.topic == topic and small_talk.person_of(self.part) == "i"
        is_likely = words(self.part) and (is_expected or self.exchange.sort not in (Sort.LIFE, Sort.TALK))
        least = _SAME_FRAGMENT if _is_fragment(self.part) else _SAME if is_likely else _SURELY_SAME
        return bool(self.exchange.replies) and self.likeness >= least


def heard_in(reading: Reading, *, topic: str = "", was_asked_how: bool = False) -> Heard:
    """A bare “great” or “terrible” is news only from someone who `was_asked_how` things are."""
    of_fragments = (Sort.TROUBLE, Sort.JOY, Sort.TALK) if was_asked_how else (Sort.TALK,)
    matches = [
        _nearest(part, of_fragments if _is_fragment(part) else (*_TOLD, Sort.TALK), person)
        for part, person in _parts(reading)
    ]
    if reading.subject == "":  # which "You keep changing the subject" seems to ask for
        matches += [_nearest(each, [Sort.TALK]) for each in small_talk.main_clauses(reading.text)[-_MOST_PARTS:]]
    found = [each.exchange for each in matches if each.is_sure(topic)]
    asking = _nearest(reading.question, (Sort.QUESTION, Sort.TALK)) if reading.question else None
    asked = asking.exchange if asking and asking.is_sure(topic) else None
    if _PUTS_RIGHT.match(reading.text) and not (found or asking or reading.offers_to_tell):
        found = [each for each in exchanges() if each.name == MISHEARD]
    remarks = [each for each in (*found, asked) if each and each.sort is Sort.TALK]
    return Heard(
        told=_what_matters(found, laughs=reading.laughs),
        asked=None if asked in remarks else asked,
        remark=remarks[-1] if remarks else None,
        question_is_remark=asked in remarks,
    )


def is_for_the_partner(text: str) -> bool:
    """In a free talk, whether the partner has a better reply to it than the tutor would."""
    heard = heard_in(small_talk.read(text))
    return small_talk.steers_the_talk(text) or any((heard.told, heard.asked, heard.remark))


def _parts(reading: Reading) -> list[tuple[str, str]]:
    """The last sentences, each after its clauses, and whom each is about. In "He is funny but a little sad", he is."""
    parts: dict[str, str] = {}
    for sentence in reading.sentences:
        person = ""
        for part in (*small_talk.main_clauses(sentence), sentence.strip(" .,!?。")):
            parts[part] = person = small_talk.person_of(part) or person
    return list(parts.items())[-_MOST_PARTS:]


def _what_matters(found: list[Exchange], *, laughs: bool) -> Exchange | None:
    """The gravest trouble, unless they make light of it. Otherwise the last of their joys, or of all they tell."""
    is_light = any(each.lightens for each in found)
    troubles = [each for each in found if each.sort is Sort.TROUBLE and not (laughs and each.topic == BAD_DAY)]
    if troubles and not is_light:
        return min(troubles, key=exchanges().index)
    return next((each for sort in (Sort.JOY, Sort.LIFE) for each in reversed(found) if each.sort is sort), None)


def _is_fragment(part: str) -> bool:
    return len(part if has_chinese(part) else words(part)) < _SHORTEST_CLAUSE


def _nearest(part: str, sorts: Collection[Sort], person: str = "") -> _Match:
    """Those without a reply are written only to be passed over, so they are rivals to every sort."""
    matches = _bank().matches(part, person or small_talk.person_of(part))
    rivals = (each for each in matches if each.exchange.sort in sorts or not each.exchange.replies)
    return max(rivals, key=lambda each: each.likeness)


class _Bank:
    """The examples' vectors, less their mean, which is only what all chat has in common."""

    def __init__(self) -> None:
        tables = [kept([REPOSITORY, *each.heard], partial(_encoded, *each.heard)) for each in exchanges()]
        self._mean = np.concatenate(tables).mean(axis=0)
        self._tables = [_units(each - self._mean) for each in tables]
        self._centres = _units(np.array([each.mean(axis=0) for each in self._tables]))
        self._denials = [np.array([small_talk.is_denial(text) for text in each.heard]) for each in exchanges()]
        self._persons = [np.array([small_talk.person_of(text) for text in each.heard]) for each in exchanges()]

    def matches(self, part: str, person: str) -> Iterator[_Match]:
        """By likeness to an exchange's centre and its nearest example.

        An encoder barely sees a "not", or whom a clause is about, so only examples that agree in both are compared.
        """
        said, denies = _units(_encoded(part) - self._mean)[0], small_talk.is_denial(part)
        cues = set(found_in([part], {cue for each in exchanges() for cue in each.cues}))
        for at, each in enumerate(exchanges()):
            agree = (self._denials[at] == denies) & ((self._persons[at] == person) | (not (person and each.replies)))
            score = float((self._tables[at] @ said)[agree].max(initial=0))
            if each.replies:  # the others are too various to have a centre
                score += max(_WEIGHT_OF_CENTRE * (float(self._centres[at] @ said) - score), -_MOST_LOST_TO_CENTRE)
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
