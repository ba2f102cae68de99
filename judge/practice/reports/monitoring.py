"""How this process is doing, for whoever runs it."""

from collections import Counter
from dataclasses import dataclass

from judge.dispatch import kinds
from judge.practice.school import School
from judge.refusals import StorageAway, Unavailable
from judge.store import StoreError


@dataclass(frozen=True)
class Health:
    """`queued` counts the jobs that are running too, and `verdicts` submissions since the start."""

    ready: bool
    detail: str
    queued: int
    running: int
    longest_wait_seconds: float
    workers: int
    verdicts: dict[str, int]


def health(school: School) -> Health:
    """Raises unless code can be judged, and its verdict kept."""
    status = school.grader.status()
    if why := school.dispatcher.stalled() or (not status.ready and status.detail):
        raise Unavailable(why)
    try:
        with school.store.read():
            pass  # PostgreSQL's connection is tried as it leaves the pool.
        school.store.try_writing()
    except StoreError as error:
        raise StorageAway(str(error)) from error
    verdicts: Counter[str] = Counter()
    for (kind, _, verdict), count in school.dispatcher.meter.read().outcomes.items():
        if kind == kinds.SUBMIT.name:
            verdicts[verdict] += count
    load = school.dispatcher.load()
    queue = load.waiting + load.running, load.running, round(load.longest_wait, 3)
    return Health(True, status.detail, *queue, load.workers, dict(verdicts))
