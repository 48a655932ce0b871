"""A class's rule for its term totals."""

from alembic import op

revision = "0031"
down_revision = "0030"

SQL = "ALTER TABLE classes ADD total_rule json NOT NULL DEFAULT '{}'"


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
