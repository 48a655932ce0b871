"""What is kept for a while by a key: a model's answers, so that a repeated question costs no call, and drafts."""

import json
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from typing import Any

from storage.db.database import Queries


@dataclass(frozen=True)
class Lookup:
    asked: tuple[str, ...]
    """All that the answer depends on. Only its hash is stored."""
    learner_id: int | None
    """Whose answer it is. None shares it, which is only for what holds no words of a learner's own."""

    @property
    def key(self) -> str:
        return sha256(json.dumps([self.learner_id, *self.asked]).encode()).hexdigest()


async def find(db: Queries, lookup: Lookup, now: datetime) -> Any:
    return await db.fetchval("SELECT answer FROM lookups WHERE key = $1 AND expires_at > $2", lookup.key, now)


async def keep(db: Queries, lookup: Lookup, answer: Any, until: datetime) -> None:
    await db.execute(
        """
        INSERT INTO lookups (key, learner_id, answer, expires_at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (key) DO UPDATE SET answer = excluded.answer, expires_at = excluded.expires_at
        """,
        lookup.key,
        lookup.learner_id,
        answer,
        until,
    )


async def delete_expired(db: Queries, now: datetime) -> None:
    await db.execute("DELETE FROM lookups WHERE expires_at <= $1", now)
