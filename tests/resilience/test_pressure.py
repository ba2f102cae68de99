"""A real server that is short of cores, of places in its queue or of disk."""

import http.client
import json
import resource
from contextlib import closing, contextmanager

import pytest

from tests.support.knight import RIGHT, SLUG, slow
from tests.support.processes import alive, descendants, eventually
from tests.support.server import PATIENCE, Server

PROBLEM = f"/problems/{SLUG}"
PLACES = 3


@pytest.fixture
def server(tmp_path):
    env = {"KNIGHTSCHOOL_WORKERS": 2, "KNIGHTSCHOOL_QUEUE_LIMIT": PLACES}
    with Server(tmp_path, env) as server:
        yield server


def code(source):
    return {"language": "python", "source": source}


def submit(server, source, wait=0):
    status, sent = server.api("POST", f"{PROBLEM}/submissions?wait={wait}", code(source))
    assert status == 201, sent
    return f"/submissions/{sent['id']}"


def look(server, path):
    status, answer = server.api("GET", path)
    assert status == 200, answer
    return answer


def verdict_on(server, source):
    return look(server, submit(server, source, wait=60))["verdict"]


def attempts(server):
    return look(server, PROBLEM)["study"]["attempts"]


def busy(server):
    """The sandboxes that have used a quarter of a second of CPU time."""
    found = set()
    for pid in descendants(server.pid):
        try:
            with open(f"/proc/{pid}/stat") as file:
                fields = file.read().rpartition(") ")[2].split()
        except OSError:
            continue
        parent, ticks = int(fields[1]), int(fields[11]) + int(fields[12])
        if parent != server.pid and ticks >= 25:
            found.add(pid)
    return found


@contextmanager
def full_disk(server):
    """The kernel refuses every write that the server makes to a file."""
    before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)


def test_a_slow_submission_holds_up_nothing_and_cancelling_ends_its_process(server):
    spinning = submit(server, f"{RIGHT}\nfor _ in range(10**10): pass")
    sandboxes = eventually(lambda: busy(server))
    assert sandboxes
    assert server.request("GET", "/")[0] == server.request("GET", PROBLEM)[0] == 200
    assert verdict_on(server, RIGHT) == "accepted"
    assert look(server, spinning)["status"] == "running"

    assert server.api("DELETE", spinning)[1]["cancelled"]
    # Well short of the time limit, which would also end it.
    assert eventually(lambda: not alive(sandboxes), patience=3)
    assert look(server, spinning)["cancelled"]
    assert attempts(server) == 1


def test_a_full_queue_stores_nothing_more_and_reopens(server):
    held = [submit(server, slow(30)) for _ in range(PLACES)]
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as client:
        for call in ("submissions", "runs"):
            client.request("POST", f"/api/v1{PROBLEM}/{call}", json.dumps(code(RIGHT)))
            answer = client.getresponse()
            assert (answer.status, json.load(answer)["status"]) == (429, 429)
            assert int(answer.headers["Retry-After"]) >= 1
    assert len(look(server, f"{PROBLEM}/submissions")["submissions"]) == PLACES
    for path in held:
        server.api("DELETE", path)
    assert verdict_on(server, RIGHT) == "accepted"
    assert attempts(server) == 1


def test_a_full_disk_is_named_and_what_was_acknowledged_survives_it(server):
    under_way = submit(server, slow(1.5))
    with full_disk(server):
        # More refusals than places: none of them may keep one.
        for _ in range(PLACES + 1):
            status, error = server.api("POST", f"{PROBLEM}/submissions", code(RIGHT))
            assert status == 507 and "disk is full" in error["detail"]
        assert server.request("GET", "/")[0] == server.request("GET", PROBLEM)[0] == 200
        assert server.api("POST", f"{PROBLEM}/runs", code(RIGHT))[1]["verdict"] == "accepted"
        (note,) = eventually(lambda: look(server, under_way)["notes"])
        assert "cannot be saved yet" in note and "disk is full" in note

    assert look(server, f"{under_way}?wait=60")["verdict"] == "accepted"
    assert verdict_on(server, RIGHT) == "accepted"
    server.kill()
    server.start()
    assert len(look(server, f"{PROBLEM}/submissions")["submissions"]) == attempts(server) == 2
