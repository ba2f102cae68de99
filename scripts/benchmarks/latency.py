"""HTTP submit to stored verdict, on the whole suite, against a bare Python start."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Figure, bare_start, compared, medians
from benchmarks.served import LARGE_BOARD, OPEN_BOARD, Client, data_folder, sample, serving

_SUBMISSIONS = {
    "O(1) solution, open board": (OPEN_BOARD, "accepted", "formula"),
    "O(1) solution, large board": (LARGE_BOARD, "accepted", "formula"),
    "wrong answer on a small input": (OPEN_BOARD, "wrong_answer", "formula_misses_an_exception"),
}


def run() -> Iterator[Figure]:
    with data_folder() as data, serving(data) as server:
        submit = Client(server.port).submit
        works = [
            partial(submit, slug, sample(slug, f"{verdict}/{name}.py"), verdict)
            for slug, verdict, name in _SUBMISSIONS.values()
        ]
        bare, *times = medians(60, bare_start, *works)
    for what, taken in zip(_SUBMISSIONS, times, strict=True):
        yield compared(what, taken, bare, at_most=1.5)
