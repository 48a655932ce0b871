"""What each learner's finished scenes add up to."""

from alembic import op

revision = "0010"
down_revision = "0009"

SQL = """
CREATE TABLE profiles (
    learner_id bigint PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    profile    json NOT NULL
);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
