"""A class's pieces of work. Each is a pinned scene with its terms, and is called an invitation once it is sent."""

from datetime import date, datetime
from typing import Any

from asyncpg import Record

from scenarios.schema import Scene
from scenarios.terms import Text, Value
from storage.db.database import Queries
from storage.learner import scene_copies

_SENT = "sent_at IS NOT NULL AND withdrawn_at IS NULL"
_WAITING = "sent_at IS NULL AND withdrawn_at IS NULL"


class Terms(Value):
    """What a teacher can say about a piece. The defaults are those of the timetable's daily scene."""

    pupils: frozenset[int] | None = None
    """Learner ids, or None for the whole class. Work for some pupils never reaches the group."""
    needs_speech: bool = False
    send_at: datetime | None = None
    """None for the class's next sending time."""
    due_at: datetime | None = None
    """None for a day after it is sent."""

    def is_for(self, learner_id: int) -> bool:
        return self.pupils is None or learner_id in self.pupils


class Piece(Value):
    id: int
    class_id: int
    code: str
    scene_id: str
    scene_digest: str
    title: Text
    terms: Terms
    corrected_at: datetime | None
    """When its scene was last replaced, after it was sent."""
    withdrawn_at: datetime | None


class Invitation(Piece):
    day: date
    """In the class's time zone."""
    sent_at: datetime
    closes_at: datetime
    """When its digest is due. Finishing after this is late."""


async def add(db: Queries, class_id: int, code: str, scene: Scene, terms: Terms) -> Piece:
    """It waits until it is marked as sent."""
    await scene_copies.pin(db, scene)
    query = """
        INSERT INTO invitations
            (class_id, code, scene_id, scene_digest, title, pupils, needs_speech, send_at, due_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING *
    """
    [row] = await db.fetch(
        query, class_id, code, scene.scene_id, scene.digest, scene.title.model_dump(), *_columns(terms)
    )
    return _piece(row)


async def save(db: Queries, piece: Piece) -> None:
    """Only with its class locked, and its scene pinned."""
    await db.execute(
        """
        UPDATE invitations SET code = $2, scene_id = $3, scene_digest = $4, title = $5, corrected_at = $6,
            withdrawn_at = $7, closes_at = $8, pupils = $9, needs_speech = $10, send_at = $11, due_at = $12
        WHERE id = $1
        """,
        piece.id,
        piece.code,
        piece.scene_id,
        piece.scene_digest,
        piece.title.model_dump(),
        piece.corrected_at,
        piece.withdrawn_at,
        piece.closes_at if isinstance(piece, Invitation) else None,
        *_columns(piece.terms),
    )


async def mark_sent(db: Queries, piece_id: int, day: date, sent_at: datetime, closes_at: datetime) -> Invitation:
    query = """
        UPDATE invitations SET day = $2, sent_at = $3, closes_at = $4, sent_order = nextval('invitations_id_seq')
        WHERE id = $1 RETURNING *
    """
    [row] = await db.fetch(query, piece_id, day, sent_at, closes_at)
    return from_row(row)


async def get(db: Queries, piece_id: int) -> Piece | None:
    """In any state."""
    return next(iter(await _pieces(db, "id = $1", piece_id)), None)


async def by_code(db: Queries, code: str) -> Piece | None:
    """In any state."""
    return next(iter(await _pieces(db, "code = $1", code)), None)


async def standing(db: Queries, piece_id: int) -> Invitation | None:
    """If it was sent, and has not been withdrawn."""
    return next(iter(await _sent(db, "id = $1", piece_id)), None)


async def waiting(db: Queries, class_id: int) -> list[Piece]:
    """Those for the next sending time, and then the others by their own."""
    return await _pieces(db, f"class_id = $1 AND {_WAITING} ORDER BY send_at NULLS FIRST, id", class_id)


async def classes_with_work_due(db: Queries, now: datetime) -> list[int]:
    rows = await db.fetch(f"SELECT DISTINCT class_id FROM invitations WHERE {_WAITING} AND send_at <= $1", now)
    return [row["class_id"] for row in rows]


async def latest(db: Queries, class_id: int) -> Invitation | None:
    """The last to be sent to the whole class, which after a wrong clock is not the one with the latest day."""
    found = await _sent(db, "class_id = $1 AND pupils IS NULL ORDER BY sent_order DESC LIMIT 1", class_id)
    return next(iter(found), None)


async def latest_for(db: Queries, class_id: int, learner_id: int) -> Invitation | None:
    condition = "class_id = $1 AND (pupils IS NULL OR $2 = ANY(pupils)) ORDER BY sent_order DESC LIMIT 1"
    return next(iter(await _sent(db, condition, class_id, learner_id)), None)


async def since(db: Queries, class_id: int, first_day: date, *, with_withdrawn: bool = False) -> list[Invitation]:
    """Oldest first."""
    query = """
        SELECT * FROM invitations WHERE class_id = $1 AND day >= $2 AND (withdrawn_at IS NULL OR $3)
        ORDER BY day, sent_order
    """
    return [from_row(row) for row in await db.fetch(query, class_id, first_day, with_withdrawn)]


async def still_open(db: Queries, class_id: int, now: datetime) -> list[Invitation]:
    """Oldest first."""
    return await _sent(db, "class_id = $1 AND sent_at <= $2 AND closes_at > $2 ORDER BY sent_order", class_id, now)


async def scenes_sent(db: Queries, class_id: int) -> list[str]:
    """Scene ids, with the most recently sent last."""
    query = f"SELECT scene_id FROM invitations WHERE class_id = $1 AND {_SENT} GROUP BY scene_id ORDER BY max(day)"
    return [row["scene_id"] for row in await db.fetch(query, class_id)]


async def scene_set_for(db: Queries, learner_id: int, scene_id: str) -> Scene | None:
    """As one of their classes last sent it to them. A scene made from pasted text is in no catalogue."""
    condition = """
        scene_id = $2 AND class_id IN (
            SELECT class_id FROM class_teachers WHERE learner_id = $1 UNION
            SELECT class_id FROM class_members
            WHERE learner_id = $1 AND left_at IS NULL AND (pupils IS NULL OR $1 = ANY(pupils))
        ) ORDER BY sent_order DESC LIMIT 1
    """
    found = await _sent(db, condition, learner_id, scene_id)
    return await scene_copies.load(db, found[0].scene_digest) if found else None


async def due_for_digest(db: Queries, oldest: datetime, now: datetime) -> list[Invitation]:
    """Those for a whole class that closed in this time, and have not had their digest.

    Each waits for what the class wrote in time and is still in the inbox.
    """
    condition = """
        closes_at > $1 AND closes_at <= $2 AND pupils IS NULL
        AND NOT EXISTS (SELECT FROM digests WHERE invitation_id = id) AND NOT EXISTS (
            SELECT FROM inbox JOIN threads t ON t.id = thread_id JOIN class_members m USING (learner_id)
            WHERE state = 'waiting' AND received_at < invitations.closes_at AND m.class_id = invitations.class_id
        )
        ORDER BY closes_at, id
    """
    return await _sent(db, condition, oldest, now)


async def claim_digest(db: Queries, invitation_id: int) -> bool:
    """True for exactly one of the transactions that try."""
    query = f"""
        INSERT INTO digests SELECT id FROM invitations WHERE id = $1 AND {_SENT}
        FOR KEY SHARE ON CONFLICT DO NOTHING RETURNING true
    """
    return bool(await db.fetchval(query, invitation_id))


async def last_closed(db: Queries, class_id: int, now: datetime) -> Invitation | None:
    """Of those for the whole class."""
    condition = "class_id = $1 AND closes_at <= $2 AND pupils IS NULL ORDER BY closes_at DESC, id DESC LIMIT 1"
    return next(iter(await _sent(db, condition, class_id, now)), None)


def from_row(row: Record) -> Invitation:
    return Invitation(**_fields(row, Invitation))


async def _sent(db: Queries, condition: str, *values: object) -> list[Invitation]:
    rows = await db.fetch(f"SELECT * FROM invitations WHERE {_SENT} AND {condition}", *values)
    return [from_row(row) for row in rows]


async def _pieces(db: Queries, condition: str, *values: object) -> list[Piece]:
    return [_piece(row) for row in await db.fetch(f"SELECT * FROM invitations WHERE {condition}", *values)]


def _piece(row: Record) -> Piece:
    return from_row(row) if row["sent_at"] else Piece(**_fields(row, Piece))


def _fields(row: Record, kind: type[Piece]) -> dict[str, Any]:
    terms = {name: row[name] for name in Terms.model_fields}
    return {name: terms if name == "terms" else row[name] for name in kind.model_fields}


def _columns(terms: Terms) -> tuple[object, ...]:
    return None if terms.pupils is None else sorted(terms.pupils), terms.needs_speech, terms.send_at, terms.due_at
