"""The stress call, and how a long job is answered."""

import json
import time
from http.client import HTTPConnection

import pytest
from jsonschema import Draft202012Validator

from judge.grading import CannotJudge
from judge.web import create_app
from judge.web.api.streaming import NDJSON
from judge.web.limits import MAX_WAITERS
from tests.support import knight
from tests.support.server import PATIENCE, Server

PATH = f"/problems/{knight.SLUG}/stress"
WRONG = {"language": "python", "source": knight.WRONG}
SLOW = {"language": "python", "source": knight.slow(2)}


def stream(client, body):
    return client.post("/api/v1" + PATH, json=body, headers={"Accept": NDJSON})


def test_a_failure_is_answered_and_is_no_attempt(api):
    answer = api("POST", PATH, WRONG).json
    assert (answer["verdict"], answer["checked"]) == ("wrong_answer", 0)
    assert (answer["failure"]["args"], answer["failure"]["got"]) == ([0, 0], -1)
    assert api("GET", f"/problems/{knight.SLUG}").json["study"]["attempts"] == 0


def test_progress_comes_before_the_answer_as_documented(idle_client, document):
    with stream(idle_client, WRONG) as response:
        *earlier, last = lines = [json.loads(line) for line in response.text.splitlines()]
    assert earlier and all(line["progress"] for line in earlier)
    assert last["answer"]["failure"]["args"] == [0, 0]
    call = document["paths"]["/api/v1/problems/{slug}/stress"]["post"]
    schema = call["responses"]["200"]["content"][NDJSON]["schema"]
    for line in lines:
        Draft202012Validator({**schema, "components": document["components"]}).validate(line)


def test_a_full_queue_refuses_and_a_closed_stream_frees_its_place(open_school):
    client = create_app(open_school(queue_limit=1)).test_client()
    for _ in range(MAX_WAITERS + 1):
        with stream(client, SLOW) as first:
            assert (first.status_code, stream(client, SLOW).status_code) == (200, 429)


@pytest.mark.parametrize("accept", ["application/json", NDJSON])
def test_a_fault_of_the_judge_is_an_error(school, client, monkeypatch, accept):
    def refuse(*_):
        raise CannotJudge("No sandbox.")

    monkeypatch.setattr(school.grader, "attempt", refuse)
    with client.post("/api/v1" + PATH, json=WRONG, headers={"Accept": accept}) as response:
        last = json.loads(response.text.splitlines()[-1])
    error = last.get("error", last)
    assert (error["status"], error["detail"]) == (503, "No sandbox.")


def test_a_dropped_connection_cancels_the_job(tmp_path):
    # This would keep the only worker busy for far longer than the test is willing to wait.
    endless = {"language": "python", "source": "for _ in range(10**10): pass"}
    with Server(tmp_path, {"KNIGHTSCHOOL_QUEUE_LIMIT": 1}) as server:
        connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        headers = {"Content-Type": "application/json", "Accept": NDJSON}
        path = "/api/v1/problems/knight-shortest-path/stress"
        connection.request("POST", path, json.dumps(endless), headers)
        with connection.getresponse() as response:
            assert json.loads(response.readline())["progress"]
            assert server.api("POST", PATH, WRONG)[0] == 429
        connection.close()
        statuses = (time.sleep(0.1) or server.api("POST", PATH, WRONG)[0] for _ in range(100))
        assert 200 in statuses
