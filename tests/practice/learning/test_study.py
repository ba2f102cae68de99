from datetime import UTC, datetime

import pytest

from judge.grading import Verdict
from judge.practice.judging import runs, submissions
from judge.practice.learning import editorials, hints, rounds
from judge.practice.reports import problems
from judge.practice.views import Draft
from judge.practice.workspace import drafts
from judge.practice.workspace.revisions import StaleDraft
from judge.refusals import Conflict, InvalidInput, Locked, NotFound
from tests.support.databases import on_both
from tests.support.knight import RIGHT, SLUG, WRONG


def submit(at, source):
    return submissions.submit(*at, "python", source, wait=30)


@on_both
def test_progress_survives_a_restart(at, school, open_school, clock):
    assert submit(at, WRONG).verdict is Verdict.WRONG_ANSWER
    hint = hints.reveal_hint(*at, 1)
    assert submit(at, RIGHT).verdict is Verdict.ACCEPTED
    editorials.read_editorial(*at)
    school.close()

    problem = problems.get_problem(open_school(), *at[1:])
    study = problem.study
    assert (problem.status, problem.hints.revealed) == ("solved", (hint.text,))
    assert (study.attempts, study.mastery, study.editorial) == (2, 1, "read")
    assert study.latest_attempt == clock.now
    assert study.due == datetime(2026, 3, 2, 15, tzinfo=UTC)  # The next midnight in Tokyo.


def test_hints_open_in_order_and_the_last_unlocks_the_editorial(at):
    total = problems.get_problem(*at).hints.total
    with pytest.raises(Conflict, match="hint 1 first"):
        hints.reveal_hint(*at, 2)
    for number in 0, total + 1:
        with pytest.raises(NotFound):
            hints.reveal_hint(*at, number)
    for number in range(1, total + 1):
        with pytest.raises(Locked):
            editorials.read_editorial(*at)
        assert hints.reveal_hint(*at, number) == hints.reveal_hint(*at, number)
        assert len(problems.get_problem(*at).hints.revealed) == number
    assert editorials.get_editorial(*at).html
    assert problems.get_problem(*at).study.editorial == "unlocked"


def test_mark_solved_falls_due_tomorrow_and_can_be_undone(at, clock):
    untouched = problems.get_problem(*at).study
    assert rounds.mark_solved(*at).self_reported
    assert problems.overview(*at[:2]).due == ()
    clock.advance(hours=3)
    assert problems.overview(*at[:2]).due == (SLUG,)
    assert rounds.unmark_solved(*at) == untouched


def test_a_run_is_no_attempt(at):
    result = runs.start(*at, "python", RIGHT, ["x = 2, y = 1", [5, 5]]).wait()
    assert [case.got for case in result.cases] == [1, 4]
    assert runs.start(*at, "python", WRONG).wait().verdict is Verdict.WRONG_ANSWER
    assert problems.get_problem(*at).study.attempts == 0
    with pytest.raises(InvalidInput, match="Case 2"):
        runs.start(*at, "python", RIGHT, ["2 1", "9999 1"]).wait()
    with pytest.raises(InvalidInput, match="limit is 20"):
        runs.start(*at, "python", RIGHT, ["2 1"] * 21).wait()


@on_both
def test_a_recall_check_hides_earlier_work_and_deletes_none(at, school, open_school, clock):
    with pytest.raises(Conflict, match="nothing to recall"):
        rounds.start_recall(*at)
    hints.reveal_hint(*at, 1)
    draft = drafts.save_draft(*at, "python", RIGHT, 0)
    earlier = submit(at, RIGHT)
    clock.advance(days=2)
    started = rounds.start_recall(*at)
    school.close()
    at = open_school(), *at[1:]
    clock.advance(minutes=5)
    assert rounds.start_recall(*at) == started

    problem = problems.get_problem(*at)
    assert (problem.hints.revealed, problem.hints.revealed_html, problem.topics) == ((), (), ())
    assert drafts.get_draft(*at, "python") == Draft(None, 0)
    with pytest.raises(StaleDraft) as stale:
        drafts.save_draft(*at, "python", "from an old tab", draft.revision)
    assert stale.value.current.source is None
    with pytest.raises(Locked):
        editorials.get_editorial(*at)
    for route in submissions.get_submission, submissions.cancel:
        with pytest.raises(Locked):
            route(*at[:2], earlier.id)
    drafts.save_draft(*at, "python", WRONG, 0)
    failed = submit(at, WRONG)
    assert submissions.list_submissions(*at).submissions == (failed,)

    assert "gave up" in rounds.give_up_recall(*at).why
    assert submissions.list_submissions(*at).submissions == (failed, earlier)
    assert drafts.get_draft(*at, "python") == draft
    assert len(problems.get_problem(*at).hints.revealed) == 1


@on_both
def test_a_clock_that_was_set_back_does_not_strand_a_recall_check(at, clock):
    rounds.mark_solved(*at)
    rounds.start_recall(*at)
    clock.advance(hours=-1)
    submit(at, RIGHT)
    assert not problems.get_problem(*at).study.recall_open


@on_both
def test_drafts_refuse_a_stale_save_but_not_a_retry(at):
    saved = drafts.save_draft(*at, "python", "one", 0)
    assert drafts.save_draft(*at, "python", "one", 0) == saved
    with pytest.raises(StaleDraft) as stale:
        drafts.save_draft(*at, "python", "two", 0)
    assert stale.value.current == saved
    assert drafts.save_draft(*at, "python", "", saved.revision) == Draft("", 2)


@on_both
def test_own_cases_are_kept_as_typed(at):
    drafts.save_cases(*at, ["old"])
    drafts.save_cases(*at, ["x = 2,", "\x00\ud800"])
    assert drafts.get_cases(*at).cases == ("x = 2,", "\x00\ud800")
