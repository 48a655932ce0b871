"""Cards to review, when they were drilled, and reminders."""

from alembic import op

revision = "0012"
down_revision = "0011"

SQL = """
CREATE TABLE cards (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    learner_id  bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    kind        text NOT NULL CHECK (kind IN ('sentence', 'word', 'sound')),
    key         text NOT NULL,
    item        json NOT NULL,
    added_at    timestamptz NOT NULL,
    due_at      timestamptz NOT NULL,
    stability   double precision,
    difficulty  double precision,
    reviewed_at timestamptz,
    UNIQUE (learner_id, kind, key)
);
CREATE INDEX ON cards (learner_id, kind, due_at DESC, id);

CREATE TABLE drills (
    learner_id   bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    practised_at timestamptz NOT NULL,
    PRIMARY KEY (learner_id, practised_at)
);

CREATE TABLE reminders (
    learner_id  bigint PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    daily_at    time,
    weekdays    smallint[] NOT NULL,
    nudges      boolean NOT NULL,
    reminded_at timestamptz,
    nudged_at   timestamptz
);

-- Scenes that are open already are closed like any other, once abandoned.
INSERT INTO errands (learner_id, kind, key, details, due_at)
SELECT learner_id, 'close_abandoned', '', '{}', active_at + interval '30 days' FROM threads WHERE head IS NOT NULL;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
