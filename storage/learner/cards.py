"""Review cards. A learner has at most one of each kind for a sentence or word."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from storage.db.database import Queries
from tutor.review.cards import LEARNED_FROM_DAYS, Card, Item, key_of

Kind = Literal["sentence", "phrase", "word", "sound"]
KINDS: tuple[Kind, ...] = ("sentence", "phrase", "word", "sound")

_CARD = "id, item, due_at, stability, difficulty, reviewed_at"


async def add(db: Queries, learner_id: int, items: Iterable[Item], now: datetime) -> None:
    """New cards are due at once, and so is a mistake that is made again. Leaving a word unused is no mistake."""
    await db.executemany(
        """
        INSERT INTO cards (learner_id, kind, key, item, added_at, due_at) VALUES ($1, $2, $3, $4, $5, $5)
        ON CONFLICT (learner_id, kind, key)
        DO UPDATE SET item = excluded.item, added_at = $5, due_at = least(cards.due_at, $5) WHERE cards.kind <> 'word'
        """,
        [(learner_id, item.kind, key_of(item.text), item.model_dump(mode="json"), now) for item in items],
    )


async def reschedule(db: Queries, card: Card) -> None:
    query = "UPDATE cards SET due_at = $2, stability = $3, difficulty = $4, reviewed_at = $5 WHERE id = $1"
    await db.execute(query, card.id, card.due_at, card.stability, card.difficulty, card.reviewed_at)


async def find(db: Queries, learner_id: int, card_id: int) -> Card | None:
    return next(iter(await _select(db, "learner_id = $1 AND id = $2", learner_id, card_id)), None)


async def due(db: Queries, learner_id: int, kind: Kind, now: datetime, limit: int | None = None) -> list[Card]:
    """The most recently due first, so that a backlog never buries what the learner is working on now."""
    condition = "learner_id = $1 AND kind = $2 AND due_at <= $3 ORDER BY due_at DESC, id LIMIT $4"
    return await _select(db, condition, learner_id, kind, now, limit)


async def due_words(db: Queries, learner_id: int, now: datetime, limit: int | None = None) -> list[str]:
    return [card.item.text for card in await due(db, learner_id, "word", now, limit)]


async def count_due(db: Queries, learner_id: int, now: datetime) -> int:
    count: int = await db.fetchval("SELECT count(*) FROM cards WHERE learner_id = $1 AND due_at <= $2", learner_id, now)
    return count


async def next_due(db: Queries, learner_id: int) -> datetime | None:
    due_at: datetime | None = await db.fetchval("SELECT min(due_at) FROM cards WHERE learner_id = $1", learner_id)
    return due_at


async def words_learned(db: Queries, learner_id: int) -> list[str]:
    """The most recently practised first."""
    condition = "learner_id = $1 AND kind = 'word' AND stability >= $2 ORDER BY reviewed_at DESC, id"
    return [card.item.text for card in await _select(db, condition, learner_id, LEARNED_FROM_DAYS)]


async def of_learner(db: Queries, learner_id: int, kind: Kind | None = None) -> list[Card]:
    """The newest first."""
    condition = "learner_id = $1 AND kind = coalesce($2, kind) ORDER BY added_at DESC, id DESC"
    return await _select(db, condition, learner_id, kind)


async def remove(db: Queries, learner_id: int, card_id: int) -> None:
    await db.execute("DELETE FROM cards WHERE learner_id = $1 AND id = $2", learner_id, card_id)


async def remove_sentence(db: Queries, learner_id: int, said: str) -> None:
    query = "DELETE FROM cards WHERE learner_id = $1 AND kind = 'sentence' AND key = $2"
    await db.execute(query, learner_id, key_of(said))


async def note_drill(db: Queries, learner_id: int, now: datetime) -> None:
    """Records that the learner practised, to the quarter of an hour, which tells the day in every time zone."""
    query = "INSERT INTO drills VALUES ($1, date_bin('15 minutes', $2::timestamptz, 'epoch')) ON CONFLICT DO NOTHING"
    await db.execute(query, learner_id, now)


async def drill_times(db: Queries, learner_id: int) -> list[datetime]:
    """When the learner has answered cards, in order."""
    rows = await db.fetch("SELECT practised_at FROM drills WHERE learner_id = $1 ORDER BY 1", learner_id)
    return [row["practised_at"] for row in rows]


async def _select(db: Queries, condition: str, *values: object) -> list[Card]:
    rows = await db.fetch(f"SELECT {_CARD} FROM cards WHERE {condition}", *values)
    return [Card.model_validate(dict(row)) for row in rows]
