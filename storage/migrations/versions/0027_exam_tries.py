"""The figures of each try at an exam paper."""

from alembic import op

revision = "0027"
down_revision = "0026"

SQL = """
CREATE TABLE exam_tries (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    learner_id  bigint NOT NULL REFERENCES learners ON DELETE CASCADE,
    exam        text NOT NULL,
    paper       text NOT NULL,
    part        smallint NOT NULL,
    finished_at timestamptz NOT NULL,
    figures     json NOT NULL
);
CREATE INDEX ON exam_tries (learner_id, exam);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
