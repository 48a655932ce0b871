"""What lets a class outlast its teacher: their recovery code, the claims that it leaves, and the class's wait."""

from datetime import datetime

from storage.db.database import Queries


async def recovery_code(db: Queries, learner_id: int) -> str | None:
    found: str | None = await db.fetchval("SELECT code FROM recovery_codes WHERE learner_id = $1", learner_id)
    return found


async def ensure_recovery_code(db: Queries, learner_id: int, fresh: str) -> str:
    """The one that they have, or else the fresh one."""
    await db.execute("INSERT INTO recovery_codes VALUES ($1, $2) ON CONFLICT DO NOTHING", learner_id, fresh)
    return await recovery_code(db, learner_id) or fresh


async def set_recovery_code(db: Queries, learner_id: int, code: str) -> None:
    query = "INSERT INTO recovery_codes VALUES ($1, $2) ON CONFLICT (learner_id) DO UPDATE SET code = $2"
    await db.execute(query, learner_id, code)


async def is_anyones(db: Queries, code: str) -> bool:
    """Whether it is the code of someone who has not left."""
    return bool(await db.fetchval("SELECT true FROM recovery_codes WHERE code = $1", code))


async def leave_claim(db: Queries, class_id: int, code: str, lapses_at: datetime) -> None:
    await db.execute("INSERT INTO class_claims VALUES ($1, $2, $3)", code, class_id, lapses_at)


async def claimed_by(db: Queries, code: str, now: datetime) -> list[int]:
    """The classes that the code's teacher had when they left."""
    query = "SELECT class_id FROM class_claims WHERE code = $1 AND lapses_at > $2 ORDER BY class_id"
    return [row["class_id"] for row in await db.fetch(query, code, now)]


async def latest_claim(db: Queries, class_id: int) -> str | None:
    query = "SELECT code FROM class_claims WHERE class_id = $1 ORDER BY lapses_at DESC LIMIT 1"
    found: str | None = await db.fetchval(query, class_id)
    return found


async def start_waiting(db: Queries, class_id: int, until: datetime) -> None:
    """Before its last teacher is removed, or it goes with them."""
    await db.execute("UPDATE classes SET waits_until = $2 WHERE id = $1", class_id, until)


async def take_up(db: Queries, class_id: int, code: str) -> bool:
    """Ends the wait and spends every claim on the class. False if someone else was first. In a transaction."""
    await db.execute("UPDATE classes SET waits_until = NULL WHERE id = $1", class_id)
    spent = await db.fetch("DELETE FROM class_claims WHERE class_id = $1 RETURNING code", class_id)
    return code in {row["code"] for row in spent}


async def delete_unclaimed(db: Queries, now: datetime) -> None:
    await db.execute("DELETE FROM classes WHERE waits_until <= $1", now)
