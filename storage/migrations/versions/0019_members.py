"""Members who left, changes of name, bars that outlast erasure, and help that outlasts a restart."""

from alembic import op

revision = "0019"
down_revision = "0018"

SQL = """
ALTER TABLE class_members
    ADD left_at      timestamptz,
    ADD former_names text[] NOT NULL DEFAULT '{}',
    ADD asked_name   text,
    ADD named_at     timestamptz;
CREATE INDEX ON class_members (left_at) WHERE left_at IS NOT NULL;

CREATE TABLE class_bars (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    class_id  bigint NOT NULL REFERENCES classes ON DELETE CASCADE,
    key       uuid NOT NULL,
    mark      bytea NOT NULL,
    barred_at timestamptz
);
CREATE INDEX ON class_bars (class_id);

-- Recognises a person whom the platform brings back under a new learner id. Each bar has a key of its own, so two
-- bars cannot be seen to be one person's.
CREATE FUNCTION bar_mark(key uuid, learner_id bigint) RETURNS bytea LANGUAGE sql STABLE AS $$
    SELECT sha256(convert_to(key || channel || ':' || platform_id, 'UTF8')) FROM learners WHERE id = learner_id
$$;

ALTER TABLE class_removals ADD bar_id bigint UNIQUE REFERENCES class_bars ON DELETE CASCADE;
WITH keyed AS (
    SELECT class_id, learner_id, gen_random_uuid() AS key FROM class_removals
), barred AS (
    INSERT INTO class_bars (class_id, key, mark) SELECT class_id, key, bar_mark(key, learner_id) FROM keyed
    RETURNING id, key
)
UPDATE class_removals r SET bar_id = barred.id FROM keyed JOIN barred USING (key)
WHERE (r.class_id, r.learner_id) = (keyed.class_id, keyed.learner_id);

CREATE TABLE help_seen (
    learner_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    scene_id   text NOT NULL,
    help       json NOT NULL,
    lapses_at  timestamptz NOT NULL,
    PRIMARY KEY (learner_id, scene_id)
);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
