"""Every page and its calls with 100,000 attempts stored, against 100, both over three years."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from benchmarks.measure import Figure, compared, medians
from benchmarks.served import LARGE_BOARD, OPEN_BOARD, Client, data_folder, sample, serving
from judge.grading.results import Failure, Result, Verdict
from judge.practice import history, tallies
from judge.store import LOCAL_LEARNER, Store, models, new_id
from judge.store.history import RecordRow, save_record
from judge.study import Event, EventKind, Record, apply

FEW, MANY = 100, 100_000
SPAN = timedelta(days=3 * 365)
ROUNDS = 15
API, PROBLEM = "/api/v1", f"/api/v1/problems/{OPEN_BOARD}"
PAGES = [
    "/",
    "/problems",
    f"/problems/{OPEN_BOARD}",
    "/progress",
    "/notes",
    "/notes?q=knight",
    "/explanations",
    "/record",
]
# An export holds every attempt, so it is the one call that must grow.
CALLS = [
    *(f"{API}/{name}" for name in ("problems", "today", "progress", "progress/report")),
    PROBLEM,
    *(
        f"{PROBLEM}/{name}"
        for name in (
            "submissions",
            "timeline",
            "editorial",
            "drafts/python",
            "cases",
            "notes",
            "recall",
            "recall/summary",
        )
    ),
]
DURING_RECALL = ["/", f"/problems/{OPEN_BOARD}", f"{PROBLEM}/submissions", f"{PROBLEM}/timeline"]
SOLUTION = sample(OPEN_BOARD, "accepted/formula.py")


def _attempts(slug: str, count: int) -> Iterator[tuple[Event, Result]]:
    """The first is accepted, so that a search for the last solution has the furthest to go."""
    start = datetime.now(UTC) - SPAN
    yield Event(new_id(), start, EventKind.ACCEPTED), Result(Verdict.ACCEPTED, 9, 9)
    for n in range(1, count):
        failure = Failure("Expected 2.", diagnosis=f"Mistake {n % 12} of {slug}.")
        attempt = Event(new_id(), start + SPAN * n / count, EventKind.FAILED)
        yield attempt, Result(Verdict.WRONG_ANSWER, 0, 9, failure=failure)


def fill(data: Path, attempts: int) -> str:
    """Returns the id of an attempt halfway through the history."""
    with closing(Store(data)) as store, store.write() as db:
        for slug in LARGE_BOARD, OPEN_BOARD:
            record, events, submissions = Record(), [], []
            for event, result in _attempts(slug, attempts // 2):
                record = apply(record, event)
                key = {"learner": LOCAL_LEARNER, "id": event.id, "problem": slug}
                what = {"kind": event.kind.value, "detail": {}, "state": history.encode(record)}
                events.append(key | what | {"at": event.at, "utc_offset": 0})
                sent = {"language": "python", "source": SOLUTION, "created": event.at}
                submissions.append(key | sent | {"cancelled": False, "result": asdict(result)})
            db.execute(models.events.insert(), events)
            db.execute(models.submissions.insert(), submissions)
            last = RecordRow(event.at, event.id, history.encode(record))
            save_record(db, LOCAL_LEARNER, slug, last)
        tallies.rebuild(db, LOCAL_LEARNER)
    return str(events[len(events) // 2]["id"])


def _figure(what: str, works: list[Callable[[], object]]) -> Figure:
    for work in works:
        work()
    many, few = medians(ROUNDS, *works)
    return compared(what.replace(OPEN_BOARD, "P").replace(API, "API "), many, few, at_most=2)


def _recall(client: Client) -> str:
    client.request("POST", f"{PROBLEM}/recall")
    return str(client.submit(OPEN_BOARD, SOLUTION, "accepted")["id"])


def _save(client: Client, path: str) -> None:
    revision = json.loads(client.request("GET", path))["revision"]
    client.request("PUT", path, {"source": f"# A knight, {revision}", "revision": revision})


def run() -> Iterator[Figure]:
    with ExitStack() as stack:
        clients, middles = [], []
        for attempts in MANY, FEW:
            data = stack.enter_context(data_folder())
            middles.append(fill(data, attempts))
            clients.append(Client(stack.enter_context(serving(data)).port))
        latest = [_recall(client) for client in clients]

        def get(path: str, note: str = "") -> Figure:
            paths = [path.format(old=a, new=b) for a, b in zip(middles, latest, strict=True)]
            pairs = zip(clients, paths, strict=True)
            return _figure(path + note, [partial(each.request, "GET", at) for each, at in pairs])

        for path in f"{PROBLEM}/drafts/python", f"{PROBLEM}/notes":
            yield _figure(f"save {path}", [partial(_save, each, path) for each in clients])
        yield from map(get, PAGES + CALLS)
        yield get(f"{PROBLEM}/submissions?before={{old}}")
        yield get(f"{PROBLEM}/timeline?before={{old}}")
        yield get(f"{API}/submissions/{{old}}")
        yield get(f"{API}/submissions/{{old}}/diff/{{new}}")
        yield _figure("start a recall check and pass it", [partial(_recall, c) for c in clients])
        for client in clients:
            client.request("POST", f"{PROBLEM}/recall")
        yield from (get(path, " in a recall check") for path in DURING_RECALL)
