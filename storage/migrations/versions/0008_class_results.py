from alembic import op

revision = "0008"
down_revision = "0007"

SQL = """
SELECT;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
