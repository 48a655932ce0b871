"""Classes that outlast their teacher, and links that can be revoked."""

from alembic import op

revision = "0021"
down_revision = "0020"

SQL = """
ALTER TABLE classes ADD waits_until timestamptz;
CREATE INDEX ON classes (waits_until) WHERE waits_until IS NOT NULL;

CREATE TABLE recovery_codes (
    learner_id bigint PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    code       text NOT NULL UNIQUE
);

CREATE TABLE class_claims (
    code      text NOT NULL,
    class_id  bigint NOT NULL REFERENCES classes ON DELETE CASCADE,
    lapses_at timestamptz NOT NULL,
    PRIMARY KEY (code, class_id)
);
CREATE INDEX ON class_claims (class_id);

CREATE TABLE inherited_scenes (
    class_id bigint NOT NULL REFERENCES classes ON DELETE CASCADE,
    scene_id text NOT NULL,
    name     text NOT NULL,
    digest   text NOT NULL REFERENCES scene_copies,
    PRIMARY KEY (class_id, scene_id)
);
CREATE INDEX ON inherited_scenes (digest);

-- Links that are out already carry no serial, which counts as 0.
CREATE SEQUENCE link_serials;
ALTER TABLE class_teachers ADD link_serial bigint NOT NULL DEFAULT 0;
ALTER TABLE class_teachers ALTER link_serial SET DEFAULT nextval('link_serials');

-- A file behind a link may hold the class's results, so it goes with its teacher's place.
CREATE OR REPLACE FUNCTION delete_untaught_class() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM classes WHERE id = OLD.class_id FOR NO KEY UPDATE;
    DELETE FROM downloads WHERE learner_id = OLD.learner_id;
    DELETE FROM classes
    WHERE id = OLD.class_id AND waits_until IS NULL AND NOT EXISTS (SELECT FROM class_teachers WHERE class_id = id);
    RETURN NULL;
END $$;

INSERT INTO errands (learner_id, kind, key, details, due_at)
SELECT learner_id, 'give_recovery_code', '', '{}', now() FROM class_teachers GROUP BY learner_id;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
