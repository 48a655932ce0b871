"""The last change to each class, which a teacher can take back."""

from alembic import op

revision = "0020"
down_revision = "0019"

SQL = """
CREATE TABLE class_changes (
    class_id bigint PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
    turn     bigint NOT NULL,
    before   json NOT NULL,
    made_at  timestamptz NOT NULL
);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
