"""The class page's links and sessions, which replace its signed links."""

from alembic import op

revision = "0030"
down_revision = "0029"

SQL = """
CREATE TABLE page_sessions (
    digest     bytea PRIMARY KEY,
    class_id   bigint NOT NULL,
    learner_id bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    is_link    boolean NOT NULL DEFAULT true,
    lapses_at  timestamptz NOT NULL,
    note       text,
    FOREIGN KEY (class_id, learner_id) REFERENCES class_teachers ON DELETE CASCADE
);
CREATE INDEX ON page_sessions (learner_id, class_id);

ALTER TABLE class_teachers DROP link_serial;
DROP SEQUENCE link_serials;
DROP TABLE signing_key;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
