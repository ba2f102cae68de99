"""Caps the requests that hold a thread while the judge works, so that pages always get one."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask, current_app

from judge.web.context import learner, school
from judge.web.limits import MAX_OWN_WAITERS, MAX_WAITERS

_KEY = "knightschool.waiters"
_lock = threading.Lock()


def install(app: Flask) -> None:
    app.extensions[_KEY] = []


@contextmanager
def permission_to_wait(wanted: bool = True) -> Iterator[bool]:
    """Yields whether this request may wait. A refusal comes at once."""
    waiters: list[str] = current_app.extensions[_KEY]
    who = learner()
    own_limit = MAX_OWN_WAITERS if school().settings.accounts else MAX_WAITERS
    with _lock:
        granted = wanted and len(waiters) < MAX_WAITERS and waiters.count(who) < own_limit
        if granted:
            waiters.append(who)
    try:
        yield granted
    finally:
        if granted:
            with _lock:
                waiters.remove(who)
