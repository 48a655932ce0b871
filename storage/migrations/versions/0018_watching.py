"""What the processes keep watch on: each other's troubles, the clock, and whose the webhook is."""

from alembic import op

revision = "0018"
down_revision = "0017"

SQL = """
CREATE UNLOGGED TABLE troubles (
    process text PRIMARY KEY,
    found   json NOT NULL,
    told_at timestamptz NOT NULL
);

CREATE TABLE clock (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    seen_at  timestamptz NOT NULL
);

ALTER TABLE send_slots ADD COLUMN queue interval NOT NULL DEFAULT '0';

CREATE TABLE webhooks (
    bot      text PRIMARY KEY,
    url      text NOT NULL,
    table_id oid NOT NULL
);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
