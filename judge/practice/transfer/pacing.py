"""Lets a long import share its process, and SQLite's one writer, with everyone else."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from judge.refusals import PracticeError, Unavailable, refusals
from judge.store import Connection, Store

# Python runs one thread at a time, and a busy one makes every other wait at each system call.
_WORK_SECONDS = 0.001
_TRANSACTION_SECONDS = 0.004
# Long enough for an ordinary record to arrive in one piece.
_FIRST_TRANSACTION_SECONDS = 0.05
_LONGEST_REST_SECONDS = 0.1
_PARTLY = "Part of it was imported. Import it again to add the rest."
# In one process. Each holds a thread and its files, and works for half of the time.
_MOST_IMPORTS = 2
_importing: set[str] = set()
_importing_lock = threading.Lock()

T = TypeVar("T")


@contextmanager
def turn(learner: str, admitted: bool = False) -> Iterator[None]:
    """One that was `admitted` to an earlier turn has work to lose, so others cannot stop it."""
    with _importing_lock:
        if learner in _importing:
            raise Unavailable("An import of yours is still under way. Try again once it ends.")
        if len(_importing) >= _MOST_IMPORTS and not admitted:
            raise Unavailable("Other imports are under way. Try again in a minute.")
        _importing.add(learner)
    try:
        yield
    finally:
        _importing.remove(learner)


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

    def through(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            self.breathe()
            yield item


class Writer:
    """Many short transactions at a shared pace, and otherwise a single one."""

    def __init__(self, store: Store, learner: str, pace: Pace, opened: ExitStack) -> None:
        self._store, self._learner, self.pace = store, learner, pace
        self._open = opened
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


@contextmanager
def writing(store: Store, learner: str, pace: Pace) -> Iterator[Writer]:
    """A refusal says so if earlier steps were saved."""
    opened = ExitStack()
    writer = Writer(store, learner, pace, opened)
    try:
        with refusals(), opened:
            yield writer
    except PracticeError as error:
        if writer.has_saved:
            error.args = (f"{str(error).replace(' Nothing was imported.', '')} {_PARTLY}",)
        raise
    finally:
        pace.writing = False
