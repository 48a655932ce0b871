"""A chat's open question, which was spread over several keys of its mode. A confirmation is not carried over."""

from alembic import op

revision = "0017"
down_revision = "0016"

SQL = """
ALTER TABLE threads ADD COLUMN question json;

UPDATE threads SET
    question = CASE
        WHEN mode -> 'awaiting' IS NOT NULL THEN json_strip_nulls(json_build_object(
            'kind', 'entry', 'id', 0, 'picks', mode -> 'offered',
            'command', mode #> '{awaiting,0}', 'argument', mode #> '{awaiting,1}',
            'interrupted', CASE WHEN mode -> 'set_aside' IS NOT NULL THEN json_build_object(
                'id', 0, 'picks', mode #> '{set_aside,offered}',
                'command', mode #> '{set_aside,awaiting,0}', 'argument', mode #> '{set_aside,awaiting,1}'
            ) END
        ))
        WHEN mode -> 'say' IS NOT NULL THEN json_build_object('kind', 'rehearsal', 'id', 0, 'text', mode -> 'say')
        WHEN mode -> 'offered' IS NOT NULL THEN json_build_object('kind', 'menu', 'id', 0, 'picks', mode -> 'offered')
    END,
    mode = nullif(mode::jsonb - '{awaiting,offered,set_aside,yes_or_no,forget,say}'::text[], '{}')::json
WHERE json_typeof(mode) = 'object';
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
