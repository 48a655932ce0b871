"""Each learner's sounds, pooled."""

from alembic import op

revision = "0033"
down_revision = "0032"

SQL = """
CREATE TABLE sound_profiles (
    learner_id bigint PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    profile    json NOT NULL,
    heard_at   timestamptz NOT NULL
);
CREATE TABLE class_sounds (
    learner_id bigint REFERENCES learners ON DELETE CASCADE,
    class_id   bigint REFERENCES classes ON DELETE CASCADE,
    profile    json NOT NULL,
    heard_at   timestamptz NOT NULL,
    PRIMARY KEY (learner_id, class_id)
);
CREATE INDEX ON class_sounds (class_id);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
