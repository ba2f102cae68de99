"""Every editorial solution of the knight problems, while other work fills every core."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack

from benchmarks.measure import Figure
from benchmarks.served import LARGE_BOARD, OPEN_BOARD, sample
from judge import paths
from judge.catalog import Catalog
from judge.grading import Grader

_OTHER_WORK = "import time\nwhile time.process_time() < 300: pass"


def run() -> Iterator[Figure]:
    problems = [
        problem
        for problem in Catalog([paths.PROBLEMS]).problems()
        if problem.slug in (OPEN_BOARD, LARGE_BOARD)
    ]
    with Grader() as grader, ExitStack() as stack:
        # Limits are set while the machine is quiet, which is when they are tightest.
        grader.status()
        limits = [grader.limits(problem).total_seconds for problem in problems]
        for _ in range(os.cpu_count() or 1):
            other = stack.enter_context(subprocess.Popen([sys.executable, "-c", _OTHER_WORK]))
            stack.callback(other.kill)
        for problem, limit in zip(problems, limits, strict=True):
            slowest = 0.0
            for approach in problem.approaches:
                source = sample(problem.slug, f"accepted/{approach.name}.py")
                result = grader.submit(problem, "python", source)
                if result.verdict != "accepted":
                    raise RuntimeError(f"{problem.slug}, {approach.name}: {result}")
                slowest = max(slowest, result.cpu_ms / 1000)
            detail = f"{slowest:.1f} s / {limit:.0f} s; all accepted"
            yield Figure(f"{problem.slug}, slowest / limit", slowest / limit, detail, at_most=0.5)
