"""The pace of sending, which all processes share, and indexes that keep the sweep quick beside a long backlog."""

from alembic import op

revision = "0015"
down_revision = "0014"

SQL = """
CREATE UNLOGGED TABLE send_slots (
    channel text PRIMARY KEY,
    free_at timestamptz NOT NULL
);

CREATE INDEX outbox_replies ON outbox (thread_id, priority, id) WHERE state = 'waiting' AND NOT held AND turn <> 0;
CREATE INDEX outbox_announcements ON outbox (id) WHERE state = 'waiting' AND NOT held AND turn = 0;
CREATE INDEX inbox_set_aside ON inbox (id) WHERE state = 'set_aside';
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
