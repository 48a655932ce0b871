"""A roster gets student numbers, and a phone can carry several children."""

from alembic import op

revision = "0029"
down_revision = "0028"

SQL = """
ALTER TABLE rosters ADD numbers text[];
UPDATE rosters SET numbers = array_fill(''::text, ARRAY[cardinality(names)]);
ALTER TABLE rosters ALTER numbers SET NOT NULL, ADD CHECK (cardinality(numbers) = cardinality(names));
UPDATE class_changes SET before = jsonb_set(before::jsonb, '{roster}', (
    SELECT coalesce(jsonb_agg(jsonb_build_array(name, '')), '[]') FROM json_array_elements(before -> 'roster') name
))::json WHERE before -> 'roster' IS NOT NULL;

ALTER TABLE learners
    ADD seat       smallint NOT NULL DEFAULT 0,
    ADD child_name text,
    ADD parked     json,
    ADD UNIQUE (channel, platform_id, seat),
    DROP CONSTRAINT learners_channel_platform_id_key;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
