"""An instant solution, sent just after four learners' endless loops, on two slots."""

from collections.abc import Iterator
from contextlib import ExitStack

from benchmarks.measure import Figure, compared, seconds
from benchmarks.served import OPEN_BOARD, data_folder, sample
from tests.support.accounts import ACCOUNTS_ON, make_accounts
from tests.support.cluster import Redis, Worker
from tests.support.server import PYTHON_ONLY, Server

_RIGHT = sample(OPEN_BOARD, "accepted/formula.py")
# It counts its turns, so it is not seen to repeat itself, and runs to its limit.
_ENDLESS = """class Solution:
    def minKnightMoves(self, x, y):
        turns = 0
        while turns >= 0:
            turns += 1
"""
# Behind the loops the wait is far longer, but this much of it is enough to compare with.
_MOST_SECONDS = 5


def run() -> Iterator[Figure]:
    for where, workers in ("in the server", 0), ("on two workers", 2):
        if workers and (reason := Redis.missing()):
            print(f"  Not measured {where}: {reason}.")
            continue
        waits = _wait(workers, long_jobs_per_slot=3), _wait(workers, long_jobs_per_slot=0)
        yield compared(f"{where}, long jobs set aside / not (to 5 s)", *waits, at_most=0.35)


def _wait(workers: int, long_jobs_per_slot: int) -> float:
    slots = 1 if workers else 2
    sizes = {"KNIGHTSCHOOL_WORKERS": slots, "KNIGHTSCHOOL_LONG_JOBS": slots * long_jobs_per_slot}
    settings = ACCOUNTS_ON | PYTHON_ONLY | sizes
    with ExitStack() as stack:
        if workers:
            broker = stack.enter_context(Redis())
            settings["KNIGHTSCHOOL_BROKER_URL"] = broker.url
            for _ in range(workers):
                stack.enter_context(Worker(broker, slots, PYTHON_ONLY | sizes))
        web = stack.enter_context(Server(stack.enter_context(data_folder()), settings))
        *others, fifth = make_accounts(web, [f"Learner {number}" for number in range(5)])

        def submit(token: dict[str, str], source: str, wait: float, *verdicts: str | None) -> None:
            path = f"/problems/{OPEN_BOARD}/submissions?wait={wait}"
            status, answer = web.api("POST", path, {"language": "python", "source": source}, token)
            if status >= 400 or answer["verdict"] not in verdicts:
                raise RuntimeError(f"expected one of {verdicts}, got {answer}")

        for _ in range(4):  # Each grader has the suite to load.
            submit(fifth.bearer, _RIGHT, 120, "accepted")
        for learner in others:
            submit(learner.bearer, _ENDLESS, 0, None)
        return seconds(lambda: submit(fifth.bearer, _RIGHT, _MOST_SECONDS, "accepted", None))
