"""Compares what each learner wrote with what reached them, and with what the database says was played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import asyncpg

from benchmarks.faults.crowd import SCRIPT, Chat

BROKEN_PROMISES = ("lost", "doubled", "reordered", "stuck")


@dataclass(frozen=True)
class Record:
    """What the database holds for one chat."""

    commits: int = 0
    results: int = 0
    turns_answered: Sequence[int] = ()
    """The turn of each of the role's lines, in the order of their commits. Turns are numbered as they are stored."""
    unfinished_rows: int = 0


def audit_chat(written: int, replies: Sequence[str], record: Record) -> Counter[str]:
    """Turns lost, doubled and reordered; whether the chat is stuck; and replies that were sent again."""
    expected, firsts = list(SCRIPT.values())[:written], list(dict.fromkeys(replies))
    turns = list(record.turns_answered)
    arrived_in_order = firsts == [reply for reply in SCRIPT.values() if reply in firsts]
    return +Counter(
        lost=max(len(set(expected) - set(firsts)), written - record.commits),
        doubled=max(record.commits - written, len(turns) - len(set(turns)), record.results - 1),
        reordered=int(not arrived_in_order or turns != sorted(turns)),
        stuck=int(record.unfinished_rows > 0 or not record.results),
        repeated=len(replies) - len(firsts),
    )


async def audit(chats: Sequence[Chat], database_url: str) -> dict[str, Counter[str]]:
    """By address."""
    records = await _records(database_url)
    return {
        str(chat.address): audit_chat(chat.written, chat.replies, records.get(str(chat.address), Record()))
        for chat in chats
    }


async def _records(database_url: str) -> dict[str, Record]:
    db = await asyncpg.connect(database_url)
    try:
        rows = await db.fetch(
            """
            SELECT address, version,
                   (SELECT count(*) FROM results WHERE learner_id = t.learner_id),
                   ARRAY(SELECT turn FROM outbox WHERE thread_id = t.id AND kind = 'line' AND priority = 0 ORDER BY id),
                   (SELECT count(*) FROM inbox WHERE thread_id = t.id AND state <> 'done')
                   + (SELECT count(*) FROM outbox WHERE thread_id = t.id AND state = 'waiting')
            FROM threads t
            """
        )
    finally:
        await db.close()
    return {address: Record(*rest) for address, *rest in rows}
