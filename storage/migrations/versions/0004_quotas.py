"""Send quotas, replies that are held for want of one, and what WeChat's resends share between processes."""

from alembic import op

revision = "0004"
down_revision = "0003"

SQL = """
ALTER TABLE outbox ADD held boolean NOT NULL DEFAULT false;

CREATE TABLE quotas (
    thread_id  bigint PRIMARY KEY REFERENCES threads ON DELETE CASCADE,
    serial     bigint NOT NULL DEFAULT 0,
    sends_left integer NOT NULL,
    closes_at  timestamptz NOT NULL,
    turn       bigint,
    turn_sends integer NOT NULL DEFAULT 0
);

CREATE TABLE push_checks (
    channel    text PRIMARY KEY,
    allowed    boolean NOT NULL,
    checked_at timestamptz NOT NULL
);

CREATE TABLE wechat_marks (
    name    bytea PRIMARY KEY,
    value   text NOT NULL,
    made_at timestamptz NOT NULL
);

CREATE TABLE wechat_exchanges (
    key        text PRIMARY KEY,
    thread_id  bigint NOT NULL REFERENCES threads ON DELETE CASCADE,
    deliveries integer NOT NULL DEFAULT 1,
    reply      text,
    made_at    timestamptz NOT NULL
);
CREATE INDEX ON wechat_exchanges (thread_id);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
