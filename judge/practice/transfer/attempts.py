"""Merges the submissions and study events of a record file, a few at a time."""

from collections import defaultdict
from datetime import UTC, datetime

from judge.dispatch import fault, kinds
from judge.practice import history
from judge.practice.transfer.document import KeptEvent, KeptSubmission
from judge.practice.transfer.pacing import Writer
from judge.practice.transfer.rows import CheckedRecord
from judge.refusals import Conflict
from judge.store import Connection, tallies, tracked, transfer
from judge.store.history import EventRow, RecordRow, save_record, set_state, state_before
from judge.store.submissions import SubmissionRow
from judge.store.tallies import DayRow, MistakeRow
from judge.study import Event, EventKind, Record, apply

_UNJUDGED = fault("This submission had no verdict yet when it was exported. It is not an attempt.")
_SHARED_BATCH, _BATCH, _LOOKED_UP = 16, 400, 100
_BATCH_BYTES = 256 * 1024
# An event's time and id, and its place in the file.
_Place = tuple[datetime, str, int]


class Attempts:
    def __init__(self, learner: str, record: CheckedRecord) -> None:
        self._learner, self._record = learner, record
        self._batch = _SHARED_BATCH if record.pace.shared else _BATCH
        self._missing: dict[str, list[_Place]] = defaultdict(list)
        self._without_event: list[int] = []
        # By interview, the earliest missing start and end of each of its problems.
        self._bounds: dict[str, dict[tuple[str, EventKind], _Place]] = defaultdict(dict)
        self.submissions = self.events = 0

    def plan(self, db: Connection) -> int:
        """Finds what is not here yet, and gives its size in bytes. Raises Conflict."""
        record, learner, size = self._record, self._learner, 0
        # A tracked problem's events take the real problem's slug on the machine that installs it.
        movable = {*tracked.of(db, learner), *(each.problem for each in record.tracked)}
        has_event = bytearray(len(record.submissions))
        for first in range(0, len(record.events), _LOOKED_UP):
            batch = range(first, min(first + _LOOKED_UP, len(record.events)))
            events = {index: record.events[index] for index in batch}
            stored, happened = self._places(db, [event.id for event in events.values()])
            for index, event in events.items():
                submission, missing = record.submitted.get(event.id), self._missing[event.problem]
                if event.id in stored:
                    if submission is None or stored[event.id] != (event.problem, event.at):
                        raise _clash(event.id)
                elif submission is not None:
                    if event.id in happened:
                        raise _clash(event.id)
                    size += record.submissions.size(submission)
                if submission is not None:
                    has_event[submission] = True
                if event.id in happened:
                    slug, at = happened[event.id]
                    moved = slug != event.problem and not movable & {slug, event.problem}
                    if at != event.at or moved:
                        raise _clash(event.id)
                else:
                    missing.append(place := (event.at.astimezone(UTC), event.id, index))
                    if event.interview:
                        bounds, which = self._bounds[event.interview], (event.problem, event.kind)
                        bounds[which] = min(place, bounds.get(which, place))
                    size += record.events.size(index)
        for index in (index for index, found in enumerate(has_event) if not found):
            kept = record.submissions[index]
            stored, happened = self._places(db, [kept.id])
            if not (stored or happened):
                self._without_event.append(index)
                size += record.submissions.size(index)
            elif stored.get(kept.id) != (kept.problem, kept.created):
                raise _clash(kept.id)
        return size

    def add_bounds(self, db: Connection, interview: str) -> None:
        """Stores an interview's starts and ends. They change no record until `merge`."""
        learner = self._learner
        for (slug, _), (*_, index) in self._bounds.pop(interview, {}).items():
            for row in self._admit(db, [self._record.events[index]]):
                history.set_here_apart(db, learner, slug, row)
                state = state_before(db, learner, slug, row) or history.encode(Record())
                transfer.add_events(db, learner, slug, [(row, state)])
                self.events += 1

    def merge(self, writer: Writer) -> None:
        for index in self._without_event:
            db, kept = writer.step(), self._record.submissions[index]
            if not transfer.submission_places(db, self._learner, [kept.id]):
                self._add_submissions(db, [kept])
        for slug, missing in self._missing.items():
            missing.sort(reverse=True)
            self._replay(writer, slug, missing)

    def _replay(self, writer: Writer, slug: str, missing: list[_Place]) -> None:
        """Walks the problem's whole history, which also mends what an import left unfinished.

        The problem's record changes only in the last step.
        """
        learner, last, any_from_file = self._learner, None, False
        while True:
            db = writer.step()
            stored = transfer.events_from(db, learner, slug, last, self._batch + 1)
            horizon = (stored[-1][0].at, stored[-1][0].id) if len(stored) > self._batch else None
            # Read again in each step, since a late verdict may have changed it.
            state = stored.pop(0)[1] if stored and last and stored[0][0].id == last.id else None
            if last and not state:
                last = None  # The events were moved to another problem meanwhile.
                continue
            taken = self._take(missing, horizon)
            if missing and (horizon is None or missing[-1][:2] < horizon):
                horizon = missing[-1][:2]
                stored = [each for each in stored if (each[0].at, each[0].id) < horizon]
            rows = [*stored, *((row, None) for row in self._admit(db, taken))]
            record, added = history.decode(state) if state else Record(), []
            for last, before in sorted(rows, key=lambda each: (each[0].at, each[0].id)):
                event = history.event_of(last)
                record, any_from_file = apply(record, event), any_from_file or event.from_file
                state = history.encode(record)
                if before is None:
                    added.append((last, state))
                elif before != state:
                    set_state(db, learner, last.id, state)
            if added:
                history.set_here_apart(db, learner, slug, added[0][0])
            transfer.add_events(db, learner, slug, added)
            self.events += len(added)
            if horizon is None:
                if last and state:
                    save_record(db, learner, slug, RecordRow(last.at, last.id, state))
                if any_from_file:
                    history.fold_here(db, learner, slug)
                return

    def _take(self, missing: list[_Place], horizon: tuple[datetime, str] | None) -> list[KeptEvent]:
        taken: list[KeptEvent] = []
        size = 0
        while missing and len(taken) < self._batch and size < _BATCH_BYTES:
            if horizon and missing[-1][:2] > horizon:
                break
            taken.append(event := self._record.events[missing.pop()[2]])
            if (index := self._record.submitted.get(event.id)) is not None:
                size += self._record.submissions.size(index)
        return taken

    def _admit(self, db: Connection, events: list[KeptEvent]) -> list[EventRow]:
        """Those that are still missing, once their submissions are stored and counted."""
        if not events:
            return []
        record, learner = self._record, self._learner
        stored, happened = self._places(db, [event.id for event in events])
        # Whoever is judging these will write their verdicts and events.
        judging = transfer.unfinished(db, learner) if stored else set()
        events = [each for each in events if each.id not in happened and each.id not in judging]
        attempts = [each for each in events if each.id in record.submitted]
        sent = [record.submissions[record.submitted[each.id]] for each in attempts]
        self._add_submissions(db, sent, frozenset(stored))
        days = [
            DayRow(each.at.date(), 1, int(each.kind is EventKind.ACCEPTED))
            for each in attempts
            if not each.imported
        ]
        tallies.add_days(db, learner, days)
        fields = ({name: value for name, value in each if name != "problem"} for each in events)
        return [history.row_of(Event(**each, from_file=True)) for each in fields]

    def _add_submissions(
        self, db: Connection, sent: list[KeptSubmission], unjudged: frozenset[str] = frozenset()
    ) -> None:
        """Those in `unjudged` are here already, and only gain their verdicts."""
        rows = [_submission_row(self._learner, each) for each in sent]
        transfer.add_submissions(db, [row for row in rows if row.id not in unjudged])
        for row in rows:
            if row.id in unjudged:
                transfer.set_result(db, row)
        mistakes = [
            MistakeRow(each.problem, each.result.failure.diagnosis, 1, each.created)
            for each in sent
            if each.result and each.result.failure and each.result.failure.diagnosis
        ]
        tallies.add_mistakes(db, self._learner, mistakes, here=False)
        self.submissions += len(rows)

    def _places(self, db: Connection, ids: list[str]) -> tuple[transfer.Places, transfer.Places]:
        stored = transfer.submission_places(db, self._learner, ids)
        return stored, transfer.event_places(db, self._learner, ids)


def _submission_row(learner: str, kept: KeptSubmission) -> SubmissionRow:
    # Every imported submission is finished, so that importing never runs code.
    return SubmissionRow(
        *(learner, kept.id, kept.problem, kept.language, kept.source, kept.created),
        cancelled=kept.cancelled,
        result=kept.result.model_dump()
        if kept.result
        else kinds.SUBMIT.answer.dump_python(_UNJUDGED),
    )


def _clash(which: str) -> Conflict:
    return Conflict(
        f"The file gives the id {which} to something other than what has it here. "
        "Nothing was imported. Export it again."
    )
