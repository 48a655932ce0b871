"""Compares what each person wrote with what reached them, with what was stored, and with an undisturbed run."""

import asyncio
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from benchmarks.faults.crowd import Crowd
from benchmarks.faults.screens import PATIENCE, Arrival, Screen
from storage.db.database import connected

BROKEN_PROMISES = (
    "lost",
    "doubled",
    "reordered",
    "judged differently",
    "stuck",
    "posts miscounted",
    "homework miscounted",
)
MOST_GROWTH = 1.05
"""Of a worker's peak memory, from the first round of faults to the later ones."""


@dataclass(frozen=True)
class Record:
    """What the database holds for one chat."""

    commits: int = 0
    turns_answered: Sequence[int] = ()
    """The turn of each of the role's lines, in the order of their commits. Turns are numbered as they are stored."""
    unfinished_rows: int = 0
    results: Sequence[Any] = ()
    """Of each scene finished: its summary, the credit for each goal, and the corrections."""
    homework: Sequence[Any] = ()
    """Of each attempt: its tick and its marks."""
    work_sent: int = 0
    """To the classes that they teach."""
    posts_sent: int = 0
    """Of that work, to those classes' groups."""


def audit_screen(screen: Screen) -> Counter[str]:
    found = Counter[str]()
    for medium, expected in screen.expected.items():
        firsts = list(dict.fromkeys(screen.seen(medium)))
        found["lost"] += len(expected) - len(firsts)
        found["reordered"] += firsts != [sign for sign in expected if sign in firsts]
    return +found


def audit_turns(written: int, record: Record) -> Counter[str]:
    turns = list(record.turns_answered)
    return +Counter(
        lost=written - record.commits,
        doubled=max(record.commits - written, len(turns) - len(set(turns)), len(record.results) - 1),
        reordered=int(turns != sorted(turns)),
        stuck=int(record.unfinished_rows > 0),
    )


def audit_learner(record: Record, undisturbed: Record, *, is_pupil: bool) -> Counter[str]:
    is_alike = _unworded([record.results, record.homework]) == _unworded([undisturbed.results, undisturbed.homework])
    ticks = [each["finished"] for each in record.homework]
    return +Counter(
        {
            "stuck": int(not record.results),
            "judged differently": int(not is_alike),
            "homework miscounted": int(ticks != [True] * is_pupil),
        }
    )


def audit_class(record: Record, groups: int) -> Counter[str]:
    return +Counter({"posts miscounted": int((record.work_sent, record.posts_sent) != (1, groups))})


def repeats(screen: Screen) -> Iterator[tuple[Arrival, Arrival]]:
    """Each message that brought something again, after the one that brought it last."""
    latest: dict[tuple[str, str], Arrival] = {}
    for arrival in screen.arrivals:
        signs = [(arrival.medium, sign) for sign in arrival.signs]
        if earlier := next((latest[each] for each in signs if each in latest), None):
            yield earlier, arrival
        latest |= dict.fromkeys(signs, arrival)


def growth(megabytes: Mapping[int, float], warm_at: int) -> float:
    """Given a worker's memory by turn. Peaks are compared, as a fault may load a model that leaves again."""
    first, second = ([size for turn, size in megabytes.items() if (turn > warm_at) == late] for late in (False, True))
    return max(second) / max(first)


async def until_settled(database_url: str) -> None:
    """A message whose sender was killed shows long before its row is settled. The audit finds any that never is."""
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            while any(each.unfinished_rows for each in (await _records(database_url)).values()):  # noqa: ASYNC110
                await asyncio.sleep(1)


async def audit(crowd: Crowd, screens: Mapping[str, Screen], database_url: str) -> dict[str, Counter[str]]:
    """The broken promises, by address."""
    stored = await _records(database_url)
    records = {chat: stored.get(str(chat.address), Record()) for chat in crowd.chats}
    undisturbed = {each.way: records[each.chat] for each in crowd.learners if each.chat.random is None}
    found = {address: audit_screen(screen) for address, screen in screens.items()}
    for chat, record in records.items():
        found[str(chat.address)] |= audit_turns(chat.written, record)
    for each in crowd.learners:
        alike = audit_learner(records[each.chat], undisturbed[each.way], is_pupil=each.way.is_pupil)
        found[str(each.chat.address)] |= alike
    for taught in crowd.classes:
        found[str(taught.teacher.address)] |= audit_class(records[taught.teacher], len(taught.groups))
    return {address: counts for address, counts in found.items() if counts}


def _unworded(stored: Any) -> Any:
    """Without the explanations of errors, which each engine words for itself."""
    if isinstance(stored, dict):
        return {key: _unworded(value) for key, value in stored.items() if key != "reason"}
    return list(map(_unworded, stored)) if isinstance(stored, list | tuple) else stored


async def _records(database_url: str) -> dict[str, Record]:
    async with connected(database_url) as db:
        rows = await db.fetch(
            """
            WITH work AS (
                SELECT i.id, learner_id AS teacher FROM invitations i JOIN class_teachers USING (class_id)
                WHERE sent_at IS NOT NULL
            )
            SELECT address, version,
                   ARRAY(SELECT turn FROM outbox WHERE thread_id = t.id AND kind = 'line' AND priority = 0 ORDER BY id),
                   (SELECT count(*) FROM inbox WHERE thread_id = t.id AND state <> 'done')
                   + (SELECT count(*) FROM outbox WHERE thread_id = t.id AND state = 'waiting'),
                   ARRAY(SELECT json_build_object('summary', summary, 'goals', outcomes, 'corrections', corrections)
                         FROM results WHERE learner_id = t.learner_id),
                   ARRAY(SELECT json_build_object('finished', finished, 'work', work, 'spoken', spoken_seconds)
                         FROM attempts WHERE learner_id = t.learner_id),
                   (SELECT count(*) FROM work WHERE teacher = t.learner_id),
                   (SELECT count(*) FROM class_posts JOIN work ON work.id = invitation_id
                    WHERE teacher = t.learner_id AND kind = 'invitation' AND state = 'sent')
            FROM threads t
            """
        )
    return {address: Record(*rest) for address, *rest in rows}
