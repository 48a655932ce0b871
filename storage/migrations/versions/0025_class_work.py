"""An invitation becomes any piece of a class's work, and a class gets a term."""

from alembic import op

revision = "0025"
down_revision = "0024"

SQL = """
ALTER TABLE invitations
    DROP CONSTRAINT invitations_class_id_day_key,
    ALTER day DROP NOT NULL,
    ALTER sent_at DROP NOT NULL,
    ALTER closes_at DROP NOT NULL,
    ADD title        json,
    ADD pupils       bigint[],
    ADD needs_speech boolean NOT NULL DEFAULT false,
    ADD send_at      timestamptz,
    ADD due_at       timestamptz,
    ADD corrected_at timestamptz,
    ADD withdrawn_at timestamptz,
    ADD sent_order   bigint;
UPDATE invitations SET sent_order = id, title = (SELECT scene -> 'title' FROM scene_copies WHERE digest = scene_digest);
ALTER TABLE invitations ALTER title SET NOT NULL, ADD CHECK (num_nulls(day, sent_at, closes_at, sent_order) IN (0, 4));
CREATE INDEX ON invitations (class_id, day);
CREATE INDEX invitations_waiting ON invitations (send_at) WHERE sent_at IS NULL AND withdrawn_at IS NULL;

ALTER TABLE attempts ADD scene_digest text;

ALTER TABLE class_posts
    DROP CONSTRAINT class_posts_kind_check,
    ADD CHECK (kind IN ('greeting', 'invitation', 'digest', 'notice'));

ALTER TABLE classes ADD term_start date, ADD term_end date, ADD make_up_days date[] NOT NULL DEFAULT '{}';

ALTER TABLE class_members ADD moved_to bigint REFERENCES classes ON DELETE SET NULL;
CREATE INDEX ON class_members (moved_to) WHERE moved_to IS NOT NULL;
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
