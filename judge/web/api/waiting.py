"""Caps the requests that hold a thread while the judge works, so that pages always get one."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import BoundedSemaphore

from flask import Flask, current_app

from judge.web.limits import MAX_WAITERS

_KEY = "knightschool.waiters"


def install(app: Flask) -> None:
    app.extensions[_KEY] = BoundedSemaphore(MAX_WAITERS)


@contextmanager
def seat(wanted: bool = True) -> Iterator[bool]:
    """Yields whether this request may wait. It never waits for the seat itself."""
    seats: BoundedSemaphore = current_app.extensions[_KEY]
    seated = wanted and seats.acquire(blocking=False)
    try:
        yield seated
    finally:
        if seated:
            seats.release()
