"""Real processes on loopback: waitress as `serve` sets it up, and the ways in through app.py."""

import http.client
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

import pytest

from judge.web.limits import MAX_BODY_BYTES, MAX_WAITERS, THREADS
from tests.support.server import PATIENCE, ROOT, Server, clean_environment

PROBLEM = "/problems/minimum-knight-moves"
SLOW = {"language": "python", "source": "import time\ntime.sleep(30)"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data, env = tmp_path_factory.mktemp("data"), {"KNIGHTSCHOOL_WORKERS": 1}
    with Server(data, env, command=(sys.executable, "app.py")) as server:
        yield server


def test_waiting_requests_leave_threads_for_pages(server):
    # Last in a queue of slow ones, so it stays unjudged until it is cancelled.
    ids = [server.api("POST", f"{PROBLEM}/submissions", SLOW)[1]["id"] for _ in range(10)]
    crowd = THREADS + 4
    with ThreadPoolExecutor(crowd) as pool:
        path = f"/submissions/{ids[-1]}?wait=100"
        waits = [pool.submit(server.api, "GET", path) for _ in range(crowd)]
        try:
            turned_away = list(islice(as_completed(waits, PATIENCE), crowd - MAX_WAITERS))
            assert {wait.result()[1]["status"] for wait in turned_away} == {"queued"}
            assert server.request("GET", "/")[0] == 200
            assert server.api("POST", f"{PROBLEM}/runs", SLOW)[0] == 429
        finally:
            for each in reversed(ids):
                server.api("DELETE", f"/submissions/{each}")
    assert sum(wait.result()[1]["cancelled"] for wait in waits) == MAX_WAITERS
    assert server.api("POST", f"{PROBLEM}/runs", SLOW | {"source": "("})[0] == 200


def test_one_connection_carries_refusals_chunks_and_large_answers(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)

    def send(method, path, body=None):
        connection.request(method, f"/api/v1{PROBLEM}{path}", body)
        answer = connection.getresponse()
        return answer.status, json.load(answer)

    status, error = send("POST", "/submissions", b"x" * (3 * MAX_BODY_BYTES))
    assert status == 413 and "KiB" in error["detail"]
    source = "\x01" * 65536
    body = json.dumps({"source": source, "revision": 0}).encode()
    assert send("PUT", "/drafts/python", iter([body[:9], body[9:]]))[0] == 200
    assert send("GET", "/drafts/python")[1]["source"] == source
    connection.close()


def test_a_proxy_is_noticed_and_refused(server):
    status, error = server.api("GET", "/progress", headers={"X-Forwarded-For": "192.0.2.1"})
    assert status == 403 and "--accounts" in error["detail"]


def flask_routes(env):
    command = [sys.executable, "-m", "flask", "--app", "app", "routes"]
    return subprocess.run(
        command,
        cwd=ROOT,
        env=clean_environment(env),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )


def test_flask_finds_the_app_and_makes_its_data_folder(tmp_path):
    done = flask_routes({"KNIGHTSCHOOL_DATA": tmp_path / "new"})
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r"GET\s+/healthz", done.stdout)
    assert any((tmp_path / "new").iterdir())


def test_a_bad_setting_stops_the_app_with_a_plain_message(tmp_path):
    done = flask_routes({"KNIGHTSCHOOL_DATA": tmp_path, "KNIGHTSCHOOL_WORKERS": "many"})
    assert done.returncode == 1
    assert done.stderr.startswith("KNIGHTSCHOOL_WORKERS must be")
