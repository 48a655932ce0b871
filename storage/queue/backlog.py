"""How much work is waiting, across every process that shares the database."""

from datetime import datetime, timedelta

from pydantic import Field

from scenarios.terms import Value
from storage.db.database import Queries
from storage.queue.job_queue import WORKERS

_SILENT_FOR = timedelta(seconds=30)
_ALIVE = f"SELECT FROM {WORKERS} worker WHERE beat_at BETWEEN now() - $2::interval AND now() + $2::interval"


class Backlog(Value):
    messages_waiting: int = Field(description="Messages whose turn has not ended.")
    oldest_message_seconds: float = Field(description="How long the oldest of those has waited.")
    messages_set_aside: int = Field(description="Messages that kept failing.")
    replies_waiting: int = Field(description="Replies that are still to be sent.")
    replies_held: int = Field(description="Replies that wait for a learner to write again, or to unblock the bot.")
    posts_waiting: int = Field(description="Posts to class groups that are still to be sent.")
    errands_due: int = Field(description="Background jobs that are due.")
    workers: int = Field(description="Workers that are alive.")


async def is_unattended(db: Queries, now: datetime) -> bool:
    """Whether a message has been waiting with no worker alive."""
    query = f"""
        SELECT NOT EXISTS ({_ALIVE})
           AND EXISTS (SELECT FROM inbox WHERE state = 'waiting' AND received_at < $1::timestamptz - $2::interval)
    """
    return bool(await db.fetchval(query, now, _SILENT_FOR))


async def measure(db: Queries, now: datetime) -> Backlog:
    [row] = await db.fetch(
        f"""
        SELECT messages.*, replies.*,
               (SELECT count(*) FROM inbox WHERE state = 'set_aside') AS messages_set_aside,
               (SELECT count(*) FROM class_posts WHERE state = 'waiting') AS posts_waiting,
               (SELECT count(*) FROM errands WHERE due_at <= $1) AS errands_due,
               (SELECT count(*) FROM ({_ALIVE}) alive) AS workers
        FROM (
            SELECT count(*) AS messages_waiting,
                   greatest(0, extract(epoch FROM $1 - min(received_at)))::float AS oldest_message_seconds
            FROM inbox WHERE state = 'waiting'
        ) messages, (
            SELECT count(*) FILTER (WHERE reachable AND NOT held) AS replies_waiting,
                   count(*) FILTER (WHERE held OR NOT reachable) AS replies_held
            FROM outbox JOIN threads t ON t.id = thread_id WHERE state = 'waiting'
        ) replies
        """,
        now,
        _SILENT_FOR,
    )
    return Backlog.model_validate(dict(row))
