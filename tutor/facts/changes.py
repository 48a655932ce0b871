"""How newly found facts change the known ones. A model finds them; these rules decide."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from scenarios.terms import Named
from tutor.facts.memories import Memory
from tutor.text.usage import is_one_of

SURE = 0.8
PATIENCE = timedelta(days=14)
"""How long a doubt waits for the learner's answer. After that, the older fact stands."""


class Topic(Named):
    OCCUPATION = "occupation"
    CITY = "city"
    WORK = "work"
    STUDY = "study"
    FAMILY = "family"
    PET = "pet"
    FOOD = "food"
    HOBBY = "hobby"
    PLAN = "plan"
    ENGLISH = "english"
    OTHER = "other"


_ONE_AT_A_TIME = (Topic.OCCUPATION, Topic.CITY)


@dataclass(frozen=True)
class Finding:
    fact: Memory
    contradicts: int | None = None
    """The id of a known fact that cannot be true as well."""
    may_be_both: bool = False
    """The learner did not make it clear that the known fact has stopped being true."""


def updated(known: Sequence[Memory], findings: Iterable[Finding], now: datetime) -> list[Memory]:
    """All that is to be remembered from now on. What is new has no id yet."""
    kept = [memory for memory in known if not _has_lapsed(memory, now)]
    for finding in sorted(findings, key=lambda each: each.fact.noted_at):
        kept = _with(kept, finding)
    ids = {memory.id for memory in kept}
    return [memory for memory in kept if memory.doubts is None or memory.doubts in ids]


def open_doubt(known: Sequence[Memory], now: datetime) -> tuple[Memory, Memory] | None:
    """The one conflict to ask about, as the older fact and the newer."""
    by_id = {memory.id: memory for memory in known}
    doubts = [(by_id[each.doubts], each) for each in known if each.doubts in by_id and not _has_lapsed(each, now)]
    return min(doubts, key=lambda pair: pair[1].id, default=None)


def _with(kept: list[Memory], finding: Finding) -> list[Memory]:
    new = finding.fact
    settled = [each for each in kept if each.kind == "fact" and each.doubts is None]
    if same := next((each for each in settled if _says_the_same(each, new)), None):
        again = new.but(confidence=max(new.confidence, same.confidence), uses=same.uses)
        return [*(each for each in kept if each is not same), again]
    old = next((each for each in settled if each.id == finding.contradicts), None) or next(
        (each for each in settled if each.topic == new.topic and new.topic in _ONE_AT_A_TIME), None
    )
    if old is None:
        return [*kept, new]
    if new.confidence >= SURE and not finding.may_be_both:
        return [*(each for each in kept if each is not old), new]
    if not old.id:  # both were said within minutes, and neither for certain enough to ask about
        return kept
    return [*(each for each in kept if each.doubts != old.id), new.but(doubts=old.id)]


def _says_the_same(one: Memory, other: Memory) -> bool:
    return is_one_of(one.text.en, [other.text.en])


def _has_lapsed(memory: Memory, now: datetime) -> bool:
    return now - memory.noted_at > PATIENCE if memory.doubts else not memory.holds(now)
