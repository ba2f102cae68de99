"""What both dispatchers must do with one slot and room for two long jobs."""

import time

from judge.dispatch import Job
from judge.dispatch.kinds import SUBMIT
from judge.dispatch.slots import LONG_SECONDS
from judge.grading import Verdict
from tests.support.knight import RIGHT, SLUG
from tests.support.processes import eventually
from tests.support.server import PATIENCE

# Each case takes a fifth of a second of CPU time, so it goes on until it is cancelled, or until
# the limit on the whole suite.
LONG = f"""{RIGHT}
import time
right = Solution.minKnightMoves
def dawdle(self, x, y):
    until = time.process_time() + 0.2
    while time.process_time() < until:
        pass
    return right(self, x, y)
Solution.minKnightMoves = dawdle
"""


def check_short_jobs_go_through(dispatcher):
    def start(owner, source):
        return dispatcher.start(SUBMIT, Job(SLUG, "python", source, owner), None)

    long = [start(owner, LONG) for owner in "ab"]
    assert eventually(lambda: all(each.progress() for each in long))
    assert start("short", RIGHT).wait(PATIENCE).verdict is Verdict.ACCEPTED
    assert not any(each.future.done() for each in long)

    long.append(start("c", LONG))
    assert eventually(long[-1].progress)
    beyond = start("short", RIGHT)
    time.sleep(2 * LONG_SECONDS)
    assert beyond.progress() is None
    long[0].cancel()
    assert beyond.wait(PATIENCE).verdict is Verdict.ACCEPTED
    assert not any(each.future.done() for each in long[1:])
