"""A hosted installation on loopback: PostgreSQL, Redis and two web processes, with accounts."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.served import data_folder
from tests.support.accounts import ACCOUNTS_ON, make_accounts
from tests.support.cluster import Redis, Worker
from tests.support.postgres import Postgres
from tests.support.processes import descendants, eventually
from tests.support.server import Server


@dataclass(frozen=True)
class Hosted:
    postgres: Any
    broker: Any
    workers: list[Any]
    webs: list[Any]
    tokens: list[dict[str, str]]

    def await_workers(self, count: int) -> None:
        def seen() -> bool:
            return all(web.api("GET", "/healthz")[1].get("workers") == count for web in self.webs)

        if not eventually(seen):
            raise RuntimeError(f"The web processes do not see {count} workers.")

    def cpu_seconds(self) -> dict[str, float]:
        postmaster = (self.postgres.folder / "data" / "postmaster.pid").read_text().split()[0]
        return {
            "web": sum(_cpu_seconds(web.pid) for web in self.webs),
            "workers": sum(_cpu_seconds(worker.process.pid) for worker in self.workers),
            "PostgreSQL": _cpu_seconds(int(postmaster)),
            "Redis": _cpu_seconds(self.broker.process.pid),
        }


def missing() -> str | None:
    reason: str | None = Postgres.missing() or Redis.missing()
    return reason


@contextmanager
def hosting(learners: int) -> Iterator[Hosted]:
    """Each of the two workers has one slot."""
    with ExitStack() as stack:
        postgres, broker = stack.enter_context(Postgres()), stack.enter_context(Redis())
        workers = [stack.enter_context(Worker(broker)) for _ in range(2)]
        settings = ACCOUNTS_ON | {
            "KNIGHTSCHOOL_DATABASE_URL": postgres.new_database(),
            "KNIGHTSCHOOL_BROKER_URL": broker.url,
        }
        data = stack.enter_context(data_folder())
        webs = [stack.enter_context(Server(data, settings)) for _ in range(2)]
        people = make_accounts(webs[0], [f"Learner {number}" for number in range(learners)])
        hosted = Hosted(postgres, broker, workers, webs, [each.bearer for each in people])
        hosted.await_workers(2)
        yield hosted


def _cpu_seconds(pid: int) -> float:
    """Of a process and its descendants, with those that have ended."""
    ticks = 0
    for each in {pid} | descendants(pid):
        try:
            fields = Path(f"/proc/{each}/stat").read_text().rpartition(") ")[2].split()
        except OSError:
            continue
        ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")
