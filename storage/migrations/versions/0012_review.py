from alembic import op

revision = "0012"
down_revision = "0011"

SQL = """
SELECT;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
