"""Work that follows a turn or waits for a time, and files that a chat cannot carry."""

from alembic import op

revision = "0005"
down_revision = "0004"

SQL = """
CREATE TABLE errands (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    learner_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    kind       text NOT NULL,
    key        text NOT NULL,
    details    json NOT NULL,
    version    bigint NOT NULL DEFAULT 0,
    attempts   integer NOT NULL DEFAULT 0,
    due_at     timestamptz NOT NULL,
    UNIQUE (learner_id, kind, key)
);
CREATE INDEX ON errands (due_at);

CREATE TABLE downloads (
    token      text PRIMARY KEY,
    learner_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    filename   text NOT NULL,
    content    bytea NOT NULL,
    expires_at timestamptz NOT NULL
);
CREATE INDEX ON downloads (learner_id);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
