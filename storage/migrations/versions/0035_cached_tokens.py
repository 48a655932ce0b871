"""The input tokens that a provider had cached, and so charges less for."""

from alembic import op

revision = "0035"
down_revision = "0034"


def upgrade() -> None:
    op.execute("ALTER TABLE model_usage ADD cached_tokens bigint NOT NULL DEFAULT 0")
