"""Everything that a running Knight School holds."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from typing import Self
from zoneinfo import ZoneInfo

from judge.catalog import Catalog, Problem
from judge.catalog.folders import private_folders
from judge.dispatch import Busy, Dispatcher, Failed, LocalDispatcher, Stopped
from judge.grading import Grader
from judge.practice.docket import Docket
from judge.practice.errors import InvalidInput, NotFound, QueueFull, StorageError, Unavailable
from judge.practice.views import Health
from judge.settings import Settings
from judge.store import LOCAL_LEARNER, Connection, Store, StoreError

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
    grader: Grader
    dispatcher: Dispatcher
    docket: Docket
    _resources: ExitStack
    local_learner: str = LOCAL_LEARNER

    @classmethod
    def open(cls, settings: Settings, clock: Callable[[], datetime] = utc_now) -> Self:
        """Migrates the database, and goes on judging whatever was left unfinished."""
        zone = _zone(settings.timezone)
        with ExitStack() as stack, refusals():
            store = Store(settings.data, settings.database_url)
            stack.callback(store.close)
            private = [store.folder, *private_folders(settings.problems)]
            grader = stack.enter_context(Grader(private=private))
            catalog = Catalog(settings.problem_roots)
            dispatcher = LocalDispatcher(catalog, grader, settings.workers, settings.queue_limit)
            docket = Docket(store, dispatcher, zone)
            stack.callback(docket.close)
            resources = stack.pop_all()
        return cls(settings, clock, zone, catalog, store, grader, dispatcher, docket, resources)

    def close(self) -> None:
        self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def health(self) -> Health:
        status = self.grader.status()
        return Health(status.ready, status.detail, self.dispatcher.unfinished)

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
    except StoreError as error:
        raise StorageError(str(error)) from error
    except Busy as error:
        raise QueueFull(error.retry_after) from None
    except Failed as error:
        raise Unavailable(str(error)) from None
    except Stopped:
        raise Unavailable("The server is stopping. Try again once it is back.") from None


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
