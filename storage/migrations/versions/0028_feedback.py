"""Recordings of class work, and what a teacher says about it."""

from alembic import op

revision = "0028"
down_revision = "0027"

SQL = """
ALTER TABLE classes ADD keeps_recordings boolean;
ALTER TABLE class_members ADD told_in_turn bigint;

CREATE TABLE verdicts (
    invitation_id bigint NOT NULL REFERENCES invitations ON DELETE CASCADE,
    class_id      bigint NOT NULL,
    learner_id    bigint NOT NULL,
    mark          smallint CHECK (mark BETWEEN 0 AND 100),
    returned_at   timestamptz,
    PRIMARY KEY (invitation_id, learner_id),
    FOREIGN KEY (class_id, learner_id) REFERENCES class_members ON DELETE CASCADE
);
CREATE INDEX ON verdicts (class_id, learner_id);

CREATE TABLE comments (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    class_id   bigint NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id bigint,
    teacher_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    text       text NOT NULL,
    is_spoken  boolean NOT NULL,
    made_at    timestamptz NOT NULL,
    FOREIGN KEY (class_id, learner_id) REFERENCES class_members ON DELETE CASCADE
);
CREATE INDEX ON comments (class_id, learner_id);
CREATE INDEX ON comments (teacher_id);

CREATE TABLE recordings (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    class_id      bigint NOT NULL,
    learner_id    bigint NOT NULL,
    invitation_id bigint REFERENCES invitations ON DELETE CASCADE,
    comment_id    bigint UNIQUE REFERENCES comments ON DELETE CASCADE,
    seed          bigint,
    turn          integer,
    said          json,
    seconds       real NOT NULL,
    bytes         integer NOT NULL DEFAULT 0,
    audio         bytea,
    is_heard      boolean NOT NULL DEFAULT false,
    made_at       timestamptz NOT NULL,
    expires_at    timestamptz NOT NULL,
    CHECK (num_nulls(invitation_id, comment_id) = 1),
    FOREIGN KEY (class_id, learner_id) REFERENCES class_members ON DELETE CASCADE
);
CREATE INDEX ON recordings (learner_id, class_id);
CREATE INDEX ON recordings (invitation_id);

-- A row outlives its recording, however that was deleted, until the object has been deleted too.
CREATE TABLE bucket_objects (
    key          text PRIMARY KEY,
    recording_id bigint UNIQUE REFERENCES recordings ON DELETE SET NULL
);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
