"""Watching the processes that a test started."""

import subprocess
import time

from tests.support.server import PATIENCE


def _parents():
    with subprocess.Popen(["ps", "-A", "-o", "pid=,ppid=,stat="], stdout=subprocess.PIPE) as ps:
        rows = [line.split() for line in ps.stdout]
    return {
        int(pid): int(parent)
        for pid, parent, state in rows
        if not state.startswith(b"Z") and int(pid) != ps.pid
    }


def children(pid):
    return {child for child, parent in _parents().items() if parent == pid}


def descendants(pid):
    parents, found, latest = _parents(), set(), {pid}
    while latest := {child for child, parent in parents.items() if parent in latest}:
        found |= latest
    return found


def alive(pids):
    return set(pids) & _parents().keys()


def eventually(condition, patience=PATIENCE):
    """Wait until `condition()` is true, and return what it last gave."""
    deadline = time.monotonic() + patience
    while not (found := condition()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return found
