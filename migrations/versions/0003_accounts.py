"""Accounts, with their credentials, invites and sign-in limits."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("learner", sa.String, sa.ForeignKey("learners.id", name="fk_accounts_learner")),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("name_key", sa.String, nullable=False),
        sa.Column("password", sa.String),
        sa.Column("admin", sa.Boolean, nullable=False),
        sa.Column("disabled", sa.Boolean, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("learner", name="pk_accounts"),
    )
    op.create_index("ix_accounts_name", "accounts", ["name_key"], unique=True)
    op.create_table(
        "credentials",
        sa.Column("digest", sa.String),
        sa.Column("id", sa.String, nullable=False),
        sa.Column(
            "learner",
            sa.String,
            sa.ForeignKey("accounts.learner", name="fk_credentials_learner"),
            nullable=False,
        ),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("label", sa.LargeBinary, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.Column("expires", sa.DateTime),
        sa.PrimaryKeyConstraint("digest", name="pk_credentials"),
    )
    op.create_index("ix_credentials_learner", "credentials", ["learner", "kind"])
    op.create_table(
        "invites",
        sa.Column("digest", sa.String),
        sa.Column("id", sa.String, nullable=False),
        sa.Column("label", sa.LargeBinary, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
        sa.Column("expires", sa.DateTime, nullable=False),
        sa.Column("uses", sa.Integer, nullable=False),
        sa.Column("used", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_invites"),
    )
    op.create_table(
        "guesses",
        sa.Column("digest", sa.String),
        sa.Column("times", sa.Integer, nullable=False),
        sa.Column("expires", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_guesses"),
    )
    op.create_index("ix_guesses_expires", "guesses", ["expires"])
    op.create_table(
        "secrets",
        sa.Column("name", sa.String),
        sa.Column("value", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_secrets"),
    )
