"""Which departures a message resembles, of the scene's own and the stock ones."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from scenarios.terms import Bend
from tutor.lesson.assessment import Assessment, Departure, Intent
from tutor.lesson.stock_turns import STOCK_TURNS, USUAL, StockTurn
from tutor.text import usage
from tutor.text.encoder import Vectors, nearest
from tutor.text.words import words
from tutor.understanding import wording
from tutor.understanding.departures.utterance import Utterance, english, table

GAP = "..."

# Set by hand. `python -m benchmarks.departures --errors` lists the misses that are open for tuning.
_ALIKE = 0.57
_ALIKE_AS_COURTESY = 0.35
_AS_PATTERN = 0.8
_REPEATS = 0.7
_LEAD = 0.03
CLEAR_LEAD = 0.2
_HEAD_START = 0.12

_REMEMBERED_GROUPS = 1024


@dataclass(frozen=True)
class Phrasings:
    departure: Departure
    examples: tuple[str, ...]
    stands_alone: bool = False
    may_answer: bool = False
    is_authored: bool = False

    def in_meaning(self, part: str, vector: Vectors) -> float:
        """An encoder barely sees "not" or "?": a denial is compared only with denials, and "I'm fine" asks nothing."""
        if self._are_questions and not (wording.is_question(part) or "you" in words(part)):
            return 0
        return nearest(_table(self.examples, denials=wording.is_negative(part), is_stock=not self.is_authored), vector)

    @property
    def _are_questions(self) -> bool:
        return not self.is_authored and all(each.endswith("?") for each in self.examples)

    def in_pattern(self, part: str) -> bool:
        return any(usage.follows(part, each) for each in self.examples if GAP in each)


@dataclass(frozen=True)
class Match:
    phrasings: Phrasings
    part: str
    likeness: float
    rival: float
    """The likeness of the nearest thing that the scene expects here."""
    was_foreseen: bool
    """It is worded like a wrong answer that the scene lists. An encoder cannot tell "left" from "right"."""

    @property
    def departure(self) -> Departure:
        return self.phrasings.departure

    @property
    def rank(self) -> float:
        """The scene's own turn is apter than a stock one, and a goodbye matters more than its reason."""
        return self.likeness + _HEAD_START * (2 * self.phrasings.is_authored + (self.departure.kind is Bend.LEAVING))


def _from_stock(turn: StockTurn) -> Phrasings:
    """The usual replies are left to the policy, which prefers the scene's."""
    departure = Departure(kind=turn.kind)
    if turn is not USUAL.get(turn.kind):
        departure = departure.but(replies=turn.replies, waits=turn.waits)
    return Phrasings(departure, turn.examples, stands_alone=turn.alone, may_answer=turn.may_answer)


_STOCK = tuple(map(_from_stock, STOCK_TURNS))


def matches(said: Utterance, found: Assessment) -> list[Match]:
    """The best first."""
    is_courtesy = found.intent is Intent.PLEASANTRY
    questions = english(question for answer in said.scene.answers for question in answer.questions)
    questions = questions if is_courtesy or wording.questions(said.text) else ()
    expected = table(questions if is_courtesy else (*english(said.task.examples), *questions))
    kept = []
    for phrasings in (*_authored(said), *_STOCK):
        match = _match(said, phrasings, expected)
        alike = _ALIKE_AS_COURTESY if is_courtesy and phrasings.stands_alone else _ALIKE
        lead = CLEAR_LEAD if found.answer and not phrasings.is_authored else _LEAD
        if match.likeness >= alike and (match.likeness - match.rival > lead or match.was_foreseen):
            kept.append(match)
    return sorted(kept, key=lambda each: -each.rank)


def is_like(match: Match, said: Utterance) -> bool:
    """In meaning, and not only by a word of a pattern."""
    return match.phrasings.in_meaning(match.part, said.parts[match.part]) >= _ALIKE


def narrowed(match: Match, said: Utterance) -> Match:
    """Where the whole message matched, the part that is most to blame, if that is alike by itself."""
    if match.part != said.text or match.phrasings.stands_alone:
        return match
    likeness = {part: match.phrasings.in_meaning(part, vector) for part, vector in list(said.parts.items())[1:]}
    part = max(likeness, key=likeness.__getitem__, default=None)
    return replace(match, part=part) if part and likeness[part] >= _ALIKE else match


def _authored(said: Utterance) -> Iterator[Phrasings]:
    for each in said.scene.departures:
        if each.examples and each.applies_at(said.lesson.task_key):
            departure = Departure(kind=each.kind, replies=(each.reply,), next=each.next)
            yield Phrasings(departure, english(each.examples), is_authored=True)


def _match(said: Utterance, phrasings: Phrasings, expected: Vectors) -> Match:
    """Of equally good parts, the shortest, which leaves most of the message to be an answer."""
    likeness = {
        part: max(phrasings.in_meaning(part, said.parts[part]), _AS_PATTERN * phrasings.in_pattern(part))
        for part in ([said.text] if phrasings.stands_alone else said.parts)
    }
    part = max(likeness, key=lambda each: (likeness[each], -len(each)))
    was_foreseen = phrasings.is_authored and _is_worded_like(part, phrasings, english(said.task.examples))
    return Match(phrasings, part, likeness[part], nearest(expected, said.parts[part]), was_foreseen)


def _is_worded_like(part: str, phrasings: Phrasings, answers: Iterable[str]) -> bool:
    as_departure, as_answer = (
        max(usage.likeness(part, each) for each in texts) for texts in (phrasings.examples, answers)
    )
    return as_departure > max(_REPEATS, as_answer) or (as_answer < 1 and phrasings.in_pattern(part))


@lru_cache(_REMEMBERED_GROUPS)
def _table(examples: tuple[str, ...], *, denials: bool, is_stock: bool) -> Vectors:
    alike = (each for each in examples if GAP not in each and wording.is_negative(each) is denials)
    return table(alike, is_published=is_stock)
