"""What is remembered of a learner's life and past scenes, and the turns that wait to be read for facts."""

from alembic import op

revision = "0011"
down_revision = "0010"

SQL = """
CREATE TABLE memories (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    learner_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    kind       text NOT NULL CHECK (kind IN ('fact', 'scene')),
    topic      text NOT NULL,
    text       json NOT NULL,
    keys       text[] NOT NULL,
    confidence double precision NOT NULL,
    noted_at   timestamptz NOT NULL,
    until      date,
    vector     bytea NOT NULL,
    uses       integer NOT NULL DEFAULT 0,
    doubts     bigint REFERENCES memories ON DELETE CASCADE,
    asked_at   timestamptz
);
CREATE INDEX ON memories (learner_id);
CREATE INDEX ON memories (doubts) WHERE doubts IS NOT NULL;

CREATE TABLE remarks (
    id         bigint PRIMARY KEY,
    learner_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    said_at    timestamptz NOT NULL,
    remark     json NOT NULL,
    seed       bigint,
    turn       integer
);
CREATE INDEX ON remarks (learner_id);
CREATE INDEX ON remarks (said_at);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
