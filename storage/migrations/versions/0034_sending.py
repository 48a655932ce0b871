"""Marks a reply or a post that a platform may have, though no receipt says so yet."""

from alembic import op

revision = "0034"
down_revision = "0033"

SQL = """
ALTER TABLE outbox ADD sending boolean NOT NULL DEFAULT false;
ALTER TABLE class_posts ADD sending boolean NOT NULL DEFAULT false;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
