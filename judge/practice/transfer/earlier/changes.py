"""What the findings would add to a record, and adding it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from judge.dispatch import kinds
from judge.grading.results import Result, Verdict
from judge.practice import history, tallies
from judge.practice.learning.study import act
from judge.practice.school import School
from judge.practice.tracking.tracked import Known
from judge.practice.transfer.earlier.findings import Finding, Findings, Solution
from judge.practice.transfer.note_merging import merge_note
from judge.practice.transfer.pacing import Pace, Writer
from judge.practice.workspace.notes import MAX_NOTE_BYTES
from judge.practice.zones import zone_of
from judge.refusals import Conflict
from judge.store import Connection, new_id, notes, submissions, tracked, transfer
from judge.store.submissions import SubmissionRow
from judge.store.tracked import TrackedRow
from judge.study import Event, EventKind, Record, visible


@dataclass(frozen=True)
class Change:
    """What is new about one problem. `note` is the whole note, with the imported text in it."""

    slug: str
    finding: Finding
    tracked: TrackedRow | None
    solutions: list[Solution]
    note: str | None
    attempts: int
    latest: datetime | None
    marks: bool

    @property
    def reports(self) -> bool:
        return bool(self.attempts or self.latest)


def compare(db: Connection, learner: str, findings: Findings, pace: Pace) -> list[Change]:
    """Raises Conflict if the findings cannot join this record as it stands."""
    records, written = history.load_all(db, learner), notes.texts(db, learner)
    known, changes = Known(db, learner), []
    for finding in pace.through(findings.problems):
        slug, row = finding.slug, finding.tracked
        if row and (old := known.same_as(row)):
            slug = old.problem
            fuller = replace(old, link=old.link or row.link, number=old.number or row.number)
            row = None if fuller == old else fuller
        if row:
            known.add(row, " Nothing was imported.")
        record = records.get(slug, Record())
        _check_nothing_is_hidden(record, finding)
        attempts = max(finding.attempts, len(finding.dates))
        latest = max(finding.dates, default=None)
        is_later = latest and (not record.latest_attempt or latest > record.latest_attempt)
        changes.append(
            Change(
                *(slug, finding, row, _new_solutions(db, learner, finding)),
                note=_fuller_note(written.get(slug, ""), finding),
                attempts=attempts if attempts > record.attempts else 0,
                latest=latest if is_later else None,
                marks=finding.solved and not record.solved,
            )
        )
    return changes


def store(
    school: School, writer: Writer, learner: str, change: Change, results: Mapping[Solution, Result]
) -> None:
    """Events are dated now: one put in the past would change how later rounds were rated."""
    slug = change.slug

    def step() -> Connection:
        db = writer.step()
        _check_nothing_is_hidden(history.load(db, learner, slug), change.finding)
        return db

    for solution in change.solutions:
        _store_attempt(school, step(), learner, slug, solution, results[solution])
    if not (change.tracked or change.note or change.reports or change.marks):
        return
    db = step()
    if change.tracked:
        tracked.save(db, learner, change.tracked)
    if change.note is not None:
        # The learner may have typed in it since it was compared.
        text, revision = notes.get(db, learner, slug) or ("", 0)
        notes.save(db, learner, slug, _fuller_note(text, change.finding) or text, revision + 1)
    if change.reports:
        attempted = change.latest.isoformat() if change.latest else None
        told = {"attempts": change.attempts, "attempted": attempted, "imported": True}
        act(school, db, learner, slug, EventKind.REPORTED, **told)
    if change.marks:
        act(school, db, learner, slug, EventKind.MARKED, imported=True)


def _check_nothing_is_hidden(record: Record, finding: Finding) -> None:
    if session := visible(record).session:
        raise Conflict(
            f"A {session} is in progress on {finding.title}, and the import would show what "
            "it hides. Finish it first. Nothing was imported."
        )


def _store_attempt(
    school: School, db: Connection, learner: str, slug: str, solution: Solution, result: Result
) -> None:
    at = history.next_moment(db, learner, slug, school.clock())
    told = replace(result, notes=(*result.notes, f"Imported from {solution.path}."))
    row = SubmissionRow(learner, new_id(), slug, solution.language, solution.source, at)
    submissions.add(db, replace(row, result=kinds.SUBMIT.answer.dump_python(told)))
    kind = EventKind.ACCEPTED if result.verdict is Verdict.ACCEPTED else EventKind.FAILED
    zone = zone_of(db, learner, school.zone)
    attempt = Event(row.id, history.local(at, zone), kind, imported=True)
    history.append(db, learner, slug, attempt)
    tallies.count(db, learner, slug, attempt, result.failure.diagnosis if result.failure else None)


def _new_solutions(db: Connection, learner: str, finding: Finding) -> list[Solution]:
    if not finding.solutions:
        return []
    known = transfer.attempted_code(db, learner, finding.slug)
    distinct = {(each.language, each.source): each for each in reversed(finding.solutions)}
    return [each for code, each in reversed(distinct.items()) if code not in known]


def _fuller_note(here: str, finding: Finding) -> str | None:
    theirs = "\n\n".join(each for each in finding.notes if each not in here)
    if not theirs or (text := merge_note(here, theirs)) == here:
        return None
    if len(text.encode("utf-8", "surrogatepass")) > MAX_NOTE_BYTES:
        raise Conflict(
            f"Your note on {finding.title} and the imported one are together over the limit of "
            f"{MAX_NOTE_BYTES // 1024} KiB. Shorten one and try again. Nothing was imported."
        )
    return text
