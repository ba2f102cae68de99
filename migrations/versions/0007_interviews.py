"""Mock interviews."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", name="fk_interviews_learner")
    op.create_table(
        "interviews",
        sa.Column("learner", sa.String, learner),
        sa.Column("id", sa.String),
        sa.Column("started", sa.DateTime, nullable=False),
        sa.Column("ends", sa.DateTime, nullable=False),
        sa.Column("ended", sa.DateTime),
        sa.Column("detail", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("learner", "id", name="pk_interviews"),
    )
    op.create_index("ix_interviews_open", "interviews", ["ended", "ends"])
