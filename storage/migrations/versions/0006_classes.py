"""Classes, the people in them, and their daily invitations."""

from alembic import op

revision = "0006"
down_revision = "0005"

SQL = """
CREATE TABLE classes (
    id              bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name            text NOT NULL,
    code            text NOT NULL UNIQUE,
    code_renewed_at timestamptz,
    language        text NOT NULL,
    level           text NOT NULL DEFAULT 'A2',
    zone            text,
    send_time       time,
    weekdays        smallint[] NOT NULL DEFAULT '{0,1,2,3,4,5,6}',
    skipped         date[] NOT NULL DEFAULT '{}',
    paused          boolean NOT NULL DEFAULT false,
    plan            text[] NOT NULL DEFAULT '{}',
    next_send_at    timestamptz,
    created_at      timestamptz NOT NULL
);
CREATE INDEX ON classes (next_send_at);

CREATE TABLE class_teachers (
    class_id   bigint NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    name       text NOT NULL DEFAULT '',
    added_at   timestamptz NOT NULL,
    in_hand    boolean NOT NULL DEFAULT false,
    PRIMARY KEY (class_id, learner_id)
);
CREATE INDEX ON class_teachers (learner_id);

-- Erasing its last teacher must not leave a class that nobody can stop.
CREATE FUNCTION delete_untaught_class() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM classes WHERE id = OLD.class_id FOR NO KEY UPDATE;
    DELETE FROM classes WHERE id = OLD.class_id AND NOT EXISTS (SELECT FROM class_teachers WHERE class_id = id);
    RETURN NULL;
END $$;
CREATE TRIGGER delete_untaught_class AFTER DELETE ON class_teachers
    FOR EACH ROW EXECUTE FUNCTION delete_untaught_class();

CREATE TABLE class_members (
    class_id   bigint NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    name       text NOT NULL,
    joined_at  timestamptz NOT NULL,
    PRIMARY KEY (class_id, learner_id)
);
CREATE INDEX ON class_members (learner_id);

CREATE TABLE class_removals (
    class_id   bigint NOT NULL REFERENCES classes ON DELETE CASCADE,
    learner_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    name       text NOT NULL,
    PRIMARY KEY (class_id, learner_id)
);
CREATE INDEX ON class_removals (learner_id);

CREATE TABLE wrong_codes (
    learner_id bigint PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    tries      integer NOT NULL,
    lapses_at  timestamptz NOT NULL
);

CREATE TABLE reserved_days (
    class_id bigint NOT NULL REFERENCES classes ON DELETE CASCADE,
    day      date NOT NULL,
    code     text NOT NULL UNIQUE,
    scene_id text,
    PRIMARY KEY (class_id, day)
);

CREATE TABLE invitations (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    class_id     bigint NOT NULL REFERENCES classes ON DELETE CASCADE,
    day          date NOT NULL,
    code         text NOT NULL UNIQUE,
    scene_id     text NOT NULL,
    scene_digest text NOT NULL REFERENCES scene_copies,
    sent_at      timestamptz NOT NULL,
    closes_at    timestamptz NOT NULL,
    UNIQUE (class_id, day)
);
CREATE INDEX ON invitations (closes_at);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
