"""A teacher's own mark for a pupil's piece of work, and their asking for another try."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from scenarios.terms import Value
from storage.db.database import Queries

TIME_FOR_ANOTHER_TRY = timedelta(days=2)


class Verdict(Value):
    mark: int | None = None
    returned_at: datetime | None = None
    """Tries that were finished by then no longer settle the piece."""


Verdicts = dict[tuple[int, int], Verdict]
"""By learner and invitation."""


async def set_mark(db: Queries, invitation_id: int, learner_id: int, mark: int | None) -> None:
    await _set(db, invitation_id, learner_id, "mark", mark)


async def hand_back(db: Queries, invitation_id: int, learner_id: int, now: datetime) -> None:
    await _set(db, invitation_id, learner_id, "returned_at", now)


async def at(db: Queries, invitation_ids: Sequence[int]) -> Verdicts:
    query = "SELECT learner_id, invitation_id, mark, returned_at FROM verdicts WHERE invitation_id = ANY($1)"
    rows = await db.fetch(query, invitation_ids)
    return {(learner, piece): Verdict(mark=mark, returned_at=returned) for learner, piece, mark, returned in rows}


async def _set(db: Queries, invitation_id: int, learner_id: int, column: str, value: object) -> None:
    """Does nothing if the pupil or the piece has gone."""
    await db.execute(
        f"""
        INSERT INTO verdicts (invitation_id, class_id, learner_id, {column})
        SELECT id, class_id, learner_id, $3 FROM invitations JOIN class_members USING (class_id)
        WHERE id = $1 AND learner_id = $2 FOR KEY SHARE
        ON CONFLICT (invitation_id, learner_id) DO UPDATE SET {column} = $3
        """,
        invitation_id,
        learner_id,
        value,
    )
