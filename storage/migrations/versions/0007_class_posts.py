"""The groups that classes post to, and the posts."""

from alembic import op

revision = "0007"
down_revision = "0006"

SQL = """
CREATE TABLE class_groups (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    class_id bigint NOT NULL REFERENCES classes ON DELETE CASCADE,
    platform text NOT NULL,
    address  text NOT NULL,
    topic    bigint,
    title    text NOT NULL,
    UNIQUE (class_id, platform)
);
CREATE INDEX ON class_groups (platform, address);

CREATE TABLE class_posts (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    group_id      bigint NOT NULL REFERENCES class_groups ON DELETE CASCADE,
    kind          text NOT NULL CHECK (kind IN ('greeting', 'invitation', 'digest')),
    invitation_id bigint REFERENCES invitations ON DELETE CASCADE,
    body          json NOT NULL,
    state         text NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'sent', 'failed')),
    attempts      integer NOT NULL DEFAULT 0,
    delay_told    boolean NOT NULL DEFAULT false,
    queued_at     timestamptz NOT NULL,
    due_at        timestamptz NOT NULL,
    expires_at    timestamptz NOT NULL,
    UNIQUE (group_id, invitation_id, kind)
);
CREATE INDEX ON class_posts (invitation_id);
CREATE INDEX class_posts_due ON class_posts (due_at, id) WHERE state = 'waiting';
CREATE INDEX class_posts_waiting ON class_posts (group_id, id) WHERE state = 'waiting';

CREATE TABLE group_pointers (
    address text NOT NULL,
    digest  bytea NOT NULL,
    made_at timestamptz NOT NULL,
    PRIMARY KEY (address, digest)
);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
