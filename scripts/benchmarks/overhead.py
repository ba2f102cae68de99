"""A solution that takes seconds, submitted over HTTP, against the same cases run directly."""

import json
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.measure import Figure, compared, medians
from benchmarks.served import OPEN_BOARD, Client, data_folder, sample, serving
from judge import paths
from judge.catalog import Catalog, Problem, suite_of


def open_board() -> Problem:
    problem = Catalog([paths.PROBLEMS]).get(OPEN_BOARD)
    assert problem
    return problem


def script(problem: Problem, source: str) -> str:
    """The solution as a plain program that checks the cases on its standard input."""
    return (
        f"{source}\nimport json, sys\nfor args, expected in json.load(sys.stdin):\n"
        f"    assert Solution().{problem.signature.methods[0].name}(*args) == expected\n"
    )


def run() -> Iterator[Figure]:
    problem, source = open_board(), sample(OPEN_BOARD, "accepted/unbounded_bfs.py")
    cases = json.dumps([[case.args, case.expected] for case in suite_of(problem)]).encode()
    command = [sys.executable, "-I", "-S", "-c", script(problem, source)]
    with data_folder() as data, serving(data) as server:
        client = Client(server.port)
        judged, direct = medians(
            3,
            lambda: client.submit(OPEN_BOARD, source, "accepted"),
            lambda: subprocess.run(command, input=cases, check=True),
        )
    yield compared("BFS with no bounds, judged / run directly", judged, direct, at_most=1.1)
