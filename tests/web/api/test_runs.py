"""A Run as a stream."""

import json

from judge.web import create_app
from judge.web.api.streaming import NDJSON
from tests.support.knight import SLUG, WRONG
from tests.support.processes import eventually

RUNS = f"/api/v1/problems/{SLUG}/runs"


def test_closing_the_stream_stops_the_sandbox(open_school, monkeypatch):
    school = open_school(workers=1)
    client, endings = create_app(school).test_client(), []
    attempt = school.grader.attempt

    def watched(*arguments):
        try:
            return attempt(*arguments)
        except Exception as error:
            endings.append(type(error).__name__)
            raise

    def stream(source):
        code = {"language": "python", "source": source}
        return client.post(RUNS, json=code, headers={"Accept": NDJSON})

    monkeypatch.setattr(school.grader, "attempt", watched)
    with stream("for _ in range(10**10): pass") as response:
        assert any(json.loads(line)["progress"]["total"] for line in response.response)
    assert eventually(lambda: endings) == ["Cancelled"]
    with stream(WRONG) as response:
        answer = json.loads(response.text.splitlines()[-1])["answer"]
    assert (answer["verdict"], answer["cases"][0]["got"]) == ("wrong_answer", -1)
