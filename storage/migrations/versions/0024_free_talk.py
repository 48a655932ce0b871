"""A teacher can turn free talk off for a class."""

from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.get_bind().exec_driver_sql("ALTER TABLE classes ADD free_talk boolean NOT NULL DEFAULT true")
