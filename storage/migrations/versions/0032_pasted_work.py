"""The copy of a teacher's pasted text is deleted after its class's work. A pupil's result stays."""

from alembic import op

revision = "0032"
down_revision = "0031"

_SQL = """
ALTER TABLE scene_copies
    ADD is_class_work boolean GENERATED ALWAYS AS (scene ->> 'scene_id' ~ '^work_[0-9a-f]{16}$') STORED,
    ADD unused_since timestamptz;
ALTER TABLE results
    ALTER scene_digest DROP NOT NULL,
    DROP CONSTRAINT results_scene_digest_fkey,
    ADD FOREIGN KEY (scene_digest) REFERENCES scene_copies ON DELETE SET NULL;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(_SQL)
