"""The submissions that this process has undertaken to judge.

A submission is stored with a token and a lease, and only that token can store its verdict. A
keeper thread renews this process's leases and takes over those that have lapsed, so a crash
costs a second judging and never a second verdict. Each renewal also stores the progress, for any
other process to show.
"""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from functools import partial
from math import inf
from typing import Any

from judge.dispatch import Dispatcher, DispatcherClosed, Job, Ticket, kinds
from judge.grading.results import Result, Verdict
from judge.practice import history, tallies
from judge.practice.zones import zone_of
from judge.store import Connection, Store, StoreError, new_id, submissions
from judge.store.submissions import SubmissionRow
from judge.study import Event, EventKind

log = logging.getLogger(__name__)

LEASE_SECONDS = 10.0
TICK_SECONDS = 0.5


@dataclass
class Entry:
    row: SubmissionRow
    ticket: Ticket[Result] | None = None
    # Set when the entry is no longer pending. `row` has a result by then, unless the submission was
    # cancelled or taken over.
    closed: threading.Event = field(default_factory=threading.Event)
    # A verdict that the disk refused, and why. The keeper tries it again.
    unsaved: tuple[Result, str] | None = None

    @property
    def progress(self) -> dict[str, Any] | None:
        """None while it is queued."""
        if not (self.ticket and self.ticket.progress()):
            return None
        watch = self.ticket.watch
        return {"passed": watch.passed, "total": watch.total, "slow": watch.slow}


class PendingSubmissions:
    """With `accounts`, each submission counts against its learner's share of the judging.
    Without `takes_over`, what other processes left unfinished is left alone.
    """

    def __init__(
        self,
        store: Store,
        dispatcher: Dispatcher,
        zone: tzinfo,
        accounts: bool,
        tick_seconds: float = TICK_SECONDS,
        takes_over: bool = True,
    ) -> None:
        self._store, self._dispatcher, self._zone = store, dispatcher, zone
        self._accounts, self._tick_seconds = accounts, tick_seconds
        self._takes_over = takes_over
        self._entries: dict[tuple[str, str], Entry] = {}
        self._lock = threading.Lock()
        self.stopping = threading.Event()
        # SQLite's leases are not waited out at start-up. If their holder is in fact alive, it
        # finds its tokens gone and stops: some work is repeated, and none is counted twice.
        with suppress(StoreError):
            self._take_over(time.time() if store.shared else inf)
        self._keeper = threading.Thread(target=self._keep, name="leases", daemon=True)
        self._keeper.start()

    def find(self, learner: str, submission_id: str) -> Entry | None:
        return self._entries.get((learner, submission_id))

    @contextmanager
    def writing(self, learner: str) -> Iterator[tuple[Connection, list[Entry]]]:
        """A transaction, and a list of the entries to withdraw if it is not committed."""
        entries: list[Entry] = []
        try:
            with self._store.write(learner) as db:
                yield db, entries
        except BaseException:
            for entry in entries:
                self.withdraw(entry)
            raise

    def add(self, db: Connection, row: SubmissionRow) -> Entry:
        """Judging starts at once and overlaps the commit; its verdict queues behind that."""
        row = replace(row, token=new_id(), lease=time.time() + LEASE_SECONDS)
        submissions.add(db, row)
        return self._dispatch(row, force=False)

    def withdraw(self, entry: Entry) -> None:
        if entry.ticket:
            entry.ticket.cancel()
        self._remove(entry)

    def withdraw_all(self, learner: str) -> None:
        """For an erased learner. What another process holds runs on, and its verdict is dropped."""
        for entry in self._snapshot():
            if entry.row.learner == learner:
                self.withdraw(entry)

    def close(self) -> None:
        """Stops judging, and leaves what is unfinished for the next process to take at once."""
        self.stopping.set()
        self._keeper.join()
        self._dispatcher.close()
        entries = self._snapshot()
        if entries:
            with suppress(StoreError), self._store.write() as db:
                for entry in entries:
                    submissions.set_lease(db, entry.row, 0)
        for entry in entries:
            self._remove(entry)

    def _dispatch(self, row: SubmissionRow, force: bool) -> Entry:
        entry = Entry(row)
        with self._lock:
            self._entries[row.learner, row.id] = entry
        owner = row.learner if self._accounts else None
        job = Job(row.problem, row.language, row.source, owner)
        done = partial(self._finish, entry)
        try:
            entry.ticket = self._dispatcher.start(kinds.SUBMIT, job, None, done, force=force)
        except BaseException:
            self._remove(entry)
            raise
        return entry

    def _finish(self, entry: Entry, result: Result) -> None:
        row, fields = entry.row, kinds.SUBMIT.answer.dump_python(result)
        try:
            with self._store.write(row.learner) as db:
                ours = submissions.finish(db, row, fields, cancelled=False)
                if ours and result.verdict is not Verdict.JUDGE_ERROR:
                    kind = (
                        EventKind.ACCEPTED
                        if result.verdict is Verdict.ACCEPTED
                        else EventKind.FAILED
                    )
                    zone = zone_of(db, row.learner, self._zone)
                    attempt = Event(row.id, history.local(row.created, zone), kind)
                    history.append(db, row.learner, row.problem, attempt)
                    diagnosis = result.failure.diagnosis if result.failure else None
                    tallies.count(db, row.learner, row.problem, attempt, diagnosis)
        except Exception as error:
            if entry.unsaved is None:
                log.error("Cannot store a verdict: %s", error)
            # The cause names folders, hosts and users, which are not a class's to know.
            entry.unsaved = result, "The server's log says why." if self._accounts else str(error)
            return
        if ours:
            entry.row = replace(row, result=fields, token=None, lease=None, progress=None)
        self._remove(entry)

    def _remove(self, entry: Entry) -> None:
        key = entry.row.learner, entry.row.id
        with self._lock:
            if self._entries.get(key) is entry:
                del self._entries[key]
        entry.closed.set()

    def _snapshot(self) -> list[Entry]:
        with self._lock:
            return list(self._entries.values())

    def _keep(self) -> None:
        while not self.stopping.wait(self._tick_seconds):
            try:
                self._renew()
                self._take_over(time.time())
            except (StoreError, DispatcherClosed):
                continue  # Learners are told by their own requests; the next tick tries again.
            except Exception:
                log.exception("Cannot look after unfinished submissions")

    def _renew(self) -> None:
        for entry in self._snapshot():
            if entry.unsaved:
                self._finish(entry, entry.unsaved[0])
        if entries := self._snapshot():
            lease = time.time() + LEASE_SECONDS
            with self._store.write() as db:
                lost = [
                    entry
                    for entry in entries
                    if not submissions.set_lease(db, entry.row, lease, entry.progress)
                ]
            for entry in lost:
                self.withdraw(entry)

    def _take_over(self, now: float) -> None:
        if not self._takes_over:
            return
        held = {entry.row.token for entry in self._snapshot() if entry.row.token}
        with self._store.read() as db:
            lapsed = submissions.lapsed(db, now, held)
        if lapsed:
            lease = time.time() + LEASE_SECONDS
            with self._store.write() as db:
                taken = [submissions.take_over(db, row, lease) for row in lapsed]
            for row in filter(None, taken):
                log.info("Took over the unfinished submission %s", row.id)
                self._dispatch(row, force=True)
