"""What has been learnt of model servers, and which troubles the operator has been told of."""

from alembic import op

revision = "0023"
down_revision = "0022"

SQL = """
CREATE TABLE model_habits (
    server text PRIMARY KEY,
    habits json NOT NULL
);

CREATE TABLE alerts (
    what     text PRIMARY KEY,
    began_at timestamptz NOT NULL,
    seen_at  timestamptz NOT NULL,
    told     boolean NOT NULL DEFAULT false
);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
