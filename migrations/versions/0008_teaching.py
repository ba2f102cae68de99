"""Assignments, and what was judged here. All that is already stored counts as judged here."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "assignments",
        sa.Column("id", sa.String),
        sa.Column("title", sa.LargeBinary, nullable=False),
        sa.Column("plan", sa.String),
        sa.Column("problems", sa.Text, nullable=False),
        sa.Column("due", sa.Date, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_assignments"),
    )
    op.add_column("records", sa.Column("state_here", sa.Text))
    op.add_column("records", sa.Column("last_here", sa.DateTime))
    op.add_column("records", sa.Column("accepted_here", sa.DateTime))
    op.execute(
        "UPDATE records SET accepted_here = (SELECT min(e.at) FROM events e"
        " WHERE e.learner = records.learner AND e.problem = records.problem"
        " AND e.kind = 'accepted' AND e.detail = '{}')"
    )
    op.add_column(
        "mistakes", sa.Column("times_here", sa.Integer, nullable=False, server_default="0")
    )
    op.add_column("mistakes", sa.Column("latest_here", sa.DateTime))
    op.execute("UPDATE mistakes SET times_here = times, latest_here = latest")
