"""Members' attempts at assigned scenes, the digests that were posted, rosters, and the key for signed links."""

from alembic import op

revision = "0008"
down_revision = "0007"

SQL = """
CREATE TABLE attempts (
    invitation_id  bigint NOT NULL REFERENCES invitations ON DELETE CASCADE,
    class_id       bigint NOT NULL,
    learner_id     bigint NOT NULL,
    seed           bigint NOT NULL,
    finished       boolean NOT NULL,
    work           json NOT NULL,
    spoken_seconds real NOT NULL,
    played_at      timestamptz NOT NULL,
    PRIMARY KEY (invitation_id, learner_id, seed),
    FOREIGN KEY (class_id, learner_id) REFERENCES class_members ON DELETE CASCADE
);
CREATE INDEX ON attempts (class_id, learner_id);
CREATE INDEX invitations_by_scene ON invitations (class_id, scene_id);

CREATE TABLE digests (
    invitation_id bigint PRIMARY KEY REFERENCES invitations ON DELETE CASCADE
);

CREATE TABLE rosters (
    class_id bigint PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    names    text[] NOT NULL
);

-- Made here, so that every process signs alike without a setting. The two UUIDs hold 244 random bits.
CREATE TABLE signing_key (key text NOT NULL);
INSERT INTO signing_key VALUES (gen_random_uuid()::text || gen_random_uuid()::text);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
