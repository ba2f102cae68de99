"""Records a learner's acts, and shows the record that results."""

from dataclasses import replace
from datetime import UTC, datetime, time, tzinfo
from typing import Any, TypeVar

from judge.grading.results import RunResult
from judge.grading.stress import StressResult
from judge.practice import history
from judge.practice.school import School
from judge.practice.views import EditorialStatus, Study, Submission
from judge.practice.zones import zone_of
from judge.refusals import Locked
from judge.store import Connection, new_id
from judge.study import Event, EventKind, Record, apply, explain, mastery, recall_chance
from judge.study.visibility import Part, visible

Judged = TypeVar("Judged", Submission, StressResult, RunResult)


def require(record: Record, part: Part) -> None:
    if reason := visible(record).locked.get(part):
        raise Locked(reason)


def as_shown(record: Record, judged: Judged) -> Judged:
    if visible(record).shows("diagnoses"):
        return judged
    return replace(judged, failure=judged.failure and replace(judged.failure, diagnosis=None))


def read_record(school: School, learner: str, slug: str) -> Record:
    with school.read() as db:
        return history.load(db, learner, slug)


def act(
    school: School, db: Connection, learner: str, slug: str, kind: EventKind, **detail: Any
) -> Record:
    """An act that changes nothing leaves no event, which makes every act repeatable."""
    record = history.load(db, learner, slug)
    moment = history.next_moment(db, learner, slug, school.clock())
    at = history.local(moment, zone_of(db, learner, school.zone))
    event = Event(new_id(), at, kind, **detail)
    return record if apply(record, event) == record else history.append(db, learner, slug, event)


def show_study(school: School, record: Record, zone: tzinfo) -> Study:
    editorial: EditorialStatus = "read" if record.editorial_read else "unlocked"
    seen = visible(record)
    due = datetime.combine(record.due, time(), zone) if record.due else None
    return Study(
        attempts=record.attempts,
        mastery=mastery(record),
        solved=record.solved,
        latest_attempt=record.latest_attempt and record.latest_attempt.astimezone(UTC),
        due=due.astimezone(UTC) if due else None,
        recall_open=record.recall is not None,
        self_reported=record.self_reported,
        why=explain(record),
        editorial=editorial if seen.shows("editorial") else "locked",
        round_started=record.round.started.astimezone(UTC) if record.round else None,
        recall_chance=recall_chance(record, school.clock()),
        visible=seen,
        session_started=record.session.started.astimezone(UTC) if record.session else None,
        interview=record.posed.interview if record.posed else None,
    )
