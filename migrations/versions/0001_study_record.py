"""Learners, submissions, study events and drafts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _learner(table: str) -> sa.Column[str]:
    return sa.Column("learner", sa.String, sa.ForeignKey("learners.id", name=f"fk_{table}_learner"))


def upgrade() -> None:
    learners = op.create_table(
        "learners",
        sa.Column("id", sa.String),
        sa.PrimaryKeyConstraint("id", name="pk_learners"),
    )
    op.bulk_insert(learners, [{"id": "local"}])

    op.create_table(
        "submissions",
        _learner("submissions"),
        sa.Column("id", sa.String),
        sa.Column("problem", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.Column("key", sa.String),
        sa.Column("token", sa.String),
        sa.Column("lease", sa.Double),
        sa.Column("cancelled", sa.Boolean, nullable=False),
        sa.Column("result", sa.Text),
        sa.Column("source", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("learner", "id", name="pk_submissions"),
    )
    op.create_index(
        "ix_submissions_history", "submissions", ["learner", "problem", "created", "id"]
    )
    op.create_index(
        "ix_submissions_key",
        "submissions",
        ["learner", "key"],
        unique=True,
        sqlite_where=sa.text("key IS NOT NULL"),
        postgresql_where=sa.text("key IS NOT NULL"),
    )
    op.create_index(
        "ix_submissions_lease",
        "submissions",
        ["lease"],
        sqlite_where=sa.text("lease IS NOT NULL"),
        postgresql_where=sa.text("lease IS NOT NULL"),
    )

    op.create_table(
        "events",
        _learner("events"),
        sa.Column("id", sa.String),
        sa.Column("problem", sa.String, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("utc_offset", sa.Integer, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("detail", sa.Text, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("learner", "id", name="pk_events"),
    )
    op.create_index("ix_events_history", "events", ["learner", "problem", "at", "id"])

    op.create_table(
        "records",
        _learner("records"),
        sa.Column("problem", sa.String),
        sa.Column("last_at", sa.DateTime, nullable=False),
        sa.Column("last_id", sa.String, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("learner", "problem", name="pk_records"),
    )
    op.create_table(
        "drafts",
        _learner("drafts"),
        sa.Column("problem", sa.String),
        sa.Column("language", sa.String),
        sa.Column("recall", sa.String),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("source", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("learner", "problem", "language", "recall", name="pk_drafts"),
    )
    op.create_table(
        "saved_cases",
        _learner("saved_cases"),
        sa.Column("problem", sa.String),
        sa.Column("cases", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("learner", "problem", name="pk_saved_cases"),
    )
