"""Classes, with their settings and schedules."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from pydantic import Field

from scenarios.terms import Language, Level, Value
from storage.db.database import Queries


class TotalRule(Value):
    """How a pupil's marks make a total."""

    completion: int = Field(default=0, ge=0, le=100)
    """The percentage that is for the share of work done. The rest is for the mean mark."""
    late: int = Field(default=100, ge=0, le=100)
    """The percentage of its automatic mark that late work keeps."""
    dropped: int = Field(default=0, ge=0, le=50)
    """How many of the lowest marks the mean leaves out. It always keeps one."""
    out_of: int = Field(default=100, ge=1, le=1000)


class Classroom(Value):
    id: int
    name: str
    code: str
    code_renewed_at: datetime | None = None
    language: Language
    """Of what is posted to its group."""
    level: Level = Level.A2
    zone: str | None = None
    send_time: time | None = None
    weekdays: frozenset[int] = frozenset(range(7))
    """Monday is 0."""
    skipped: frozenset[date] = frozenset()
    make_up_days: frozenset[date] = frozenset()
    """Weekend days that are worked in return for a holiday."""
    term_start: date | None = None
    term_end: date | None = None
    total_rule: TotalRule = TotalRule()
    paused: bool = False
    free_talk: bool = True
    keeps_recordings: bool | None = None
    """None until its teacher has been offered them. `recordings.switch` changes it, and `save` does not."""
    plan: tuple[str, ...] = ()
    """The ids of the scenes that are still to be sent. After them the tutor chooses."""
    next_send_at: datetime | None = None
    waits_until: datetime | None = None
    """While it has no teacher: when it is deleted, unless it is claimed."""
    created_at: datetime

    @property
    def timezone(self) -> ZoneInfo:
        return ZoneInfo(self.zone or "UTC")

    def day_at(self, moment: datetime) -> date:
        return moment.astimezone(self.timezone).date()


async def next_id(db: Queries) -> int:
    """So that a reply can refer to a class before its turn is committed."""
    return int(await db.fetchval("SELECT nextval('classes_id_seq')"))


async def create(
    db: Queries, name: str, code: str, language: Language, zone: str | None, now: datetime, class_id: int | None = None
) -> Classroom:
    query = """
        INSERT INTO classes (id, name, code, language, zone, created_at) OVERRIDING SYSTEM VALUE
        VALUES ($1, $2, $3, $4, $5, $6) RETURNING *
    """
    [row] = await db.fetch(query, class_id or await next_id(db), name, code, language, zone, now)
    return Classroom(**row)


async def save(db: Queries, classroom: Classroom) -> None:
    """Only after `lock`, in the same transaction."""
    await db.execute(
        """
        UPDATE classes SET name = $2, code = $3, code_renewed_at = $4, language = $5, level = $6, zone = $7,
                           send_time = $8, weekdays = $9, skipped = $10, paused = $11, plan = $12, next_send_at = $13,
                           free_talk = $14, make_up_days = $15, term_start = $16, term_end = $17, total_rule = $18
        WHERE id = $1
        """,
        classroom.id,
        classroom.name,
        classroom.code,
        classroom.code_renewed_at,
        classroom.language,
        classroom.level,
        classroom.zone,
        classroom.send_time,
        sorted(classroom.weekdays),
        sorted(classroom.skipped),
        classroom.paused,
        classroom.plan,
        classroom.next_send_at,
        classroom.free_talk,
        sorted(classroom.make_up_days),
        classroom.term_start,
        classroom.term_end,
        classroom.total_rule.model_dump(),
    )


async def delete(db: Queries, class_id: int) -> None:
    await db.execute("DELETE FROM classes WHERE id = $1", class_id)


async def get(db: Queries, class_id: int) -> Classroom | None:
    return await _one(db, "WHERE id = $1", class_id)


async def lock(db: Queries, class_id: int) -> Classroom | None:
    """Makes its teachers and the scheduler take turns until the transaction ends."""
    return await _one(db, "WHERE id = $1 FOR NO KEY UPDATE", class_id)


async def by_code(db: Queries, code: str) -> Classroom | None:
    return await _one(db, "WHERE code = $1", code)


async def taught_by(db: Queries, learner_id: int) -> list[Classroom]:
    """The one that they have in hand comes first."""
    clauses = "JOIN class_teachers ON class_id = id WHERE learner_id = $1 ORDER BY in_hand DESC, id"
    return await _many(db, clauses, learner_id)


async def joined_by(db: Queries, learner_id: int) -> list[Classroom]:
    return await _many(
        db, "JOIN class_members ON class_id = id WHERE learner_id = $1 AND left_at IS NULL ORDER BY id", learner_id
    )


async def parts_played(db: Queries, learner_id: int) -> tuple[bool, bool]:
    """Whether they teach any class, and whether they are a pupil in any."""
    [(teaches, is_pupil)] = await db.fetch(
        """
        SELECT EXISTS (SELECT FROM class_teachers WHERE learner_id = $1),
               EXISTS (SELECT FROM class_members WHERE learner_id = $1 AND left_at IS NULL)
        """,
        learner_id,
    )
    return teaches, is_pupil


async def every(db: Queries) -> list[Classroom]:
    return await _many(db, "ORDER BY id")


async def due(db: Queries, now: datetime) -> list[int]:
    rows = await db.fetch("SELECT id FROM classes WHERE next_send_at <= $1 ORDER BY next_send_at, id", now)
    return [row["id"] for row in rows]


async def _many(db: Queries, clauses: str, *values: object) -> list[Classroom]:
    return [Classroom(**row) for row in await db.fetch(f"SELECT classes.* FROM classes {clauses}", *values)]


async def _one(db: Queries, clauses: str, value: object) -> Classroom | None:
    return next(iter(await _many(db, clauses, value)), None)
