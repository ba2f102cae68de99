"""Two web processes and two workers, on real PostgreSQL and Redis, while each part fails."""

import re
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.accounts import ACCOUNTS_ON, make_account
from tests.support.cluster import Redis, Worker
from tests.support.knight import RIGHT, SLUG, WRONG, slow
from tests.support.processes import alive, children, descendants, eventually
from tests.support.server import PYTHON_ONLY, Server

pytestmark = pytest.mark.skipif(Redis.missing() is not None, reason=str(Redis.missing()))

PROBLEM = f"/problems/{SLUG}"
RECOVERY_SECONDS = 30


@pytest.fixture(scope="module")
def cluster(postgres, tmp_path_factory):
    with ExitStack() as stack:
        broker = stack.enter_context(Redis())
        workers = [stack.enter_context(Worker(broker, env=PYTHON_ONLY)) for _ in range(2)]
        env = ACCOUNTS_ON | {
            "KNIGHTSCHOOL_DATABASE_URL": postgres.new_database(),
            "KNIGHTSCHOOL_BROKER_URL": broker.url,
        }
        webs = [stack.enter_context(Server(tmp_path_factory.mktemp("web"), env)) for _ in range(2)]
        yield SimpleNamespace(broker=broker, workers=workers, webs=webs, postgres=postgres)
        for part in webs + workers:
            assert broker.password not in part.output
            assert postgres.password not in part.output


class Learner:
    def __init__(self, cluster, name):
        self.webs = cluster.webs
        self.person = make_account(self.webs[0], name, admin=True)
        self.sent = {}

    def api(self, web, method, path, body=None, **headers):
        """Insists, as the page does, while the server says that it cannot answer now."""

        def answered():
            status, answer = self.webs[web].api(method, path, body, self.person.bearer | headers)
            assert status in (200, 201, 503), answer
            return status != 503 and answer

        return eventually(answered)

    def submit(self, web, source, verdict="accepted"):
        code = {"language": "python", "source": source}
        key = {"Idempotency-Key": str(len(self.sent))}
        sent = self.api(web, "POST", f"{PROBLEM}/submissions", code, **key)["id"]
        self.sent[sent] = verdict
        return sent

    def status(self, web, submission):
        return self.api(web, "GET", f"/submissions/{submission}")["status"]

    def start_slow(self, web):
        submission = self.submit(web, slow(1.5))
        assert eventually(lambda: self.status(web, submission) == "running")

    def verdicts(self, web):
        page = self.api(web, "GET", f"{PROBLEM}/submissions?limit=100")
        return {each["id"]: each["verdict"] for each in page["submissions"]}

    def check_each_counts_once(self):
        eventually(lambda: all(self.verdicts(1).values()), RECOVERY_SECONDS)
        assert self.verdicts(1) == self.sent
        assert eventually(lambda: self.api(0, "GET", "/healthz")["queued"] == 0)
        assert eventually(lambda: self.api(1, "GET", "/healthz")["queued"] == 0)
        assert self.verdicts(0) == self.sent
        assert self.api(0, "GET", PROBLEM)["study"]["attempts"] == len(self.sent)


@pytest.fixture
def ada(cluster, request):
    learner = Learner(cluster, request.node.name)
    for web in 0, 1:
        assert eventually(lambda web=web: learner.api(web, "GET", "/healthz")["workers"] == 2)
    return learner


def test_workers_do_all_the_judging_and_the_figures_show_it(cluster, ada):
    code = {"language": "python", "source": WRONG}
    assert ada.api(0, "POST", f"{PROBLEM}/runs", code)["verdict"] == "wrong_answer"
    assert ada.api(0, "POST", f"{PROBLEM}/stress", code)["failure"]["args"] == [0, 0]
    before = ada.api(0, "GET", "/healthz")["verdicts"].get("accepted", 0)
    ada.submit(0, RIGHT)
    ada.submit(1, WRONG, "wrong_answer")
    ada.check_each_counts_once()
    web = cluster.webs[0]
    assert not children(web.pid)

    java = {"language": "java", "source": "class Solution {}"}
    status, refusal = web.api("POST", f"{PROBLEM}/runs", java, ada.person.bearer)
    assert (status, "JDK" in refusal["detail"]) == (503, True)

    assert ada.api(0, "GET", "/healthz")["verdicts"]["accepted"] == before + 1
    assert web.request("GET", "/metrics")[0] == 401
    text = web.request("GET", "/metrics", headers=ada.person.bearer)[1].decode()
    figures = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert figures["knightschool_verdicts_total", "submit", "python", "accepted"] == before + 1
    assert figures["knightschool_wait_seconds_count",] >= 3
    assert (figures["knightschool_workers",], figures["knightschool_queue_depth",]) == (2, 0)
    line = rf"kind=submit problem={SLUG} language=python verdict=accepted waited_ms=\d+ .*queued=0"
    assert re.search(line, web.output)


def test_progress_shows_whichever_web_process_is_asked(ada):
    # It is right on the first example, and counts for ever on the second.
    source = f"""{RIGHT}
right = Solution.minKnightMoves
def stuck(self, x, y):
    turns = 0
    while (x, y) == (5, 5):
        turns += 1
    return right(self, x, y)
Solution.minKnightMoves = stuck
"""
    path = f"/submissions/{ada.submit(0, source)}"

    def once_slow(web):
        shown = eventually(lambda: (now := ada.api(web, "GET", path))["slow"] and now)
        return shown["status"], shown["passed"], shown["total"]

    status, passed, total = once_slow(1)
    assert (status, 0 < passed < total) == ("running", True)
    assert once_slow(0) == (status, passed, total)
    assert ada.api(1, "GET", f"{PROBLEM}/submissions")["submissions"][0]["status"] == "running"
    assert ada.api(0, "DELETE", path)["cancelled"]


def test_killing_the_workers_in_mid_job(cluster, ada):
    ada.start_slow(0)
    ada.submit(1, WRONG, "wrong_answer")
    for worker in cluster.workers:
        orphans = descendants(worker.process.pid)
        worker.kill()
        assert eventually(lambda orphans=orphans: not alive(orphans), patience=10)
    cluster.workers[0].start()
    ada.check_each_counts_once()
    assert "fell silent" in cluster.webs[0].output
    cluster.workers[1].start()


def test_restarting_the_broker(cluster, ada):
    ada.start_slow(0)
    ada.submit(1, RIGHT)
    cluster.broker.kill()
    assert eventually(lambda: cluster.webs[0].request("GET", "/healthz")[0] == 503)
    meanwhile = ada.submit(0, WRONG, "wrong_answer")
    assert "Your code is kept" in ada.api(0, "GET", f"/submissions/{meanwhile}")["notes"][0]
    cluster.broker.start()
    ada.check_each_counts_once()


def test_dropping_database_connections_and_restarting_it(cluster, ada):
    for turn in range(6):
        ada.submit(turn % 2, slow(0.05))
        assert cluster.postgres.drop_connections()
    ada.start_slow(0)
    cluster.postgres.stop()
    try:
        status, refusal = cluster.webs[1].api("GET", "/healthz")
        assert (status, str(cluster.postgres.port) in refusal["detail"]) == (503, False)
        assert eventually(lambda: "Cannot store a verdict" in cluster.webs[0].output)
    finally:
        cluster.postgres.start()
    ada.check_each_counts_once()


def test_killing_a_web_process_leaves_its_work_to_the_other(cluster, ada):
    ada.start_slow(0)
    ada.submit(0, WRONG, "wrong_answer")
    cluster.webs[0].kill()
    eventually(lambda: all(ada.verdicts(1).values()), RECOVERY_SECONDS)
    assert ada.verdicts(1) == ada.sent
    cluster.webs[0].start()
    ada.check_each_counts_once()


def test_one_process_cancels_what_the_other_is_judging(ada):
    submission = ada.submit(0, slow(20))
    assert eventually(lambda: ada.status(0, submission) == "running")
    assert ada.api(1, "DELETE", f"/submissions/{submission}")["cancelled"]
    assert eventually(lambda: ada.api(0, "GET", "/healthz")["queued"] == 0)
    assert ada.api(0, "GET", PROBLEM)["study"]["attempts"] == 0
