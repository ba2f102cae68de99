"""Verdicts a second with two workers of one slot each, against one. Sixteen learners submit."""

import statistics
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from benchmarks import hosted
from benchmarks.measure import Figure, seconds
from benchmarks.served import OPEN_BOARD, sample

_LEARNERS, _ROUNDS = 16, 3
# How many times each learner submits it in a round.
_SOLUTIONS = {
    "O(1) solution": (OPEN_BOARD, "formula", 20),
    "search of a grid": ("shortest-path-in-binary-matrix", "bfs", 2),
}


def run() -> Iterator[Figure]:
    if reason := hosted.missing():
        print(f"  Not measured: {reason}.")
        return
    rates: dict[tuple[str, int], list[float]] = {}
    with hosted.hosting(_LEARNERS) as school:
        for _ in range(_ROUNDS):
            for count in 2, 1:
                school.await_workers(count)
                for what, (slug, name, each) in _SOLUTIONS.items():
                    _rate(school, slug, name, 1)  # A new worker has the suite to load.
                    rates.setdefault((what, count), []).append(_rate(school, slug, name, each))
                (school.workers[1].stop if count == 2 else school.workers[1].start)()
    for what in _SOLUTIONS:
        two, one = (statistics.median(rates[what, count]) for count in (2, 1))
        yield Figure(f"two workers / one, {what}", two / one, f"{two:.1f} / {one:.1f} a second")


def _rate(school: hosted.Hosted, slug: str, solution: str, each: int) -> float:
    code = {"language": "python", "source": sample(slug, f"accepted/{solution}.py")}
    path = f"/problems/{slug}/submissions?wait=120"

    def submit(learner: int) -> None:
        for _ in range(each):
            _, answer = school.webs[learner % 2].api("POST", path, code, school.tokens[learner])
            if answer.get("verdict") != "accepted":
                raise RuntimeError(f"expected accepted, got {answer}")

    with ThreadPoolExecutor(_LEARNERS) as pool:
        return _LEARNERS * each / seconds(lambda: list(pool.map(submit, range(_LEARNERS))))
