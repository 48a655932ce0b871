from alembic import op

revision = "0010"
down_revision = "0009"

SQL = """
SELECT;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
