"""Scenes that teachers and learners write themselves."""

from alembic import op

revision = "0009"
down_revision = "0008"

SQL = """
-- A copy that was never approved for a class is erased with its author.
ALTER TABLE scene_copies ADD private_to bigint REFERENCES learners ON DELETE CASCADE;
CREATE INDEX ON scene_copies (private_to) WHERE private_to IS NOT NULL;
CREATE INDEX ON results (scene_digest);
CREATE INDEX ON invitations (scene_digest);

CREATE TABLE custom_scenes (
    scene_id   text PRIMARY KEY,
    learner_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    name       text NOT NULL,
    latest     integer NOT NULL,
    approved   integer,
    UNIQUE (learner_id, name)
);

CREATE TABLE custom_scene_versions (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    scene_id   text NOT NULL REFERENCES custom_scenes ON DELETE CASCADE,
    number     integer NOT NULL,
    digest     text NOT NULL REFERENCES scene_copies ON DELETE CASCADE,
    by_model   boolean NOT NULL,
    created_at timestamptz NOT NULL,
    UNIQUE (scene_id, number)
);
CREATE INDEX ON custom_scene_versions (digest);

CREATE TABLE authoring_counts (
    learner_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    activity   text NOT NULL,
    since      timestamptz NOT NULL,
    used       integer NOT NULL,
    PRIMARY KEY (learner_id, activity)
);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
