from concurrent.futures import ThreadPoolExecutor

import pytest

from judge.grading import Verdict
from judge.practice.judging import submissions
from judge.practice.learning import hints
from judge.practice.reports import problems
from judge.refusals import (
    Conflict,
    InvalidInput,
    NotFound,
    QueueFull,
    StorageError,
    TooLarge,
)
from judge.store import new_id
from judge.store import submissions as stored
from tests.support.databases import on_both
from tests.support.knight import RIGHT, SLUG, WRONG, slow
from tests.support.processes import eventually
from tests.support.server import Server


@pytest.fixture
def tick_seconds():
    return 0.05


def outcome(at, submission):
    return submissions.get_submission(*at[:2], submission.id, wait=30)


@on_both
def test_bad_input_is_refused_and_stores_nothing(at):
    for language, source, error, cause in [
        ("cobol", RIGHT, InvalidInput, "Unknown language"),
        ("python", "\ufeff \n", InvalidInput, "empty"),
        ("python", "é" * 40_000, TooLarge, "64 KiB"),
    ]:
        with pytest.raises(error, match=cause):
            submissions.submit(*at, language, source)
    with pytest.raises(NotFound):
        submissions.get_submission(*at[:2], "\x00\ud800")
    with pytest.raises(InvalidInput, match="before"):
        submissions.list_submissions(*at, before="\ud800")
    assert submissions.list_submissions(*at).submissions == ()


@on_both
def test_one_key_is_one_attempt(at):
    def click(_):
        return submissions.submit(*at, "python", WRONG, key="k\x00", wait=30)

    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(click, range(4))
    assert others == [first] * 3
    assert problems.get_problem(*at).study.attempts == 1
    with pytest.raises(Conflict):
        submissions.submit(*at, "python", RIGHT, key="k\x00")


@on_both
def test_pages_run_newest_first_and_keep_the_source_as_typed(at):
    sources = [f"{WRONG}#{odd}" for odd in ("\x00", "\ud800", "\r\n", "♞", "")]
    for source in sources:
        assert submissions.submit(*at, "python", source, wait=30).status == "done"
    first = submissions.list_submissions(*at, limit=3)
    second = submissions.list_submissions(*at, before=first.next, limit=2)
    assert [each.source for each in first.submissions + second.submissions] == sources[::-1]
    assert second.next is None
    with pytest.raises(NotFound):
        submissions.get_submission(at[0], "someone-else", first.next)


@on_both
def test_an_attempt_counts_when_it_was_submitted(open_school, clock):
    at = open_school(workers=1), "local", SLUG
    blocker = submissions.submit(*at, "python", slow(20))
    queued = submissions.submit(*at, "python", RIGHT)
    clock.advance(days=1)
    hints.reveal_hint(*at, 1)
    submissions.cancel(*at[:2], blocker.id)
    assert outcome(at, queued).verdict is Verdict.ACCEPTED
    study = problems.get_problem(*at).study
    assert (study.attempts, study.latest_attempt) == (1, queued.created)
    assert "rated Good" in study.why
    assert len(problems.get_problem(*at).hints.revealed) == 1


@on_both
def test_a_full_queue_refuses_until_one_is_cancelled(open_school):
    at = open_school(queue_limit=1), "local", SLUG
    blocker = submissions.submit(*at, "python", slow(20))
    with pytest.raises(QueueFull):
        submissions.submit(*at, "python", RIGHT)
    cancelled = submissions.cancel(*at[:2], blocker.id)
    assert (cancelled.verdict, cancelled.cancelled) == (Verdict.JUDGE_ERROR, True)
    accepted = submissions.submit(*at, "python", RIGHT, wait=30)
    assert submissions.cancel(*at[:2], accepted.id) == accepted
    assert submissions.list_submissions(*at).submissions == (accepted, cancelled)
    assert problems.get_problem(*at).study.attempts == 1


@on_both
def test_two_schools_on_one_folder_count_each_submission_once(open_school):
    first = open_school(workers=1), "local", SLUG
    sent = [submissions.submit(*first, "python", slow(0.1)) for _ in range(4)]
    second = open_school(), "local", SLUG
    for each in sent:
        assert outcome(first, each) == outcome(second, each)
        assert outcome(first, each).verdict is Verdict.ACCEPTED
    assert eventually(lambda: not first[0].dispatcher.unfinished)
    assert problems.get_problem(*first).study.attempts == 4


@on_both
def test_a_school_shows_the_progress_of_what_another_is_judging(open_school):
    first, second = ((open_school(workers=1), "local") for _ in range(2))
    stuck = f"import time\n{RIGHT}\nright = Solution.minKnightMoves\n" + (
        "Solution.minKnightMoves = lambda *a: time.sleep(20 * (a[1:] == (5, 5))) or right(*a)"
    )
    running, queued = (submissions.submit(*first, SLUG, "python", stuck) for _ in range(2))

    def shown(at, submission):
        now = submissions.get_submission(*at, submission.id)
        return now.status, now.passed, now.total

    assert eventually(lambda: shown(second, running)[1])
    assert shown(second, running) == shown(first, running)
    assert (shown(second, running)[0], shown(second, queued)[0]) == ("running", "queued")
    for each in running, queued:
        assert submissions.cancel(*second, each.id).cancelled


@on_both
def test_a_lapsed_lease_is_taken_over(at, school, clock):
    row = stored.SubmissionRow(
        "local", new_id(), SLUG, "python", RIGHT, clock.now, token="of-a-dead-process", lease=1
    )
    with school.write() as db:
        stored.add(db, row)
    assert outcome(at, row).verdict is Verdict.ACCEPTED


@pytest.mark.parametrize("accounts", [False, True])
def test_a_verdict_outlasts_a_full_disk(open_school, accounts):
    school = open_school(accounts=accounts)
    at = school, "local", SLUG
    with school.write() as db:
        db.exec_driver_sql("PRAGMA max_page_count=1").close()
    with pytest.raises(StorageError, match="is full"):
        submissions.submit(*at, "python", RIGHT + "#" * 50_000)
    # The source fits in the pages that there are; the failure, with its output, does not.
    noisy = submissions.submit(*at, "python", WRONG.replace("return", "print('é' * 9000); return"))
    notes = eventually(lambda: submissions.get_submission(*at[:2], noisy.id).notes)
    # Where the data is kept is for whoever runs the server to know.
    assert ("is full" in notes[0], school.store.place in notes[0]) == (not accounts, not accounts)
    with school.write() as db:
        db.exec_driver_sql("PRAGMA max_page_count=100000").close()
    assert outcome(at, noisy).verdict is Verdict.WRONG_ANSWER
    assert problems.get_problem(*at).study.attempts == 1


@on_both
def test_closing_leaves_unfinished_work_for_the_next_start(at, school, open_school):
    sent = submissions.submit(*at, "python", slow(0.3))
    school.close()
    assert outcome((open_school(), "local"), sent).verdict is Verdict.ACCEPTED


def test_what_was_acknowledged_is_judged_once_after_a_kill(tmp_path):
    path, body = f"/api/v1/problems/{SLUG}", {"language": "python", "source": slow(0.3)}
    with Server(tmp_path) as server:
        sent = [server.api("POST", f"{path}/submissions", body)[1] for _ in range(4)]
        server.kill()
        server.start()
        for each in sent:
            _, judged = server.api("GET", f"/api/v1/submissions/{each['id']}?wait=30")
            assert judged["verdict"] == "accepted"
        assert server.api("GET", path)[1]["study"]["attempts"] == 4
