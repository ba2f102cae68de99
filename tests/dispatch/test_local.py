import gc
import weakref
from contextlib import closing
from dataclasses import replace
from queue import SimpleQueue

import pytest

from judge.dispatch import Busy, Job, LocalDispatcher, Stopped
from judge.dispatch.queueing import OWN_LIMIT
from judge.grading import Verdict
from tests.support.knight import RIGHT, SLUG, slow
from tests.support.processes import eventually

QUICK, SLOW = Job(SLUG, "python", RIGHT), Job(SLUG, "python", slow(20))


def test_a_slow_job_does_not_hold_up_the_next(catalog, grader):
    results = SimpleQueue()
    with closing(LocalDispatcher(catalog, grader, workers=2, limit=9)) as dispatcher:
        dispatcher.submit(SLOW, results.put)
        dispatcher.submit(QUICK, results.put)
        assert results.get(timeout=30).verdict is Verdict.ACCEPTED
        assert dispatcher.unfinished == 1
    assert results.empty()


def test_the_bound_covers_runs_and_cancelling_frees_a_place(catalog, grader):
    results = SimpleQueue()
    with closing(LocalDispatcher(catalog, grader, workers=1, limit=2)) as dispatcher:
        running, queued = (dispatcher.submit(SLOW, results.put) for _ in range(2))
        assert queued.progress() is None
        with pytest.raises(Busy) as busy:
            dispatcher.run(QUICK, [[2, 1]])
        assert busy.value.retry_after >= 1
        dispatcher.submit(QUICK, results.put, force=True)
        queued.cancel()
        running.cancel()
        assert dispatcher.run(QUICK, [[2, 1]]).cases[0].got == 1
        assert results.get_nowait().verdict is Verdict.ACCEPTED
    assert results.empty()
    with pytest.raises(Stopped):
        dispatcher.run(QUICK, [[2, 1]])


def test_a_job_cancelled_in_the_queue_is_let_go_at_once(catalog, grader):
    results = SimpleQueue()
    with closing(LocalDispatcher(catalog, grader, workers=1, limit=2)) as dispatcher:
        assert eventually(dispatcher.submit(SLOW, results.put).progress)
        queued = weakref.ref(dispatcher.submit(QUICK, results.put))
        queued().cancel()
        gc.collect()
        assert queued() is None


def test_a_problem_that_is_gone_is_a_judge_error(catalog, grader):
    results = SimpleQueue()
    with closing(LocalDispatcher(catalog, grader, workers=1, limit=1)) as dispatcher:
        dispatcher.submit(Job("removed", "python", RIGHT), results.put)
        result = results.get(timeout=30)
    assert result.verdict is Verdict.JUDGE_ERROR
    assert "no longer installed" in result.failure.message


def test_a_flood_leaves_room_for_others(catalog, grader):
    results = SimpleQueue()
    with closing(LocalDispatcher(catalog, grader, workers=2, limit=99)) as dispatcher:
        flood = [dispatcher.submit(replace(SLOW, owner="a"), results.put) for _ in range(OWN_LIMIT)]
        with pytest.raises(Busy) as busy:
            dispatcher.run(replace(QUICK, owner="a"), [[2, 1]])
        assert busy.value.own
        assert dispatcher.run(replace(QUICK, owner="b"), [[2, 1]]).verdict is Verdict.ACCEPTED
        assert [each.progress() is not None for each in flood] == [True] + [False] * (OWN_LIMIT - 1)
    assert results.empty()


def test_owners_take_turns_at_a_single_slot(catalog, grader):
    order = SimpleQueue()
    with closing(LocalDispatcher(catalog, grader, workers=1, limit=99)) as dispatcher:
        blocker = dispatcher.submit(replace(SLOW, owner="a"), order.put)
        assert eventually(blocker.progress)
        for owner in "aaabbc":
            dispatcher.submit(replace(QUICK, owner=owner), lambda _, owner=owner: order.put(owner))
        blocker.cancel()
        assert "".join(order.get(timeout=30) for _ in range(6)) == "bcabaa"
