"""A chat's mode becomes what features have kept, in which each value lies under its lifetime."""

from alembic import op

revision = "0022"
down_revision = "0021"

SQL = """
ALTER TABLE threads RENAME mode TO kept;

UPDATE threads SET kept = (
    SELECT json_object_agg(lifetime, slots) FROM (
        SELECT CASE WHEN key IN ('pace', 'stopped', 'closed') THEN 'chat' ELSE 'scene' END, json_object_agg(key, value)
        FROM jsonb_each(kept::jsonb #- '{coursework,seed}') GROUP BY 1
    ) AS sorted (lifetime, slots)
)
WHERE json_typeof(kept) = 'object';
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
