"""Everything that a running Knight School holds."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from typing import Self
from zoneinfo import ZoneInfo

from judge import logs
from judge.catalog import Catalog, Problem
from judge.catalog.folders import private_folders
from judge.clock import utc_now
from judge.dispatch import Dispatcher, Job, Judges, LocalDispatcher
from judge.grading import Grader
from judge.grading.budgets import USUAL_BUDGETS, Budgets
from judge.practice.interview_log.ending import Alarm
from judge.practice.pending import TICK_SECONDS, PendingSubmissions
from judge.refusals import (
    InvalidInput,
    NotFound,
    Unavailable,
    refusals,
)
from judge.settings import NEEDS_SCALE, Settings
from judge.store import LOCAL_LEARNER, Connection, Store
from judge.store.database import USUAL_WAITS, Waits

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class School:
    settings: Settings
    clock: Callable[[], datetime]
    zone: tzinfo
    catalog: Catalog
    store: Store
    grader: Judges
    dispatcher: Dispatcher
    pending: PendingSubmissions
    _alarm: Alarm
    _resources: ExitStack
    local_learner: str = LOCAL_LEARNER

    @classmethod
    def open(
        cls,
        settings: Settings,
        clock: Callable[[], datetime] = utc_now,
        *,
        budgets: Budgets = USUAL_BUDGETS,
        waits: Waits = USUAL_WAITS,
        tick_seconds: float = TICK_SECONDS,
        takes_over: bool = True,
    ) -> Self:
        """Migrates the database, and goes on judging whatever was left unfinished.

        A short command, beside which a server may be running, leaves that by `takes_over=False`.
        """
        zone = _zone(settings.timezone)
        if settings.hosted:
            logs.to_stderr()
        with ExitStack() as stack, refusals():
            store = Store(settings.data, settings.database_url, waits)
            stack.callback(store.close)
            alarm = Alarm(store, zone)
            alarm.check(clock())
            catalog, grader, dispatcher = _judging(settings, budgets, stack)
            pending = PendingSubmissions(
                store, dispatcher, zone, settings.accounts, tick_seconds, takes_over
            )
            stack.callback(pending.close)
            resources = stack.pop_all()
        return cls(
            settings, clock, zone, catalog, store, grader, dispatcher, pending, alarm, resources
        )

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def end_overdue_interviews(self) -> None:
        """Whatever keeps a school open calls this before each request that it serves."""
        self._alarm.check(self.clock())

    def job(self, learner: str, slug: str, language: str, source: str) -> Job:
        """Without accounts there is nobody to share the judging with."""
        return Job(slug, language, source, learner if self.settings.accounts else None)

    def problem(self, slug: str) -> Problem:
        problem = self.catalog.get(slug)
        if problem is None:
            raise NotFound(f"There is no problem called {slug[:80]!r}.")
        return problem

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with refusals(), self.store.read() as db:
            yield db

    @contextmanager
    def write(self, learner: str | None = None) -> Iterator[Connection]:
        with refusals(), self.store.write(learner) as db:
            yield db


def _judging(
    settings: Settings, budgets: Budgets, stack: ExitStack
) -> tuple[Catalog, Judges, Dispatcher]:
    limit = settings.queue_limit
    if settings.broker_url is None:
        private = [settings.data, *private_folders(settings.problems)]
        grader = stack.enter_context(Grader(private, budgets))
        catalog = Catalog(settings.problem_roots)
        local = LocalDispatcher(catalog, grader, settings.workers, limit, settings.long_jobs)
        return catalog, grader, local
    try:
        from judge.dispatch.remote.dispatcher import RemoteDispatcher
    except ModuleNotFoundError as error:
        raise Unavailable(NEEDS_SCALE.format(missing=error.name)) from None
    catalog = Catalog(settings.problem_roots)
    remote = RemoteDispatcher(catalog, settings.broker_url, limit)
    return catalog, remote.roster, remote


def _zone(name: str | None) -> tzinfo:
    if name:
        try:
            return ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise InvalidInput(
                f"Unknown time zone {name!r}. Use a name like Europe/Paris."
            ) from None
    import tzlocal

    try:
        return tzlocal.get_localzone()
    except (KeyError, ValueError, OSError):
        log.warning("This machine's time zone has no name; set KNIGHTSCHOOL_TIMEZONE.")
        return datetime.now().astimezone().tzinfo or UTC
