"""Merges what was typed and never submitted: notes, drafts, snapshots and cases.

Each merge gives how many were added or changed, and adds to `remarks` where the records differ.
"""

from collections import Counter

from judge.catalog import Catalog
from judge.practice.inputs import MAX_CASES
from judge.practice.transfer.document import KeptNote
from judge.practice.transfer.note_merging import merge_note
from judge.practice.transfer.pacing import Writer
from judge.practice.transfer.rows import CheckedRecord
from judge.practice.views import TypedCode
from judge.practice.workspace.drafts import MAX_CASES_BYTES
from judge.practice.workspace.notes import MAX_NOTE_BYTES
from judge.practice.workspace.snapshots import fit, is_untouched
from judge.refusals import Conflict
from judge.store import Connection, drafts, new_id, notes, snapshots, transfer
from judge.store.snapshots import SnapshotRow


def plan(db: Connection, learner: str, record: CheckedRecord) -> int:
    """The size in bytes of what is not here yet. Raises Conflict."""
    size = 0
    for index, note in enumerate(record.notes):
        if _fuller_note(db, learner, note):
            size += record.notes.size(index)
    for index, draft in enumerate(record.drafts):
        here = drafts.get(db, drafts.Slot(learner, draft.problem, draft.language, draft.recall))
        if not here or here[0] != draft.source:
            size += record.drafts.size(index)
    for index, snapshot in enumerate(record.snapshots):
        if not transfer.has_snapshot(db, learner, snapshot.id):
            size += record.snapshots.size(index)
    for index, kept in enumerate(record.cases):
        if set(kept.cases) - set(drafts.get_cases(db, learner, kept.problem)):
            size += record.cases.size(index)
    return size


def merge_notes(writer: Writer, learner: str, record: CheckedRecord, remarks: list[str]) -> int:
    changed = 0
    for note in record.notes:
        db = writer.step()
        if fuller := _fuller_note(db, learner, note):
            notes.save(db, learner, note.problem, *fuller)
            changed += 1
            if fuller[0] != note.text:
                remarks.append(
                    f"{note.problem}: the notes differed, so yours now holds both texts."
                )
    return changed


def _fuller_note(db: Connection, learner: str, note: KeptNote) -> tuple[str, int] | None:
    """Its new text and revision, if the file's note adds anything."""
    here, revision = notes.get(db, learner, note.problem) or ("", 0)
    text = merge_note(here, note.text)
    if text == here:
        return None
    if len(text.encode("utf-8", "surrogatepass")) > MAX_NOTE_BYTES:
        raise Conflict(
            f"Your note on {note.problem} and the file's are together over the limit of "
            f"{MAX_NOTE_BYTES // 1024} KiB. Shorten yours and try again. Nothing was imported."
        )
    # The revision moves on, so that a tab with the old text cannot save over this one.
    return text, revision + 1


def merge_code(
    writer: Writer, learner: str, record: CheckedRecord, catalog: Catalog, remarks: list[str]
) -> tuple[int, int]:
    """Drafts and snapshots. A draft of the file's that loses to one here becomes a snapshot."""
    taken, kept = 0, _Snapshots()
    for draft in record.drafts:
        db, slug, language, source = writer.step(), draft.problem, draft.language, draft.source
        slot, problem = drafts.Slot(learner, slug, language, draft.recall), catalog.get(slug)
        here = drafts.get(db, slot)
        if here and (here[0] == source or is_untouched(problem, TypedCode(language, source))):
            continue
        if here is None or is_untouched(problem, TypedCode(language, here[0])):
            drafts.save(db, slot, source, draft.saved)
            kept.new_drafts.add(hash((slug, language, source)))
            taken += 1
        else:
            at = draft.saved or record.exported
            row = SnapshotRow(learner, new_id(), slug, language, draft.recall, at, source)
            where = ", and the file's is under Attempts" if kept.offer(db, row) else ""
            remarks.append(f"{slug}: the {language} drafts differ; yours stays{where}.")
    order = []
    for index, each in enumerate(record.snapshots):
        order.append((each.at, each.id, index))
        writer.commit_if_due()
    for _, _, index in sorted(order, reverse=True):
        kept.offer(writer.step(), SnapshotRow(learner, **dict(record.snapshots[index])))
    for slug, count in kept.left_out.items():
        remarks.append(f"{slug}: no room for {count} of the file's versions of unsubmitted code.")
    return taken, kept.added


class _Snapshots:
    def __init__(self) -> None:
        self.added = 0
        self.left_out: Counter[str] = Counter()
        # Hashes of the drafts that this import brought, whose snapshots travel with them.
        self.new_drafts: set[int] = set()

    def offer(self, db: Connection, row: SnapshotRow) -> bool:
        """False if it found no room: none of the learner's own makes way."""
        here = snapshots.newest(db, row.learner, row.problem)
        known = (
            transfer.has_snapshot(db, row.learner, row.id)
            or any((each.language, each.source) == (row.language, row.source) for each in here)
            or (
                hash((row.problem, row.language, row.source)) not in self.new_drafts
                and transfer.is_in_editor(db, row)
            )
        )
        if known:
            return True
        if not fit([*here, row]):
            self.left_out[row.problem] += 1
            return False
        snapshots.add(db, row)
        self.added += 1
        return True


def merge_cases(writer: Writer, learner: str, record: CheckedRecord, remarks: list[str]) -> int:
    added = 0
    for kept in record.cases:
        db = writer.step()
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
