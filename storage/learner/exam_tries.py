"""The figures of each try at an exam paper: one row for each part, and one more for a whole mock."""

from datetime import datetime

from scenarios.schema import Exam
from scenarios.terms import Value
from storage.db.database import Queries
from tutor.exams.evidence import Figures


class Try(Value):
    paper: str
    part: int
    finished_at: datetime
    figures: Figures


async def add(db: Queries, learner_id: int, exam: Exam, tries: list[Try]) -> None:
    for each in tries:
        await db.execute(
            "INSERT INTO exam_tries VALUES (DEFAULT, $1, $2, $3, $4, $5, $6)",
            learner_id,
            exam,
            each.paper,
            each.part,
            each.finished_at,
            each.figures.model_dump(mode="json", exclude_defaults=True),
        )


async def latest(db: Queries, learner_id: int, exam: Exam) -> list[Try]:
    """The last try at each part of each paper, oldest first."""
    rows = await db.fetch(
        """
        SELECT paper, part, finished_at, figures FROM exam_tries
        WHERE id IN (SELECT max(id) FROM exam_tries WHERE learner_id = $1 AND exam = $2 GROUP BY paper, part)
        ORDER BY id
        """,
        learner_id,
        exam,
    )
    return [Try.model_validate(dict(row)) for row in rows]


async def last_exam(db: Queries, learner_id: int) -> Exam | None:
    name = await db.fetchval("SELECT exam FROM exam_tries WHERE learner_id = $1 ORDER BY id DESC LIMIT 1", learner_id)
    return Exam(name) if name else None
