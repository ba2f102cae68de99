"""Notices that a language has gone unused, so that its waiting processes can be let go."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

IDLE_SECONDS = 300.0


class Idleness:
    """Five times in `seconds`, calls `rest` for each idle language, and then `tidy`."""

    def __init__(
        self, seconds: float, rest: Callable[[str], None], tidy: Callable[[], None]
    ) -> None:
        self._seconds, self._rest, self._tidy = seconds, rest, tidy
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._users: Counter[str] = Counter()
        self._last_used: dict[str, float] = {}
        self._thread = threading.Thread(target=self._watch, name="idleness", daemon=True)
        self._thread.start()

    @contextmanager
    def using(self, language: str) -> Iterator[None]:
        with self._lock:
            self._users[language] += 1
        try:
            yield
        finally:
            with self._lock:
                self._users[language] -= 1
                self._last_used[language] = time.monotonic()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _watch(self) -> None:
        self._tidy()
        while not self._closed.wait(self._seconds / 5):
            # Held throughout, so that no job starts on a runtime that is being put to rest.
            with self._lock:
                for language, used in self._last_used.items():
                    if not self._users[language] and time.monotonic() - used >= self._seconds:
                        self._rest(language)
            self._tidy()
