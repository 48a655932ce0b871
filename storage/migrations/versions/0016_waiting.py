"""What lets work wait without loss: a reply's real failures, a long wait that was told, a note still to be scored."""

from alembic import op

revision = "0016"
down_revision = "0015"

SQL = """
ALTER TABLE outbox ADD failures integer NOT NULL DEFAULT 0;
ALTER TABLE inbox ADD wait_told_at timestamptz;
ALTER TABLE voice_notes ADD source json;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
