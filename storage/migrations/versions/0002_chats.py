"""Learners, their chats, the messages in and out, and what finished scenes leave."""

from alembic import op

revision = "0002"
down_revision = "0001"

# Columns are `json` rather than `jsonb`, which would reorder a scene's vocabulary and a lesson's goals.
SQL = """
CREATE TABLE learners (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    channel     text NOT NULL,
    platform_id text NOT NULL,
    choices     json NOT NULL DEFAULT '{}',
    client_language text,
    created_at  timestamptz NOT NULL,
    UNIQUE (channel, platform_id)
);

CREATE TABLE scene_copies (
    digest text PRIMARY KEY,
    scene  json NOT NULL
);

CREATE TABLE threads (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    learner_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    channel    text NOT NULL,
    address    text NOT NULL,
    reachable  boolean NOT NULL DEFAULT true,
    version    bigint NOT NULL DEFAULT 0,
    head       text,
    prev       text,
    last_said  json,
    mode       json,
    active_at  timestamptz,
    UNIQUE (channel, address)
);
CREATE INDEX ON threads (learner_id);

CREATE TABLE inbox (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    thread_id   bigint NOT NULL REFERENCES threads ON DELETE CASCADE,
    key         text NOT NULL UNIQUE,
    message     json,
    state       text NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'done', 'set_aside')),
    attempts    integer NOT NULL DEFAULT 0,
    received_at timestamptz NOT NULL,
    due_at      timestamptz NOT NULL
);
CREATE INDEX ON inbox (thread_id);
CREATE INDEX inbox_waiting ON inbox (thread_id, id) WHERE state = 'waiting';

CREATE TABLE outbox (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    thread_id  bigint NOT NULL REFERENCES threads ON DELETE CASCADE,
    turn       bigint NOT NULL,
    kind       text NOT NULL,
    priority   smallint NOT NULL,
    message    json,
    state      text NOT NULL DEFAULT 'waiting' CHECK (state IN ('waiting', 'sent', 'dropped')),
    attempts   integer NOT NULL DEFAULT 0,
    due_at     timestamptz NOT NULL,
    expires_at timestamptz,
    settled_at timestamptz
);
CREATE INDEX ON outbox (thread_id, id);
CREATE INDEX outbox_waiting ON outbox (thread_id, priority, id) WHERE state = 'waiting';

CREATE TABLE results (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    learner_id   bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    scene_id     text NOT NULL,
    scene_digest text NOT NULL REFERENCES scene_copies,
    summary      json NOT NULL,
    outcomes     json NOT NULL,
    corrections  json NOT NULL,
    finished_at  timestamptz NOT NULL
);
CREATE INDEX ON results (learner_id, id);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
