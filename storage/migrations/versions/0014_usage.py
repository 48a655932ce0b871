"""Tokens spent: by purpose for the operator, and by learner for the daily budget."""

from alembic import op

revision = "0014"
down_revision = "0013"

SQL = """
CREATE TABLE model_usage (
    day              date NOT NULL,
    purpose          text NOT NULL,
    model            text NOT NULL,
    calls            bigint NOT NULL,
    input_tokens     bigint NOT NULL,
    output_tokens    bigint NOT NULL,
    estimated_tokens bigint NOT NULL,  -- those of the above that the provider did not count
    PRIMARY KEY (day, purpose, model)
);

CREATE TABLE allowances (
    learner_id bigint PRIMARY KEY REFERENCES learners ON DELETE CASCADE,
    day        date NOT NULL,  -- only the latest is kept
    tokens     bigint NOT NULL,
    told_on    date            -- when they last heard that a budget was spent
);
"""


def upgrade() -> None:
    op.get_bind().exec_driver_sql(SQL)
