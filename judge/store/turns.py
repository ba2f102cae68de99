"""Writers wait for their turn here, and only a few wait for one that is stuck."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from judge.store.errors import StoreError

# Each waiting writer holds a thread of the server's, which a page could have had.
LONG_WAITERS = 4


class Turns:
    """A turn counts as stuck after a fifth of `wait_seconds`."""

    def __init__(self, wait_seconds: float, busy: Callable[[], StoreError]) -> None:
        self.lock = threading.Lock()
        self._wait_seconds, self._busy = wait_seconds, busy
        self._seats = threading.Semaphore(LONG_WAITERS)
        self._stuck_at = math.inf

    @contextmanager
    def take(self) -> Iterator[None]:
        self._wait()
        try:
            self._stuck_at = time.monotonic() + self._wait_seconds / 5
            yield
        finally:
            self._stuck_at = math.inf
            self.lock.release()

    def _wait(self) -> None:
        deadline = time.monotonic() + self._wait_seconds
        while (left := min(self._stuck_at, deadline) - time.monotonic()) > 0:
            if self.lock.acquire(timeout=min(left, self._wait_seconds / 5)):
                return
        if not self._seats.acquire(blocking=False):
            raise self._busy()
        try:
            if not self.lock.acquire(timeout=max(0, deadline - time.monotonic())):
                raise self._busy()
        finally:
            self._seats.release()
