"""Tokens spent on models: by day and purpose, and by learner for the latest day."""

from collections.abc import Sequence
from datetime import date

from scenarios.terms import Value
from storage.db.database import Queries
from tutor.engines.meter import CACHED_PER_TOKEN, Charge, against_budget


class Spent(Value):
    """On one day."""

    by_learner: int
    by_everyone: int
    told: bool
    """Whether the learner has heard that a budget is spent."""


class Usage(Value):
    day: date
    purpose: str
    model: str
    calls: int
    input_tokens: int
    output_tokens: int
    estimated_tokens: int
    cached_tokens: int

    @property
    def counted(self) -> int:
        return against_budget(self.input_tokens + self.output_tokens, self.cached_tokens)


async def spent(db: Queries, learner_id: int, day: date) -> Spent:
    row = await db.fetchrow(
        """
        SELECT coalesce((SELECT tokens FROM allowances WHERE learner_id = $1 AND day = $2), 0) AS by_learner,
               (SELECT coalesce(sum(input_tokens + output_tokens - cached_tokens + cached_tokens / $3), 0)::bigint
                FROM model_usage WHERE day = $2) AS by_everyone,
               EXISTS (SELECT FROM allowances WHERE learner_id = $1 AND told_on = $2) AS told
        """,
        learner_id,
        day,
        CACHED_PER_TOKEN,
    )
    return Spent.model_validate(dict(row or {}))


async def add(db: Queries, learner_id: int, day: date, charges: Sequence[Charge]) -> None:
    """Outside any transaction. The totals grow even if the learner has been erased meanwhile."""
    # Every turn writes the same few totals, so they are locked in one order, and not held during a write to disk.
    await db.execute(
        """
        WITH charges AS (
            SELECT * FROM unnest($3::text[], $4::text[], $5::bigint[], $6::bigint[], $7::boolean[], $8::bigint[])
                AS c (purpose, model, input, output, estimated, cached)
        ), totals AS (
            INSERT INTO model_usage AS u
            SELECT $2, purpose, model, count(*), sum(input), sum(output), sum((input + output) * estimated::int),
                   sum(cached)
            FROM charges GROUP BY purpose, model ORDER BY purpose, model
            ON CONFLICT (day, purpose, model) DO UPDATE SET
                calls = u.calls + excluded.calls,
                input_tokens = u.input_tokens + excluded.input_tokens,
                output_tokens = u.output_tokens + excluded.output_tokens,
                estimated_tokens = u.estimated_tokens + excluded.estimated_tokens,
                cached_tokens = u.cached_tokens + excluded.cached_tokens
        )
        INSERT INTO allowances AS a (learner_id, day, tokens)
        SELECT id, $2, $9
        FROM learners, set_config('synchronous_commit', 'off', true) WHERE id = $1 FOR KEY SHARE OF learners
        ON CONFLICT (learner_id) DO UPDATE SET
            day = excluded.day, tokens = excluded.tokens + CASE WHEN a.day = excluded.day THEN a.tokens ELSE 0 END
        WHERE a.day <= excluded.day
        """,
        learner_id,
        day,
        [each.purpose for each in charges],
        [each.model for each in charges],
        [each.input_tokens for each in charges],
        [each.output_tokens for each in charges],
        [each.estimated for each in charges],
        [each.cached_tokens for each in charges],
        sum(against_budget(each.tokens, each.cached_tokens) for each in charges),
    )


async def mark_told(db: Queries, learner_id: int, day: date) -> None:
    await db.execute(
        """
        INSERT INTO allowances (learner_id, day, tokens, told_on) VALUES ($1, $2, 0, $2)
        ON CONFLICT (learner_id) DO UPDATE SET told_on = excluded.told_on
        """,
        learner_id,
        day,
    )


async def since(db: Queries, first_day: date) -> list[Usage]:
    rows = await db.fetch("SELECT * FROM model_usage WHERE day >= $1 ORDER BY day, purpose, model", first_day)
    return [Usage.model_validate(dict(row)) for row in rows]
