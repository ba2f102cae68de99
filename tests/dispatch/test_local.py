import gc
import weakref
from contextlib import closing
from dataclasses import replace
from queue import SimpleQueue

import pytest

from judge.dispatch import Busy, DispatcherClosed, Job, LocalDispatcher
from judge.dispatch.kinds import RUN, SUBMIT
from judge.dispatch.queueing import OWN_LIMIT
from judge.dispatch.slots import Slots, cores
from judge.grading import Verdict
from tests.dispatch.long_jobs import check_short_jobs_go_through
from tests.support.knight import RIGHT, SLUG, slow
from tests.support.processes import eventually

QUICK, SLOW = Job(SLUG, "python", RIGHT), Job(SLUG, "python", slow(20))


def test_a_slow_job_does_not_hold_up_the_next(catalog, grader):
    results = SimpleQueue()
    with closing(LocalDispatcher(catalog, grader, workers=2, limit=9)) as dispatcher:
        dispatcher.start(SUBMIT, SLOW, None, results.put)
        dispatcher.start(SUBMIT, QUICK, None, results.put)
        assert results.get(timeout=30).verdict is Verdict.ACCEPTED
        assert dispatcher.unfinished == 1
    assert results.empty()


def test_long_jobs_let_a_short_one_through_up_to_their_bound(catalog, grader):
    with closing(LocalDispatcher(catalog, grader, workers=1, limit=9, long_jobs=2)) as dispatcher:
        assert dispatcher.start(SUBMIT, QUICK, None).wait().verdict is Verdict.ACCEPTED
        check_short_jobs_go_through(dispatcher)


def test_a_number_of_workers_that_the_host_set_is_the_most_at_once():
    assert Slots.of(3, None).most == 3
    assert Slots.of(None, None) == Slots(cores(), 3 * cores())
    assert Slots.of(None, 0).most == cores()


def test_the_bound_covers_runs_and_cancelling_frees_a_place(catalog, grader):
    results = SimpleQueue()
    with closing(LocalDispatcher(catalog, grader, workers=1, limit=2)) as dispatcher:
        running, queued = (dispatcher.start(SUBMIT, SLOW, None, results.put) for _ in range(2))
        assert queued.progress() is None
        with pytest.raises(Busy) as busy:
            dispatcher.start(RUN, QUICK, [[2, 1]]).wait()
        assert busy.value.retry_after >= 1
        dispatcher.start(SUBMIT, QUICK, None, results.put, force=True)
        queued.cancel()
        running.cancel()
        assert dispatcher.start(RUN, QUICK, [[2, 1]]).wait().cases[0].got == 1
        assert results.get_nowait().verdict is Verdict.ACCEPTED
    assert results.empty()
    with pytest.raises(DispatcherClosed):
        dispatcher.start(RUN, QUICK, [[2, 1]]).wait()


def test_a_job_cancelled_in_the_queue_is_let_go_at_once(catalog, grader):
    results = SimpleQueue()
    with closing(LocalDispatcher(catalog, grader, workers=1, limit=2)) as dispatcher:
        assert eventually(dispatcher.start(SUBMIT, SLOW, None, results.put).progress)
        queued = weakref.ref(dispatcher.start(SUBMIT, QUICK, None, results.put))
        queued().cancel()
        gc.collect()
        assert queued() is None


def test_a_problem_that_is_gone_is_a_judge_error(catalog, grader):
    results = SimpleQueue()
    with closing(LocalDispatcher(catalog, grader, workers=1, limit=1)) as dispatcher:
        dispatcher.start(SUBMIT, Job("removed", "python", RIGHT), None, results.put)
        result = results.get(timeout=30)
    assert result.verdict is Verdict.JUDGE_ERROR
    assert "no longer installed" in result.failure.message


def test_a_flood_leaves_room_for_others(catalog, grader):
    results = SimpleQueue()
    with closing(LocalDispatcher(catalog, grader, workers=2, limit=99)) as dispatcher:
        flood = [
            dispatcher.start(SUBMIT, replace(SLOW, owner="a"), None, results.put)
            for _ in range(OWN_LIMIT)
        ]
        with pytest.raises(Busy) as busy:
            dispatcher.start(RUN, replace(QUICK, owner="a"), [[2, 1]]).wait()
        assert busy.value.own
        assert (
            dispatcher.start(RUN, replace(QUICK, owner="b"), [[2, 1]]).wait().verdict
            is Verdict.ACCEPTED
        )
        assert [each.progress() is not None for each in flood] == [True] + [False] * (OWN_LIMIT - 1)
    assert results.empty()


def test_owners_take_turns_at_a_single_slot(catalog, grader):
    order = SimpleQueue()
    with closing(LocalDispatcher(catalog, grader, workers=1, limit=99)) as dispatcher:
        blocker = dispatcher.start(SUBMIT, replace(SLOW, owner="a"), None, order.put)
        assert eventually(blocker.progress)
        for owner in "aaabbc":
            dispatcher.start(
                SUBMIT, replace(QUICK, owner=owner), None, lambda _, owner=owner: order.put(owner)
            )
        blocker.cancel()
        assert "".join(order.get(timeout=30) for _ in range(6)) == "bcabaa"
