"""A second start of the server, until /healthz answers 200, against a bare Python start."""

import statistics
import time
from collections.abc import Iterator

from benchmarks.measure import Figure, bare_start, compared, medians
from benchmarks.served import data_folder, serving


def run() -> Iterator[Figure]:
    starts, bares = [], []
    with data_folder() as data:
        for _ in range(8):
            began = time.perf_counter()
            with serving(data):
                starts.append(time.perf_counter() - began)
            bares += medians(5, bare_start)
    ready = statistics.median(starts[1:])
    yield compared("second start", ready, statistics.median(bares), at_most=100)
