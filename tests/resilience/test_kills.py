"""`kill -9` at seeded moments, while several clients submit to a real server."""

import os
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from itertools import count
from random import Random

from tests.support.knight import RIGHT, SLUG, WRONG, slow
from tests.support.processes import alive, children, descendants, eventually
from tests.support.server import PATIENCE, PYTHON_ONLY, Server

PROBLEM = f"/problems/{SLUG}"
CLIENTS = 4
ROUNDS = 4
SOLUTIONS = [
    (RIGHT, "accepted"),
    (slow(0.05), "accepted"),
    (WRONG, "wrong_answer"),
    (WRONG.replace("-1", "1 // 0"), "runtime_error"),
]


class Crowd:
    """Clients that keep submitting, and repeat an unanswered request under the same key."""

    def __init__(self, server):
        self.server = server
        self.due = {}  # The verdict that each acknowledged submission deserves.
        self.told = {}  # The submissions as they were when a client saw them done.
        self._leaving = threading.Event()

    @contextmanager
    def submitting(self):
        with ThreadPoolExecutor(CLIENTS) as pool:
            self._clients = [pool.submit(self._client, number) for number in range(CLIENTS)]
            try:
                yield
            finally:
                self._leaving.set()
            for client in self._clients:
                client.result()

    def await_verdicts(self):
        goal = len(self.told) + CLIENTS
        assert eventually(lambda: len(self.told) >= goal or any(c.done() for c in self._clients))

    def _client(self, number):
        rng = Random(number)
        for turn in count():
            if self._leaving.is_set():
                return
            source, verdict = rng.choice(SOLUTIONS)
            code = {"language": "python", "source": source}
            key = {"Idempotency-Key": f"{number}-{turn}"}
            sent = self._insist("POST", f"{PROBLEM}/submissions", code, key)
            self.due[sent["id"]] = verdict
            self.told[sent["id"]] = self._insist("GET", f"/submissions/{sent['id']}?wait=60")

    def _insist(self, *request):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(OSError, HTTPException):
                status, answer = self.server.api(*request)
                assert status in (200, 201), answer
                return answer
            time.sleep(0.02)
        raise TimeoutError("The server never came back.")


def kill(pid):
    """Return its descendants. It is frozen first, so that it starts none unseen."""
    with suppress(ProcessLookupError):
        os.kill(pid, signal.SIGSTOP)
        try:
            return descendants(pid)
        finally:
            os.kill(pid, signal.SIGKILL)
    return set()


def kill_server(server):
    orphans = kill(server.pid)
    server.process.wait()
    assert orphans
    assert eventually(lambda: not alive(orphans), patience=10)
    assert "Traceback" not in server.output
    server.start()


def kill_fork_server(server):
    (fork_server,) = children(server.pid)
    orphans = kill(fork_server)
    assert eventually(lambda: not alive(orphans), patience=10)


def kill_children(server):
    (fork_server,) = children(server.pid)
    # Spares before those at work, or one submission could meet a kill on each of its retries.
    for pid in sorted(eventually(lambda: children(fork_server)), reverse=True):
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


def stored(server):
    found, query = [], ""
    while True:
        _, page = server.api("GET", f"{PROBLEM}/submissions?limit=100{query}")
        found += page["submissions"]
        if not page["next"]:
            return found
        query = f"&before={page['next']}"


def test_each_acknowledged_submission_gets_its_verdict_once(tmp_path):
    rng = Random(1)
    blows = [kill_server, kill_fork_server, kill_children] * ROUNDS
    rng.shuffle(blows)
    # With no compiler to be found, Python's fork server is the server's only child.
    with Server(tmp_path, env=PYTHON_ONLY) as server:
        crowd = Crowd(server)
        with crowd.submitting():
            for blow in blows:
                # Retries are few by design, so what one blow hit must finish before the next.
                hit = set(crowd.due)
                crowd.await_verdicts()
                assert eventually(lambda hit=hit: hit <= set(crowd.told))
                time.sleep(rng.uniform(0, 0.15))
                blow(server)
        submissions = stored(server)
        assert len(submissions) >= len(blows) * CLIENTS
        assert {each["id"]: each["verdict"] for each in submissions} == crowd.due
        assert {each["id"]: each for each in submissions} == crowd.told
        assert server.api("GET", PROBLEM)[1]["study"]["attempts"] == len(submissions)
        assert server.api("GET", "/healthz")[1]["queued"] == 0
        started = descendants(server.pid)
        assert "Traceback" not in server.output
    assert eventually(lambda: not alive(started), patience=10)
