"""200 learners browse, type, run and submit for a minute, on two web processes and two workers."""

import json
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any

from benchmarks import hosted
from benchmarks.measure import Figure, compared, seconds
from benchmarks.served import OPEN_BOARD, sample

_LEARNERS, _SECONDS, _MEAN_PAUSE = 200, 60, 4.0
_WEIGHTS = {"save": 55, "page": 20, "run": 15, "submit": 10}
_SOLUTIONS = [
    (OPEN_BOARD, "accepted", "formula"),
    (OPEN_BOARD, "wrong_answer", "first_quadrant_only"),
    (OPEN_BOARD, "wrong_answer", "formula_misses_an_exception"),
    ("snakes-and-ladders", "accepted", "bfs"),
    ("shortest-path-in-binary-matrix", "accepted", "bfs"),
]
_POLL_SECONDS = 0.25


class _Learner:
    """Asks what the pages ask, of either web process at random."""

    def __init__(self, school: hosted.Hosted, number: int) -> None:
        self._webs, self._token, self._rng = school.webs, school.tokens[number], Random(number)
        self._slug, self._verdict, name = _SOLUTIONS[number % len(_SOLUTIONS)]
        self._source = sample(self._slug, f"{self._verdict}/{name}.py")
        self._problem = f"/api/v1/problems/{self._slug}"
        self._revision = 0
        self.statuses: Counter[int] = Counter()
        self.times: dict[str, list[float]] = defaultdict(list)

    def practise(self) -> None:
        end = time.monotonic() + _SECONDS
        while (pause := self._rng.expovariate(1 / _MEAN_PAUSE)) < end - time.monotonic():
            time.sleep(pause)
            self.do(*self._rng.choices(list(_WEIGHTS), list(_WEIGHTS.values())))

    def do(self, action: str) -> None:
        self.times[action].append(seconds(getattr(self, f"_{action}")))

    def _page(self) -> None:
        self._ask(
            "GET", self._rng.choice(["/", "/problems", "/progress", f"/problems/{self._slug}"])
        )

    def _save(self) -> None:
        draft = {"source": f"{self._source}# {self._revision}", "revision": self._revision}
        if saved := self._ask("PUT", f"{self._problem}/drafts/python", draft):
            self._revision = saved["revision"]

    def _run(self) -> None:
        self._ask("POST", f"{self._problem}/runs", {"language": "python", "source": self._source})

    def _submit(self) -> None:
        code = {"language": "python", "source": self._source}
        sent = self._ask("POST", f"{self._problem}/submissions?wait=0.1", code)
        while sent and sent["status"] != "done":
            pace = time.monotonic() + _POLL_SECONDS
            sent = self._ask("GET", f"/api/v1/submissions/{sent['id']}?wait={_POLL_SECONDS}")
            if sent and sent["status"] != "done":
                time.sleep(max(0, pace - time.monotonic()))
        if sent and sent["verdict"] != self._verdict:
            raise RuntimeError(f"expected {self._verdict}, got {sent}")

    def _ask(self, method: str, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        headers = self._token | {"Content-Type": "application/json"}
        status, content = self._rng.choice(self._webs).request(method, path, data, headers)
        self.statuses[status] += 1
        return json.loads(content) if status < 400 and path.startswith("/api/") else None


def run() -> Iterator[Figure]:
    if reason := hosted.missing():
        print(f"  Not measured: {reason}.")
        return
    with hosted.hosting(_LEARNERS + 10) as school:
        alone = [_Learner(school, _LEARNERS + number) for number in range(10)]
        for learner in alone:
            for action in list(_WEIGHTS) * 4:
                learner.do(action)
        crowd = [_Learner(school, number) for number in range(_LEARNERS)]
        before = school.cpu_seconds()
        with ThreadPoolExecutor(_LEARNERS) as pool:
            elapsed = seconds(lambda: list(pool.map(_Learner.practise, crowd)))
        used = {part: now - before[part] for part, now in school.cpu_seconds().items()}
    statuses = sum((learner.statuses for learner in crowd), Counter[int]())
    requests = statuses.total()
    for what, lowest in ("5xx", 500), ("4xx", 400):
        count = sum(n for status, n in statuses.items() if lowest <= status < lowest + 100)
        yield Figure(f"{what} answers / requests", count / requests, f"{count} / {requests:,}", 0)
    for action in _WEIGHTS:
        together, apart = (_times(group, action) for group in (crowd, alone))
        figure = compared("", statistics.median(together), statistics.median(apart))
        slow = statistics.quantiles(together, n=20)[-1] * 1000
        detail = f"{figure.detail}; {len(together):,} times, 95% within {slow:,.0f} ms"
        yield Figure(f"{action}, in the crowd / alone", figure.ratio, detail)
    for part, cpu in used.items():
        yield Figure(f"cores used by {part}", cpu / elapsed, f"{cpu:.1f} s / {elapsed:.0f} s")


def _times(learners: list[_Learner], action: str) -> list[float]:
    return [taken for learner in learners for taken in learner.times[action]]
