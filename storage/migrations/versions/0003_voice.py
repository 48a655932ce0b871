"""How each voice note of an open scene was pronounced. The audio itself is never stored."""

from alembic import op

revision = "0003"
down_revision = "0002"

SQL = """
CREATE TABLE voice_notes (
    id        bigint PRIMARY KEY,
    thread_id bigint NOT NULL REFERENCES threads ON DELETE CASCADE,
    seed      bigint NOT NULL,
    turn      integer NOT NULL,
    appraised boolean NOT NULL DEFAULT false,
    appraisal json
);
CREATE INDEX ON voice_notes (thread_id);

ALTER TABLE results ADD seed bigint, ADD pronunciation json;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
