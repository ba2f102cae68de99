"""Snapshots of unsubmitted code, a revision for own cases, and when a draft was saved."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "snapshots",
        sa.Column("learner", sa.String, sa.ForeignKey("learners.id", name="fk_snapshots_learner")),
        sa.Column("id", sa.String),
        sa.Column("problem", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("recall", sa.String, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("source", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("learner", "id", name="pk_snapshots"),
    )
    op.create_index("ix_snapshots_history", "snapshots", ["learner", "problem", "at", "id"])
    op.add_column("drafts", sa.Column("saved", sa.DateTime))
    op.add_column(
        "saved_cases", sa.Column("revision", sa.Integer, nullable=False, server_default="1")
    )
