"""A class's results over some days. Whatever shows results shows this one value."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property
from operator import add

from bots.chat.services import Services
from bots.features.classroom.members import roster
from bots.features.classroom.members.names import alphabetical
from bots.features.classroom.reports.periods import Period
from scenarios.terms import ErrorType, Text
from storage.classroom import attempts, class_people, class_sounds, invitations, rosters, verdicts
from storage.classroom.attempts import Attempt
from storage.classroom.class_people import Member
from storage.classroom.classes import Classroom
from storage.classroom.invitations import Invitation
from storage.classroom.rosters import Line
from storage.classroom.verdicts import TIME_FOR_ANOTHER_TRY, Verdict, Verdicts
from storage.db.database import Queries
from tutor.lesson.coursework import Example, Figures, Snag, Trouble, Work
from tutor.speech.lessons import LESSONS, SoundLesson

STILL_PLAYING = timedelta(minutes=10)
"""Someone who wrote this recently has not stalled."""


class Status(StrEnum):
    ON_TIME = "on_time"
    LATE = "late"
    UNFINISHED = "unfinished"
    MISSED = "missed"
    OPEN = "open"
    """Not begun, and there is still time."""


@dataclass(frozen=True)
class Effort:
    alone: int = 0
    helped: int = 0
    skipped: int = 0
    turns: int = 0
    spoken_seconds: int = 0

    def __add__(self, other: "Effort") -> "Effort":
        return Effort(*map(add, vars(self).values(), vars(other).values()))

    @property
    def goals(self) -> int:
        return self.alone + self.helped + self.skipped


@dataclass(frozen=True)
class Entry:
    """One learner's piece of work."""

    piece: Invitation
    status: Status
    is_open: bool
    effort: Effort = Effort()
    finished_at: datetime | None = None
    snags: tuple[Snag, ...] = ()
    errors: tuple[Example, ...] = ()
    disputed: tuple[Example, ...] = ()
    figures: Figures = field(default_factory=Figures)
    typed: int = 0
    """Answers that did not count, as the piece needs speech."""
    is_of_earlier_version: bool = False
    automatic_mark: int | None = None
    """Out of 100, by `phrases.MARK_RULE`. None while it is not done and there is still time."""
    teachers_mark: int | None = None
    is_owed_again: bool = False
    """The teacher has asked for another try. It is then unfinished, and keeps its mark meanwhile."""

    @property
    def mark(self) -> int | None:
        return self.automatic_mark if self.teachers_mark is None else self.teachers_mark

    @property
    def is_done(self) -> bool:
        return self.status in (Status.ON_TIME, Status.LATE)

    @property
    def is_settled(self) -> bool:
        """Until then there is still time, and how far they have got says nothing against them."""
        return self.status is Status.ON_TIME or not self.is_open

    @property
    def stopped_at(self) -> Text | None:
        return next((snag.goal for snag in self.snags if snag.trouble is Trouble.STOPPED), None)


@dataclass(frozen=True)
class Row:
    member: Member
    entries: dict[int, Entry]
    """By piece id. None for a piece that was not set for them, or closed before they joined and was not caught up."""
    carried: tuple[Entry, ...] = ()
    """From the classes that a teacher moved them out of. The totals below leave these out."""
    number: str = ""
    """Their student number, if the roster gives one."""

    @property
    def name(self) -> str:
        return self.member.name

    @cached_property
    def effort(self) -> Effort:
        return sum((entry.effort for entry in self.entries.values()), Effort())

    @cached_property
    def statuses(self) -> Counter[Status]:
        return Counter(entry.status for entry in self.entries.values())

    @cached_property
    def errors(self) -> dict[ErrorType, list[Example]]:
        """By type, the commonest first."""
        found = defaultdict(list)
        for example in (example for entry in self.entries.values() for example in entry.errors):
            found[example.type].append(example)
        return dict(sorted(found.items(), key=lambda item: -len(item[1])))

    @cached_property
    def disputed(self) -> list[Example]:
        return list(dict.fromkeys(example for entry in self.entries.values() for example in entry.disputed))


@dataclass(frozen=True)
class Report:
    classroom: Classroom
    period: Period
    pieces: tuple[Invitation, ...]
    """Those sent in the period, oldest first."""
    withdrawn: tuple[Invitation, ...]
    """They are not among the pieces, and count for nothing."""
    rows: tuple[Row, ...]
    against_roster: roster.Comparison | None
    changed: tuple[Member, ...]
    """Those who have left, changed their name or asked to, since the period began."""
    not_joined: tuple[Line, ...] = ()
    """The lines of the roster that no member matches."""
    sounds: tuple[tuple[SoundLesson, int], ...] = ()
    """The commonest weak ones today, whatever the period, with how many members have each."""

    def statuses(self, piece: Invitation) -> Counter[Status]:
        return Counter(row.entries[piece.id].status for row in self.rows if piece.id in row.entries)


async def load_report(services: Services, classroom: Classroom, period: Period, *, only: int | None = None) -> Report:
    """`only` is the learner id of the one row that is wanted."""
    pool, now = services.database.pool, services.now()
    sent = await _sent_in(pool, classroom.id, period)
    pieces, withdrawn = (tuple(each for each in sent if bool(each.withdrawn_at) is gone) for gone in (False, True))
    people, expected = await class_people.with_leavers(pool, classroom.id), await rosters.lines(pool, classroom.id)
    members = [each for each in people if not each.left_at]
    changed = tuple(each for each in people if _has_changed(each, classroom, period))
    tries, former = (
        await attempts.at(pool, [each.id for each in pieces], [only] if only else None),
        await _former_rows(pool, classroom, period, now),
    )
    judged = await verdicts.at(pool, [each.id for each in pieces])
    weak = await class_sounds.commonest(pool, classroom.id)
    sounds = tuple((LESSONS[key], count) for key, count in weak.items())

    def assemble() -> Report:
        comparison = roster.compare(expected, [member.name for member in members]) if expected else None
        wanted = [each for each in members if only in (None, each.learner_id)]
        rows = tuple(_with_former(row, former) for row in _rows(wanted, pieces, tries, judged, now))
        numbers = dict(zip(members, roster.numbers(expected, [member.name for member in members]), strict=True))
        rows = tuple(replace(row, number=numbers[row.member]) for row in rows)
        listed = dict(zip(roster.labels(expected), (line.number for line in expected), strict=True))
        not_joined = tuple(Line(name, listed[name]) for name in comparison.absent) if comparison else ()
        return Report(classroom, period, pieces, withdrawn, rows, comparison, changed, not_joined, sounds)

    return await asyncio.to_thread(assemble)


async def _sent_in(db: Queries, class_id: int, period: Period) -> list[Invitation]:
    sent = await invitations.since(db, class_id, period.first, with_withdrawn=True)
    return [each for each in sent if each.day <= period.last]


async def _former_rows(db: Queries, classroom: Classroom, period: Period, now: datetime) -> list[Row]:
    """Those of pupils who were moved to this class, in the classes that they came from."""
    found: list[Row] = []
    for class_id, places in (await class_people.former_places(db, classroom.id)).items():
        pieces = [each for each in await _sent_in(db, class_id, period) if not each.withdrawn_at]
        tries = await attempts.at(db, [each.id for each in pieces], [each.learner_id for each in places])
        judged = await verdicts.at(db, [each.id for each in pieces])
        found += await asyncio.to_thread(_rows, places, pieces, tries, judged, now)
    return found


def _with_former(row: Row, former: Sequence[Row]) -> Row:
    """Work that is not done counts only in the class that they were in when it closed."""
    theirs = [each for each in former if each.member.learner_id == row.member.learner_id]

    def closed_in(place: Member, entry: Entry) -> bool:
        return place.left_at is not None and place.joined_at < entry.piece.closes_at <= place.left_at

    carried = (each for old in theirs for each in old.entries.values() if each.is_done or closed_in(old.member, each))
    entries = {
        key: each
        for key, each in row.entries.items()
        if each.is_done or not any(closed_in(old.member, each) for old in theirs)
    }
    return Row(row.member, entries, tuple(carried))


def _has_changed(member: Member, classroom: Classroom, period: Period) -> bool:
    when = member.left_at or (member.named_at if member.former_names or member.asked_name else None)
    return when is not None and classroom.day_at(when) >= period.first


def _rows(
    members: Iterable[Member], pieces: Sequence[Invitation], tries: Sequence[Attempt], judged: Verdicts, now: datetime
) -> tuple[Row, ...]:
    grouped = defaultdict(list)
    for attempt in _counted_once(tries):
        grouped[attempt.learner_id, attempt.invitation_id].append(attempt)

    def row(member: Member) -> Row:
        keyed = ((piece, (member.learner_id, piece.id)) for piece in pieces)
        entries = (_judged(member, piece, grouped[key], judged.get(key), now) for piece, key in keyed)
        return Row(member, {entry.piece.id: entry for entry in entries if entry})

    return tuple(map(row, sorted(members, key=lambda member: alphabetical(member.name))))


def _counted_once(tries: Sequence[Attempt]) -> Iterator[Attempt]:
    """A play that went on when its scene was set again belongs to the later day. The earlier shows where it stood."""
    latest = {(each.learner_id, each.seed): each for each in tries}
    for each in tries:
        if latest[each.learner_id, each.seed] is each:
            yield each
        else:
            stops = tuple(snag for snag in each.work.snags if snag.trouble is Trouble.STOPPED)
            yield each.but(finished=False, work=Work(snags=stops), spoken_seconds=0)


def _distinct(examples: list[Example]) -> tuple[Example, ...]:
    return tuple({(each.type, each.said, each.mended): each for each in examples}.values())


def _judged(
    member: Member, piece: Invitation, tries: Sequence[Attempt], verdict: Verdict | None, now: datetime
) -> Entry | None:
    """With what the teacher has said of it."""
    entry = _entry(member, piece, tries, now)
    if not (entry and verdict):
        return entry
    entry, returned = replace(entry, teachers_mark=verdict.mark), verdict.returned_at
    if returned is None or (entry.finished_at and entry.finished_at > returned):
        return entry
    is_open = entry.is_open or now < returned + TIME_FOR_ANOTHER_TRY
    status = Status.UNFINISHED if tries else entry.status
    return replace(entry, status=status, is_open=is_open, finished_at=None, is_owed_again=True)


def _automatic_mark(best: Attempt, piece: Invitation) -> int:
    work = best.work
    score = work.score_aloud if piece.terms.needs_speech else work.score
    if score is None:
        score = (work.alone + work.helped / 2) / max(work.met + work.skipped, 1)
    return round(100 * score)


def _entry(member: Member, piece: Invitation, tries: Sequence[Attempt], now: datetime) -> Entry | None:
    """The goals are those of the last finished try, or else the best, and the timing is that of the first.

    Turns, speech and errors are those of all.
    """
    closes_at, is_open = piece.closes_at, now < piece.closes_at
    if not piece.terms.is_for(member.learner_id) or (member.joined_at >= closes_at and not tries):
        return None
    undone_mark = None if is_open else 0
    if not tries:
        return Entry(piece, Status.OPEN if is_open else Status.MISSED, is_open, automatic_mark=undone_mark)
    done = [each for each in tries if each.finished]
    best = done[-1] if done else max(tries, key=lambda each: (each.work.met, each.played_at))
    work, is_playing = best.work, now - tries[-1].played_at < STILL_PLAYING
    turns, seconds = sum(each.work.turns for each in tries), round(sum(each.spoken_seconds for each in tries))
    timing = Status.ON_TIME if done and done[0].played_at <= closes_at else Status.LATE
    return Entry(
        piece,
        timing if best.finished else Status.UNFINISHED,
        is_open,
        Effort(work.alone, work.helped, work.skipped, turns, seconds),
        finished_at=best.played_at if best.finished else None,
        snags=tuple(snag for snag in work.snags if not (is_playing and snag.trouble is Trouble.STOPPED)),
        errors=_distinct([error for each in tries for error in each.work.errors]),
        disputed=_distinct([error for each in tries for error in each.work.disputed]),
        figures=work.figures,
        typed=work.typed if piece.terms.needs_speech else 0,
        is_of_earlier_version=bool(piece.corrected_at) and best.scene_digest != piece.scene_digest,
        automatic_mark=_automatic_mark(best, piece) if done else undone_mark,
    )
