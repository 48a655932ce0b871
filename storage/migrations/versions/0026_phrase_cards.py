"""A phrase that was missed in a drill becomes a review card."""

from alembic import op

revision = "0026"
down_revision = "0025"


def upgrade() -> None:
    op.get_bind().exec_driver_sql(
        """
        ALTER TABLE cards DROP CONSTRAINT cards_kind_check,
        ADD CONSTRAINT cards_kind_check CHECK (kind IN ('sentence', 'phrase', 'word', 'sound'))
        """
    )
