"""One learner imports a 50 MB record, and then a long history, while another practises."""

import json
import statistics
import time
from base64 import b64encode
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

from benchmarks.measure import Figure, compared, seconds
from benchmarks.served import OPEN_BOARD, data_folder, sample, serving
from judge.practice.tracking.tracked import MAX_TRACKED
from judge.store import Store
from tests.support import records
from tests.support.accounts import ACCOUNTS_ON, make_accounts

FILE_BYTES, ATTEMPTS, USUAL_ROUNDS = 50_000_000, 20_000, 100
_PROBLEM = f"/api/v1/problems/{OPEN_BOARD}"


def run() -> Iterator[Figure]:
    with data_folder() as data, (data / "log").open("wb") as log:
        with closing(Store(data)) as store:
            importer, other = make_accounts(store, ["importer", "other"])
        with serving(data, ACCOUNTS_ON, log) as server, ThreadPoolExecutor(1) as pool:
            send = partial(_send, server.port, importer.cookie, "POST", "/api/v1/record")
            practise = _Practice(partial(_send, server.port, other.cookie))
            rounds = iter(range(USUAL_ROUNDS))
            usual = practise.until(lambda: next(rounds, None) is None)

            file, before = _record(), _peak_bytes(server.pid)
            wrong = file[: file.index(b'"args": ') + 8] + b"[" + b"{}," * (FILE_BYTES // 3)
            taken = seconds(lambda: send(wrong, 413))
            grown = _peak_bytes(server.pid) - before
            detail = f"{grown / 1e6:.0f} MB; refused in {taken:.1f} s"
            yield Figure("[{},{},…] in a row, memory / file", grown / len(wrong), detail, at_most=3)

            importing = pool.submit(seconds, lambda: send(file))
            during = practise.until(importing.done)
            grown = _peak_bytes(server.pid) - before
            detail = f"{grown / 1e6:.0f} MB / {len(file) / 1e6:.0f} MB; {importing.result():.0f} s"
            yield Figure("import, peak memory added / file", grown / len(file), detail, at_most=3)

            send = partial(_send, server.port, importer.cookie, "POST", "/api/v1/history")
            history = pool.submit(send, _history())
            meanwhile = practise.until(history.done)
            history.result()
    for kind, times in ("a record", during), ("a history", meanwhile):
        for what in usual:
            ours, theirs = (statistics.quantiles(each[what], n=20)[-1] for each in (times, usual))
            yield compared(f"{what}, 95th percentile, {kind} / usual", ours, theirs, at_most=5)


class _Practice:
    def __init__(self, send: Callable[..., bytes]) -> None:
        self._send, self._numbers, self._revision = send, count(), 0
        self._source = sample(OPEN_BOARD, "accepted/formula.py")

    def until(self, done: Callable[[], bool]) -> dict[str, list[float]]:
        works: dict[str, Callable[[], object]] = {
            "page": partial(self._send, "GET", f"/problems/{OPEN_BOARD}"),
            "/healthz": partial(self._send, "GET", "/healthz"),
            "saving a draft": self._save,
            "submission": self._submit,
        }
        times = defaultdict(list)
        while not done():
            for what, work in works.items():
                time.sleep(0.02)
                times[what].append(seconds(work))
        return times

    def _save(self) -> None:
        body = {"source": f"# {next(self._numbers)}", "revision": self._revision}
        answer = self._send("PUT", f"{_PROBLEM}/drafts/python", json.dumps(body).encode())
        self._revision = json.loads(answer)["revision"]

    def _submit(self) -> None:
        body = {"language": "python", "source": f"{self._source}\n# {next(self._numbers)}"}
        answer = self._send("POST", f"{_PROBLEM}/submissions?wait=120", json.dumps(body).encode())
        if json.loads(answer)["verdict"] != "accepted":
            raise RuntimeError(f"not accepted: {answer!r}")


def _send(
    port: int,
    who: dict[str, str],
    method: str,
    path: str,
    body: bytes | None = None,
    refusal: int | None = None,
) -> bytes:
    with closing(HTTPConnection("127.0.0.1", port, timeout=600)) as connection:
        connection.request(method, path, body, who | {"Content-Type": "application/json"})
        answer = connection.getresponse()
        content = answer.read()
    if (answer.status if answer.status >= 300 else None) != refusal:
        raise RuntimeError(f"{method} {path}: {answer.status} {content[:300]!r}")
    return content


def _record() -> bytes:
    source = "# A line of a solution, 32 long.\n" * ((FILE_BYTES // ATTEMPTS - 450) // 34)
    made = [
        records.attempt(n, "wrong_answer" if n % 3 else "accepted", f"old-{n % 150}", source)
        for n in range(1, ATTEMPTS + 1)
    ]
    submissions, events = zip(*made, strict=True)
    return json.dumps(records.sample(submissions=submissions, events=events)).encode()


def _history() -> bytes:
    """A spreadsheet with nearly as many problems as can be tracked."""
    rows = (f"Puzzle p{n},Done,3,2024-01-02,A note.\n" for n in range(MAX_TRACKED - 200))
    sheet = "".join(["Problem,Status,Attempts,Date,Notes\n", *rows])
    file = {"path": "log.csv", "data": b64encode(sheet.encode()).decode()}
    return json.dumps({"files": [file]}).encode()


def _peak_bytes(pid: int) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024
