"""What each learner has chosen."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    learner = sa.ForeignKey("learners.id", name="fk_preferences_learner")
    op.create_table(
        "preferences",
        sa.Column("learner", sa.String, learner),
        sa.Column("name", sa.String),
        sa.Column("value", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("learner", "name", name="pk_preferences"),
    )
