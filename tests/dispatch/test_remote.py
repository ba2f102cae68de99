"""The dispatcher against a real Redis server and real workers."""

import base64
import json
import shutil
import subprocess
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from pathlib import Path
from queue import SimpleQueue

import pytest

from judge import paths
from judge.catalog import Catalog
from judge.catalog.contents import fingerprint
from judge.dispatch import Failed, Job, kinds
from judge.dispatch.kinds import RUN, STRESS, SUBMIT, TRACE
from judge.dispatch.remote import dispatcher as dispatching
from judge.dispatch.remote.broker import ERRORS, Broker, queue
from judge.dispatch.remote.dispatcher import RemoteDispatcher
from judge.dispatch.remote.messages import Member
from judge.dispatch.remote.roster import Roster
from judge.grading import Progress, Verdict
from judge.languages import Status
from tests.dispatch.long_jobs import check_short_jobs_go_through
from tests.support.cluster import Redis, Worker
from tests.support.knight import RIGHT, SLUG, WRONG, slow
from tests.support.processes import alive, descendants, eventually
from tests.support.server import KNIGHTSCHOOL, PATIENCE, PYTHON_ONLY, clean_environment
from tests.support.solutions import solution
from tests.support.tls import certify

pytestmark = pytest.mark.skipif(Redis.missing() is not None, reason=str(Redis.missing()))

FOLDERS = Path(__file__).parents[1] / "support" / "folders"
QUICK, SLOW = Job(SLUG, "python", RIGHT), Job(SLUG, "python", slow(20))
TWICE = Job("doubling", "python", solution("return 2 * n"))


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def broker(stack):
    return stack.enter_context(Redis())


@pytest.fixture(scope="module")
def staffed():
    """A broker with one worker of two slots."""
    with Redis() as broker, Worker(broker, 2, {"KNIGHTSCHOOL_PROBLEMS": FOLDERS}):
        yield broker


def dispatcher_of(stack, broker, workers=1, **timing):
    catalog = Catalog([paths.PROBLEMS, FOLDERS])
    dispatcher = stack.enter_context(closing(RemoteDispatcher(catalog, broker.url, 99, **timing)))
    assert eventually(lambda: dispatcher.load().workers == workers)
    return dispatcher


def announce(broker, name, language=None):
    """As a worker would, though nothing takes its jobs. With no language, it leaves."""
    member = language and asdict(Member(1, {language: Status(True, "")}))
    with closing(Broker(broker.url)) as connection:
        connection.publish("member", name=name, member=member)


def overhear(stack, broker):
    """The reports that workers make from now on."""
    reports, connection = [], stack.enter_context(closing(Broker(broker.url)))
    roster = Roster(connection, reports.append)
    assert eventually(lambda: roster.members)
    return reports


def judged(dispatcher, job):
    results = SimpleQueue()
    dispatcher.start(SUBMIT, job, None, results.put)
    return results.get(timeout=PATIENCE)


@pytest.mark.parametrize(
    "body",
    [
        "return 2 * n",
        "print('é\\0\\ud83d'); return n + 2",
        "return {'__type__': 'datetime', '__value__': 'x'}",
        "return 1 // 0  # \ud83d",
        "return (",
    ],
)
def test_results_arrive_as_a_local_grader_gives_them(stack, staffed, grader, doubling, body):
    dispatcher, job = dispatcher_of(stack, staffed), replace(TWICE, source=solution(body))

    def untimed(run):
        return replace(run, cases=tuple(replace(case, cpu_ms=0) for case in run.cases))

    here = grader.submit(doubling, "python", job.source)
    assert replace(judged(dispatcher, job), cpu_ms=here.cpu_ms, peak_kb=here.peak_kb) == here
    run = grader.run(doubling, "python", job.source, [[1], [2]])
    assert untimed(dispatcher.start(RUN, job, [[1], [2]]).wait()) == untimed(run)


def test_a_stress_test_is_done_by_a_worker(stack, staffed):
    pending = dispatcher_of(stack, staffed).start(STRESS, replace(QUICK, source=WRONG), None)
    assert pending.wait(PATIENCE).failure.args == [0, 0]


def test_a_run_is_recorded_by_a_worker(stack, staffed, grader, doubling):
    job = replace(TWICE, source=solution("return [[n], 2.0][n]"))
    here = TRACE.work(grader, doubling, "python", job.source, [2], Progress())
    assert here.steps and here.failure.variables
    assert dispatcher_of(stack, staffed).start(TRACE, job, [2]).wait(PATIENCE) == here


def test_cancelling_revokes_the_task_even_while_it_has_its_seat(stack, staffed, monkeypatch):
    dispatcher, reports = dispatcher_of(stack, staffed), overhear(stack, staffed)
    monkeypatch.setattr(Broker, "leave_seats", lambda *_: None)
    tickets = [dispatcher.start(SUBMIT, SLOW, None) for _ in range(2)]
    assert eventually(lambda: all(each.progress() for each in tickets))
    for each in tickets:
        each.cancel()
    # A job that ran to its end would report an answer.
    assert eventually(lambda: [each.event for each in reports].count("left") == 2)
    assert judged(dispatcher, QUICK).verdict is Verdict.ACCEPTED


def test_a_second_copy_of_a_job_is_revoked(stack, staffed, monkeypatch):
    dispatcher, reports = dispatcher_of(stack, staffed), overhear(stack, staffed)
    send = Broker.send
    monkeypatch.setattr(Broker, "send", lambda *what: (send(*what), send(*what)))
    judged(dispatcher, SLOW)
    assert eventually(lambda: any(each.event == "answer" for each in reports))
    (job,) = {each.id for each in reports if each.event == "answer"}
    ends = [each.event for each in reports if each.id == job and each.event != "progress"]
    assert ends[0] == "left"


def test_workers_are_told_what_to_get_ready(stack, broker, tmp_path):
    folders, mark = shutil.copytree(FOLDERS, tmp_path / "problems"), tmp_path / "built"
    with (folders / "doubling" / "cases.py").open("a") as cases:
        cases.write(f"\nopen({str(mark)!r}, 'w').close()\n")
    stack.enter_context(Worker(broker, env=PYTHON_ONLY | {"KNIGHTSCHOOL_PROBLEMS": folders}))
    roster = dispatcher_of(stack, broker).roster
    assert not mark.exists()
    roster.prepare_cases(Catalog([FOLDERS]).get("doubling"))
    assert eventually(mark.exists)


def test_long_jobs_let_a_short_one_through_up_to_their_bound(stack, broker):
    stack.enter_context(Worker(broker, env=PYTHON_ONLY | {"KNIGHTSCHOOL_LONG_JOBS": 2}))
    dispatcher = dispatcher_of(stack, broker)
    assert judged(dispatcher, QUICK).verdict is Verdict.ACCEPTED
    check_short_jobs_go_through(dispatcher)


def test_a_flood_through_two_processes_keeps_to_one_share(stack, staffed):
    first, second = dispatcher_of(stack, staffed), dispatcher_of(stack, staffed)
    flood = [each.start(SUBMIT, replace(SLOW, owner="a"), None) for each in (first, second) * 3]
    assert eventually(lambda: any(each.progress() for each in flood))
    assert judged(first, replace(QUICK, owner="b")).verdict is Verdict.ACCEPTED
    assert sum(each.progress() is not None for each in flood) == 1


def test_a_worker_with_other_files_refuses_and_another_takes_the_job(stack, broker, tmp_path):
    shutil.copytree(FOLDERS, tmp_path / "other")
    with (tmp_path / "other" / "doubling" / "reference.py").open("a") as reference:
        reference.write("\n\ndef solve(n):\n    return 3 * n\n")
    odd = stack.enter_context(Worker(broker, env={"KNIGHTSCHOOL_PROBLEMS": tmp_path / "other"}))
    dispatcher = dispatcher_of(stack, broker)
    refused = judged(dispatcher, TWICE)
    assert refused.verdict is Verdict.JUDGE_ERROR
    assert "files for doubling differ" in refused.failure.message
    assert "Refused a job" in odd.output
    assert judged(dispatcher, QUICK).verdict is Verdict.ACCEPTED

    shutil.copytree(FOLDERS, tmp_path / "same")
    stack.enter_context(Worker(broker, env={"KNIGHTSCHOOL_PROBLEMS": tmp_path / "same"}))
    assert eventually(lambda: dispatcher.load().workers == 2)
    assert {judged(dispatcher, TWICE).verdict for _ in range(6)} == {Verdict.ACCEPTED}
    assert dispatcher.meter.read().mishaps["refused"] > 1

    (tmp_path / "same" / "doubling" / "checker.py").write_text("# Added while it runs.")
    assert judged(dispatcher, TWICE).verdict is Verdict.JUDGE_ERROR


def test_prose_line_endings_and_litter_do_not_change_a_fingerprint(tmp_path):
    copy = Path(shutil.copytree(FOLDERS / "doubling", tmp_path / "doubling"))
    reference = copy / "reference.py"
    reference.write_bytes(reference.read_bytes().replace(b"\n", b"\r\n"))
    for name in ("statement.md", ".DS_Store", "cases.py~"):
        (copy / name).write_text("x")
    assert fingerprint(copy) == fingerprint(FOLDERS / "doubling")
    (copy / "words.txt").write_text("x")
    assert fingerprint(copy) != fingerprint(FOLDERS / "doubling")


def test_a_worker_of_another_version_refuses(stack, staffed, monkeypatch):
    monkeypatch.setattr(dispatching, "VERSION", 0)
    assert "another version" in judged(dispatcher_of(stack, staffed), QUICK).failure.message


def test_a_worker_refuses_a_kind_of_job_that_it_does_not_know(stack, staffed, monkeypatch):
    monkeypatch.setattr(kinds, "BY_NAME", {})
    newer = replace(STRESS, name="newer")
    with pytest.raises(Failed, match="another version"):
        dispatcher_of(stack, staffed).start(newer, QUICK, None).wait(PATIENCE)


def test_without_workers_a_submission_waits_and_the_rest_say_why(stack, broker):
    dispatcher, results = dispatcher_of(stack, broker, workers=0, silence_seconds=2), SimpleQueue()
    dispatcher.start(SUBMIT, QUICK, None, results.put)
    assert "No judge worker" in dispatcher.start(RUN, QUICK, [[2, 1]]).wait().failure.message
    broker.kill()
    assert eventually(lambda: "cannot reach" in dispatcher.stalled())
    with pytest.raises(Failed, match="cannot reach"):
        dispatcher.start(STRESS, QUICK, None).wait(PATIENCE)
    broker.start()
    stack.enter_context(Worker(broker))
    assert results.get(timeout=PATIENCE).verdict is Verdict.ACCEPTED


def test_a_job_that_no_worker_can_take_holds_up_none_of_its_owners(stack, broker):
    stack.enter_context(Worker(broker, env=PYTHON_ONLY))
    dispatcher = dispatcher_of(stack, broker, silence_seconds=2)
    announce(broker, "other", "java")
    dispatcher.start(SUBMIT, Job(SLUG, "java", "class Solution {}", "a"), None)
    with closing(broker.client()) as client:
        assert client.blpop([queue("java")], 4)
    announce(broker, "other")
    assert "has this language" in eventually(lambda: dispatcher.stalled("java"))
    assert dispatcher.stalled("python") is dispatcher.stalled() is None
    assert judged(dispatcher, replace(QUICK, owner="a")).verdict is Verdict.ACCEPTED


def test_a_stopped_worker_hands_its_job_back_and_leaves_no_process(stack, broker):
    worker = stack.enter_context(Worker(broker))
    dispatcher = dispatcher_of(stack, broker)
    ticket = dispatcher.start(SUBMIT, SLOW, None)
    assert eventually(ticket.progress)
    family = descendants(worker.process.pid)
    assert worker.stop() == 0
    assert eventually(lambda: ticket.progress() is None and not alive(family))
    assert not dispatcher.meter.read().mishaps
    assert "Traceback" not in worker.output


def test_messages_are_json(stack, broker):
    dispatcher = dispatcher_of(stack, broker, workers=0)
    assert eventually(lambda: announce(broker, "absent", "python") or dispatcher.load().workers)
    dispatcher.start(SUBMIT, QUICK, None)
    with closing(broker.client()) as client:
        message = json.loads(client.blpop([queue("python")], 4)[1])
    assert message["content-type"] == "application/json"
    assert json.loads(base64.b64decode(message["body"]))[0][0]["source"] == RIGHT


def test_a_worker_says_why_it_cannot_join(broker):
    def refusal(*options):
        command = [*KNIGHTSCHOOL, "worker", *options]
        done = subprocess.run(command, env=clean_environment(), capture_output=True, text=True)
        assert done.returncode == 2
        return done.stderr

    assert "KNIGHTSCHOOL_BROKER_URL" in refusal()
    said = refusal("--broker-url", broker.url.replace(broker.password, "s3cret"))
    assert f"Cannot reach the broker at 127.0.0.1:{broker.port}" in said
    assert "password in its address is missing or wrong" in said
    assert "s3cret" not in said


def test_a_broker_over_tls_is_used_only_if_its_certificate_is_trusted(stack, tmp_path):
    broker = stack.enter_context(Redis(certify(tmp_path)))
    worker = stack.enter_context(Worker(broker, env=PYTHON_ONLY))
    dispatcher = dispatcher_of(stack, broker)
    assert dispatcher.start(STRESS, replace(QUICK, source=WRONG), None).wait(PATIENCE)
    assert eventually(lambda: f"kind=stress problem={SLUG} language=python" in worker.output)
    assert "verdict=done" in worker.output

    with closing(Broker(broker.url.partition("?")[0])) as wary:
        for connect in (
            wary.redis.ping,
            wary.celery.backend.client.ping,
            wary.celery.connection_for_write().connect,
        ):
            with pytest.raises(ERRORS, match="CERTIFICATE_VERIFY_FAILED"):
                connect()


def test_doctor_says_whether_there_are_workers(broker, staffed, tmp_path):
    def doctor(url):
        settings = {"KNIGHTSCHOOL_BROKER_URL": url, "KNIGHTSCHOOL_DATA": tmp_path}
        env = clean_environment(settings | PYTHON_ONLY)
        done = subprocess.run([*KNIGHTSCHOOL, "doctor"], env=env, capture_output=True, text=True)
        return done.returncode, "with no worker" in done.stdout

    assert (doctor(broker.url), doctor(staffed.url)) == ((1, True), (0, False))
