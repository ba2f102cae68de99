"""Records a learner's acts, and shows the record that results."""

from dataclasses import replace
from datetime import UTC, datetime, time
from typing import Any, TypeVar

from judge.grading.stress import StressResult
from judge.practice import history
from judge.practice.school import School
from judge.practice.views import EditorialStatus, Study, Submission
from judge.store import Connection, new_id
from judge.study import Event, Kind, Record, apply, explain, mastery, recall_chance

Judged = TypeVar("Judged", Submission, StressResult)


def undiagnosed(judged: Judged) -> Judged:
    """In a recall check, a diagnosis would be a hint that costs nothing."""
    return replace(judged, failure=judged.failure and replace(judged.failure, diagnosis=None))


def read_record(school: School, learner: str, slug: str) -> Record:
    with school.read() as db:
        return history.load(db, learner, slug)


def act(
    school: School, db: Connection, learner: str, slug: str, kind: Kind, **detail: Any
) -> Record:
    """An act that changes nothing leaves no event, which makes every act repeatable."""
    record = history.load(db, learner, slug)
    at = history.local(history.next_moment(db, learner, slug, school.clock()), school.zone)
    event = Event(new_id(), at, kind, **detail)
    return record if apply(record, event) == record else history.append(db, learner, slug, event)


def show_study(school: School, record: Record) -> Study:
    editorial: EditorialStatus = "read" if record.editorial_read else "unlocked"
    due = datetime.combine(record.due, time(), school.zone) if record.due else None
    return Study(
        attempts=record.attempts,
        mastery=mastery(record),
        solved=record.solved,
        latest_attempt=record.latest_attempt and record.latest_attempt.astimezone(UTC),
        due=due.astimezone(UTC) if due else None,
        recall_open=record.recall is not None,
        self_reported=record.self_reported,
        why=explain(record),
        editorial=editorial if record.editorial_unlocked else "locked",
        round_started=record.round.started.astimezone(UTC) if record.round else None,
        recall_chance=recall_chance(record, school.clock()),
    )
