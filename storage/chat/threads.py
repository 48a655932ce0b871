"""Chats. `head` names the committed checkpoint of the open scene, and `prev` the one before it."""

from datetime import datetime
from typing import Any

from scenarios.terms import Language, Value
from storage.db.database import Queries
from storage.db.errors import OvertakenError
from storage.learner.learners import WITH_THREADS

PARKED = ("head", "prev", "last_said", "kept")
"""The part of a thread that is one child's own, where several share a phone."""


class LastSaid(Value):
    """The message behind `head`, so that an edit of it can be recognised without keeping its text."""

    message_id: str
    fingerprint: str


class Thread(Value):
    id: int
    channel: str
    address: str
    version: int
    head: str | None
    prev: str | None
    last_said: LastSaid | None
    kept: dict[str, Any] | None
    question: dict[str, Any] | None
    active_at: datetime | None


class Presence(Value):
    thread: Thread
    reachable: bool
    has_written: bool
    """A message of theirs is waiting for its turn, or is in the middle of it."""
    is_playing: bool = True
    """If not, another child has the phone, and the thread is as this one left it."""


async def swap(db: Queries, thread: Thread) -> None:
    """Writes the thread, provided that nobody has since this version of it was read."""
    swapped = await db.fetchval(
        """
        UPDATE threads
        SET version = version + 1, head = $3, prev = $4, last_said = $5, kept = $6, question = $7, active_at = $8
        WHERE id = $1 AND version = $2 RETURNING true
        """,
        thread.id,
        thread.version,
        thread.head,
        thread.prev,
        thread.last_said and thread.last_said.model_dump(),
        thread.kept,
        thread.question,
        thread.active_at,
    )
    if not swapped:
        raise OvertakenError


async def set_reachable(db: Queries, channel: str, address: str, *, reachable: bool) -> None:
    query = "UPDATE threads SET reachable = $3 WHERE channel = $1 AND address = $2"
    await db.execute(query, channel, address, reachable)


async def find(db: Queries, channel: str, address: str) -> int | None:
    query = "SELECT id FROM threads WHERE channel = $1 AND address = $2"
    thread_id: int | None = await db.fetchval(query, channel, address)
    return thread_id


async def learner_at(db: Queries, channel: str, address: str) -> int | None:
    query = "SELECT learner_id FROM threads WHERE channel = $1 AND address = $2"
    learner_id: int | None = await db.fetchval(query, channel, address)
    return learner_id


async def of_learner(db: Queries, learner_id: int) -> int | None:
    thread_id: int | None = await db.fetchval(f"SELECT t.id FROM {WITH_THREADS} WHERE l.id = $1", learner_id)
    return thread_id


async def question(db: Queries, channel: str, address: str) -> dict[str, Any] | None:
    query = "SELECT question FROM threads WHERE channel = $1 AND address = $2"
    stored: dict[str, Any] | None = await db.fetchval(query, channel, address)
    return stored


async def language(db: Queries, thread_id: int) -> Language:
    """The language of the interface in this chat."""
    found: Language | None = await db.fetchval(
        """
        SELECT coalesce(choices ->> 'language', client_language)
        FROM learners l JOIN threads t ON t.learner_id = l.id WHERE t.id = $1
        """,
        thread_id,
    )
    return found or "en"


async def keep_alive(db: Queries, thread_id: int) -> None:
    """Makes erasure wait for this transaction, which might otherwise deadlock with it over the thread's rows."""
    await db.execute("SELECT FROM threads WHERE id = $1 FOR KEY SHARE", thread_id)


async def presence_of(db: Queries, learner_id: int) -> Presence | None:
    """It stays true for as long as the learner's row is locked, since intake and commits need that lock."""
    row = await db.fetchrow(
        f"""
        SELECT (to_jsonb(t) - 'learner_id' - 'reachable')::json AS thread, reachable, parked,
               EXISTS (SELECT FROM inbox WHERE thread_id = t.id AND state = 'waiting') AS has_written
        FROM {WITH_THREADS} WHERE l.id = $1
        """,
        learner_id,
    )
    if row is None:
        return None
    found = dict(row)
    if (parked := found.pop("parked")) is not None:
        found["thread"] |= dict.fromkeys(PARKED) | parked
    return Presence.model_validate(found | {"is_playing": parked is None})


async def erase_voice_notes(db: Queries, thread_id: int) -> None:
    await db.execute("DELETE FROM voice_notes WHERE thread_id = $1", thread_id)


async def erase_dialogue(db: Queries, thread_id: int) -> None:
    """What an open scene keeps outside its checkpoints: its voice notes' words, and replies that never went."""
    await erase_voice_notes(db, thread_id)
    await db.execute("DELETE FROM outbox WHERE thread_id = $1 AND kind IN ('line', 'note', 'hint')", thread_id)
