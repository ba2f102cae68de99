"""Problems that a learner follows although they are not installed."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", name="fk_tracked_learner")
    op.create_table(
        "tracked",
        sa.Column("learner", sa.String, learner),
        sa.Column("problem", sa.String),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("link", sa.String),
        sa.Column("number", sa.Integer),
        sa.PrimaryKeyConstraint("learner", "problem", name="pk_tracked"),
    )
