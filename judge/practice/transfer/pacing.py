"""Lets a long import share its process, and SQLite's one writer, with everyone else."""

import time
from contextlib import ExitStack
from typing import Any, Self

from judge.store import Connection, Store

# Python runs one thread at a time, and a busy one makes every other wait at each system call.
_WORK_SECONDS = 0.001
_TRANSACTION_SECONDS = 0.004
# Long enough for an ordinary record to arrive in one piece.
_FIRST_TRANSACTION_SECONDS = 0.05
_LONGEST_REST_SECONDS = 0.1


class Pace:
    """Rests for as long as it has worked, if the process is `shared`."""

    def __init__(self, shared: bool = False) -> None:
        self.shared = shared
        self.writing = False
        self._rested = time.perf_counter()

    def breathe(self) -> None:
        worked = time.perf_counter() - self._rested
        if self.shared and not self.writing and worked > _WORK_SECONDS:
            time.sleep(min(worked, _LONGEST_REST_SECONDS))
            self._rested = time.perf_counter()


class Writer:
    """Many short transactions at a shared pace, and otherwise a single one."""

    def __init__(self, store: Store, learner: str, pace: Pace) -> None:
        self._store, self._learner, self.pace = store, learner, pace
        self._open = ExitStack()
        self._db: Connection | None = None
        self._ends = 0.0
        self.has_saved = False

    def step(self) -> Connection:
        """For changes that belong together. Those of earlier steps may be committed now."""
        self.commit_if_due()
        if self._db is None:
            self._db = self._open.enter_context(self._store.write(self._learner))
            seconds = _TRANSACTION_SECONDS if self.has_saved else _FIRST_TRANSACTION_SECONDS
            self._ends, self.pace.writing = time.perf_counter() + seconds, True
        return self._db

    def commit_if_due(self) -> None:
        if self._db is not None and self.pace.shared and time.perf_counter() > self._ends:
            self._db, self.pace.writing = None, False
            self._open.close()
            self.has_saved = True
        self.pace.breathe()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: Any) -> None:
        self.pace.writing = False
        self._open.__exit__(*failure)
