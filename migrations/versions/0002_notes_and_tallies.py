"""Notes, and tallies of activity and mistakes."""

import hashlib
import json
from datetime import timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _learner(table: str) -> sa.Column[str]:
    return sa.Column("learner", sa.String, sa.ForeignKey("learners.id", name=f"fk_{table}_learner"))


def upgrade() -> None:
    op.create_table(
        "notes",
        _learner("notes"),
        sa.Column("problem", sa.String),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("text", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("learner", "problem", name="pk_notes"),
    )
    activity = op.create_table(
        "activity",
        _learner("activity"),
        sa.Column("day", sa.Date),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("accepted", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("learner", "day", name="pk_activity"),
    )
    mistakes = op.create_table(
        "mistakes",
        _learner("mistakes"),
        sa.Column("problem", sa.String),
        sa.Column("digest", sa.String),
        sa.Column("diagnosis", sa.LargeBinary, nullable=False),
        sa.Column("times", sa.Integer, nullable=False),
        sa.Column("latest", sa.DateTime, nullable=False),
        sa.PrimaryKeyConstraint("learner", "problem", "digest", name="pk_mistakes"),
    )
    op.bulk_insert(activity, _activity())
    op.bulk_insert(mistakes, _mistakes())


# The queries below are their own, as those of `judge.store` follow the latest schema.
def _activity() -> list[dict[str, Any]]:
    query = sa.text(
        "SELECT learner, at, utc_offset, kind FROM events WHERE kind IN ('accepted', 'failed')"
    ).columns(at=sa.DateTime)
    rows: dict[object, dict[str, Any]] = {}
    for learner, at, offset, kind in op.get_bind().execute(query):
        day = (at + timedelta(seconds=offset)).date()
        blank = {"learner": learner, "day": day, "attempts": 0, "accepted": 0}
        row = rows.setdefault((learner, day), blank)
        row["attempts"] += 1
        row["accepted"] += kind == "accepted"
    return list(rows.values())


def _mistakes() -> list[dict[str, Any]]:
    query = sa.text(
        "SELECT learner, problem, created, result FROM submissions WHERE result IS NOT NULL"
    ).columns(created=sa.DateTime)
    rows: dict[object, dict[str, Any]] = {}
    for learner, problem, created, result in op.get_bind().execute(query):
        if said := (json.loads(result).get("failure") or {}).get("diagnosis"):
            diagnosis = said.encode("utf-8", "surrogatepass")
            digest = hashlib.sha256(diagnosis).hexdigest()
            key = {"learner": learner, "problem": problem, "digest": digest}
            blank = key | {"diagnosis": diagnosis, "times": 0, "latest": created}
            row = rows.setdefault((learner, problem, digest), blank)
            row["times"] += 1
            row["latest"] = max(row["latest"], created)
    return list(rows.values())
