"""Every problem's best Python approach, against a bare start and against a plain script."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.load import held
from benchmarks.measure import Figure, bare_start, compared, medians, seconds
from benchmarks.served import Client, data_folder, serving
from judge import paths
from judge.catalog import Catalog, Problem, suite_of
from judge.languages.python.driver import nodes

_ROUNDS, _SLOWEST = 3, 5
# Far less than anyone needs to read a statement and write a solution.
_READING_SECONDS = 3
_OPENED_COLD = "number-of-islands"


def run() -> Iterator[Figure]:
    problems = Catalog([paths.PROBLEMS]).problems()
    with data_folder() as data, serving(data) as server:
        client, timed = Client(server.port), {}
        for problem in problems:
            submit = partial(client.submit, problem.slug, _best(problem).read_text(), "accepted")
            plain = _plain(problem)
            submit()
            timed[problem.slug] = medians(_ROUNDS, submit, plain, bare_start)
        first_time, _ = held(server.pid)
        for problem in problems:
            client.submit(problem.slug, _best(problem).read_text(), "accepted")
        second_time, _ = held(server.pid)
    judged, _, bare = map(statistics.median, zip(*timed.values(), strict=True))
    yield compared(f"median verdict of {len(problems)} problems / bare start", judged, bare, 25)
    ratio = statistics.median(ours / script for ours, script, _ in timed.values())
    yield Figure("median of verdict / plain script", ratio, "", at_most=1.2)
    for slug in sorted(timed, key=lambda slug: -timed[slug][0])[:_SLOWEST]:
        yield compared(f"{slug[:32]} / plain script", *timed[slug][:2])
    detail = f"{second_time // 1024} MiB / {first_time // 1024} MiB"
    yield Figure("memory, all judged again / judged once", second_time / first_time, detail, 1.1)
    yield _first_submit(next(each for each in problems if each.slug == _OPENED_COLD))


def _best(problem: Problem) -> Path:
    name = problem.reference_name or problem.approaches[-1].name
    return problem.folder / "solutions" / "accepted" / f"{name}.py"


def _plain(problem: Problem) -> Callable[[], object]:
    script, outline = Path(__file__).with_name("plain.py"), json.dumps(problem.signature.outline())
    command = [sys.executable, "-I", "-S", script, nodes.__file__, _best(problem), outline]
    cases = b"".join(case.request for case in suite_of(problem))
    return lambda: subprocess.run(list(map(str, command)), input=cases, check=True)


def _first_submit(problem: Problem) -> Figure:
    """With an empty cache, so that the suite has to be built."""
    with data_folder() as data, serving(data, {"KNIGHTSCHOOL_CACHE": str(data / "c")}) as server:
        client = Client(server.port)
        client.request("GET", f"/problems/{problem.slug}")
        time.sleep(_READING_SECONDS)
        submit = partial(client.submit, problem.slug, _best(problem).read_text(), "accepted")
        first = seconds(submit)
        (later,) = medians(5, submit)
    return compared("first Submit after opening / a later one", first, later, at_most=1.5)
