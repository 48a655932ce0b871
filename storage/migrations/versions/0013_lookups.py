"""Answers that are kept for a repeated question, and messages that `/stop` has overtaken."""

from alembic import op

revision = "0013"
down_revision = "0012"

SQL = """
CREATE TABLE lookups (
    key        text PRIMARY KEY,
    learner_id bigint REFERENCES learners ON DELETE CASCADE,  -- null for a dictionary word, which is everybody's
    answer     json NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON lookups (learner_id);
CREATE INDEX ON lookups (expires_at);

ALTER TABLE inbox ADD stopped boolean NOT NULL DEFAULT false;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
