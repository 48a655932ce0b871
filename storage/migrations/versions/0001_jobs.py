"""Procrastinate's tables.

This installs the schema of the pinned version. Before raising the pin, freeze that schema here and add the
library's own migrations as a new revision.
"""

from alembic import op
from procrastinate.schema import SchemaManager

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SchemaManager.get_schema().replace("%", "%%"))
