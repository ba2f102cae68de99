"""Adds a record file to what is stored, in one transaction that removes nothing."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass

from judge.dispatch import fault
from judge.practice import history, tallies
from judge.practice.drafts import MAX_CASES_BYTES
from judge.practice.errors import Conflict
from judge.practice.inputs import MAX_CASES
from judge.practice.notes import MAX_NOTE_BYTES
from judge.practice.school import refusals
from judge.practice.transfer.document import KeptEvent, KeptSubmission, RecordFile
from judge.practice.transfer.reading import attempt_kind
from judge.store import Connection, Store, drafts, notes, transfer
from judge.store.history import EventRow, RecordRow, list_events, save_record
from judge.store.submissions import SubmissionRow
from judge.study import Record, apply

NOTE_DIVIDER = "\n\n---\n\n*Imported:*\n\n"
_UNJUDGED = fault("This submission had no verdict yet when it was exported. It is not an attempt.")


@dataclass(frozen=True)
class Imported:
    """How many of each were added or changed. `remarks` tells where the two records differed."""

    submissions: int
    events: int
    notes: int
    drafts: int
    cases: int
    summary: str
    remarks: tuple[str, ...]


def merge(store: Store, learner: str, record: RecordFile) -> Imported:
    remarks: list[str] = []
    rows = [_submission_row(learner, each) for each in record.submissions]
    with refusals(), store.write(learner) as db:
        submissions, events = _merge_history(db, learner, record, rows)
        counts = {
            "submission": submissions,
            "study event": events,
            "note": _merge_notes(db, learner, record, remarks),
            "draft": _merge_drafts(db, learner, record, remarks),
            "case": _merge_cases(db, learner, record, remarks),
        }
    parts = [f"{n:,} {noun}{'s' if n > 1 else ''}" for noun, n in counts.items() if n]
    summary = f"Imported {', '.join(parts)}." if parts else "Nothing new to import."
    *_, kept_notes, kept_drafts, cases = counts.values()
    return Imported(submissions, events, kept_notes, kept_drafts, cases, summary, tuple(remarks))


def _submission_row(learner: str, kept: KeptSubmission) -> SubmissionRow:
    # Every imported submission is finished, so that importing never runs code.
    return SubmissionRow(
        *(learner, kept.id, kept.problem, kept.language, kept.source, kept.created),
        cancelled=kept.cancelled,
        result=kept.result.model_dump() if kept.result else asdict(_UNJUDGED),
    )


def _merge_history(
    db: Connection, learner: str, record: RecordFile, rows: list[SubmissionRow]
) -> tuple[int, int]:
    stored, happened = transfer.submission_places(db, learner), transfer.event_places(db, learner)
    # Whoever is judging these will write their verdicts and events.
    judging = transfer.unfinished(db, learner)
    new, judged = [], []
    for kept, row in zip(record.submissions, rows, strict=True):
        if row.id not in stored:
            if row.id in happened:
                raise _clash(row.id)
            new.append(row)
        elif stored[row.id] != (row.problem, row.created):
            raise _clash(row.id)
        elif attempt_kind(kept) and row.id not in happened and row.id not in judging:
            judged.append(row)
    transfer.add_submissions(db, new)
    for row in judged:
        transfer.set_result(db, row)

    submitted = {row.id for row in rows}
    fresh: dict[str, list[KeptEvent]] = defaultdict(list)
    for event in record.events:
        if event.id in stored and event.id not in submitted:
            raise _clash(event.id)
        if event.id in happened:
            if happened[event.id] != (event.problem, event.at):
                raise _clash(event.id)
        elif event.id not in judging:
            fresh[event.problem].append(event)
    for slug, events in fresh.items():
        _replay(db, learner, slug, events)
    if new or fresh:
        tallies.rebuild(db, learner)
    return len(new) + len(judged), sum(map(len, fresh.values()))


def _replay(db: Connection, learner: str, slug: str, fresh: Iterable[KeptEvent]) -> None:
    rows = list_events(db, learner, slug)
    for kept in fresh:
        detail = {name: value for name in history.DETAIL if (value := getattr(kept, name))}
        rows.append(EventRow(kept.id, kept.at, kept.kind.value, detail))
    rows.sort(key=lambda row: (row.at, row.id))
    record, steps = Record(), []
    for row in rows:
        record = apply(record, history.event_of(row))
        steps.append((row, history.encode(record)))
    transfer.replace_events(db, learner, slug, steps)
    last, state = steps[-1]
    save_record(db, learner, slug, RecordRow(last.at, last.id, state))


def _clash(which: str) -> Conflict:
    return Conflict(
        f"The file gives the id {which} to something other than what has it here. "
        "Nothing was imported. Export it again."
    )


def _merge_notes(db: Connection, learner: str, record: RecordFile, remarks: list[str]) -> int:
    stored = {row.problem: (row.text, row.revision) for row in transfer.notes(db, learner)}
    changed = 0
    for note in record.notes:
        here, revision = stored.get(note.problem, ("", 0))
        text = _both(here, note.text)
        if text == here:
            continue
        if len(text.encode("utf-8", "surrogatepass")) > MAX_NOTE_BYTES:
            raise Conflict(
                f"Your note on {note.problem} and the file's are together over the limit of "
                f"{MAX_NOTE_BYTES // 1024} KiB. Shorten yours and try again. Nothing was imported."
            )
        # The revision moves on, so that a tab with the old text cannot save over this one.
        notes.save(db, learner, note.problem, text, revision + 1)
        changed += 1
        if text != note.text:
            remarks.append(f"{note.problem}: the notes differed, so yours now holds both texts.")
    return changed


def _both(here: str, theirs: str) -> str:
    known = _comparable(here)
    if not theirs.strip() or _comparable(theirs) in known:
        return here
    if not here.strip() or theirs.startswith(here):
        return theirs
    # Part by part, so that a note carried to and fro between two machines stops growing.
    missing = [part for part in theirs.split(NOTE_DIVIDER) if _comparable(part) not in known]
    return NOTE_DIVIDER.join([here, *missing])


def _comparable(text: str) -> str:
    """Without the differences that no reader can see."""
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\xa0", " ")


def _merge_drafts(db: Connection, learner: str, record: RecordFile, remarks: list[str]) -> int:
    added = 0
    for draft in record.drafts:
        slot = drafts.Slot(learner, draft.problem, draft.language, draft.recall)
        here = drafts.get(db, slot)
        if here is None:
            drafts.save(db, slot, draft.source)
            added += 1
        elif here[0] != draft.source:
            remarks.append(f"{draft.problem}: the {draft.language} drafts differ; yours stays.")
    return added


def _merge_cases(db: Connection, learner: str, record: RecordFile, remarks: list[str]) -> int:
    added = 0
    for kept in record.cases:
        here = drafts.get_cases(db, learner, kept.problem)
        missing = [case for case in kept.cases if case not in here]
        cases = (here + missing)[: max(MAX_CASES, len(here))]
        while len(cases) > len(here) and len("".join(cases).encode()) > MAX_CASES_BYTES:
            cases.pop()
        if left_out := len(here) + len(missing) - len(cases):
            remarks.append(f"{kept.problem}: no room for {left_out} of the file's own cases.")
        if cases != here:
            drafts.save_cases(db, learner, kept.problem, cases)
            added += len(cases) - len(here)
    return added
