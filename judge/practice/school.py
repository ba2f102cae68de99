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
from judge.dispatch import Busy, Dispatcher, Failed, Job, Judges, LocalDispatcher, Stopped
from judge.grading import Grader
from judge.practice.docket import Docket
from judge.practice.errors import (
    InvalidInput,
    NotFound,
    QueueFull,
    StorageAway,
    StorageError,
    Unavailable,
)
from judge.settings import NEEDS_SCALE, Settings
from judge.store import LOCAL_LEARNER, STOPPING, Connection, Store, StoreAway, StoreError

log = logging.getLogger(__name__)


def utc_now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class School:
    settings: Settings
    clock: Callable[[], datetime]
    zone: tzinfo
    catalog: Catalog
    store: Store
    grader: Judges
    dispatcher: Dispatcher
    docket: Docket
    _resources: ExitStack
    local_learner: str = LOCAL_LEARNER

    @classmethod
    def open(cls, settings: Settings, clock: Callable[[], datetime] = utc_now) -> Self:
        """Migrates the database, and goes on judging whatever was left unfinished."""
        zone = _zone(settings.timezone)
        if settings.hosted:
            logs.to_stderr()
        with ExitStack() as stack, refusals():
            store = Store(settings.data, settings.database_url)
            stack.callback(store.close)
            catalog, grader, dispatcher = _judging(settings, stack)
            docket = Docket(store, dispatcher, zone, settings.accounts)
            stack.callback(docket.close)
            resources = stack.pop_all()
        return cls(settings, clock, zone, catalog, store, grader, dispatcher, docket, resources)

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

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


@contextmanager
def refusals() -> Iterator[None]:
    """Turns the lower layers' errors into this one's."""
    try:
        yield
    except StoreAway as error:
        raise StorageAway(str(error)) from error
    except StoreError as error:
        raise StorageError(str(error)) from error
    except Busy as error:
        raise QueueFull(error.retry_after, error.own) from None
    except Failed as error:
        raise Unavailable(str(error)) from None
    except Stopped:
        raise Unavailable(STOPPING) from None


def _judging(settings: Settings, stack: ExitStack) -> tuple[Catalog, Judges, Dispatcher]:
    limit = settings.queue_limit
    if settings.broker_url is None:
        private = [settings.data, *private_folders(settings.problems)]
        grader = stack.enter_context(Grader(private=private))
        catalog = Catalog(settings.problem_roots)
        return catalog, grader, LocalDispatcher(catalog, grader, settings.workers, limit)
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
