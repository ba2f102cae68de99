"""The workers, as a web process knows them from Celery's events. No call waits for the broker."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter

from judge.catalog import Problem
from judge.dispatch.remote.broker import BEAT_SECONDS, ERRORS, HOLD_SECONDS, Broker
from judge.dispatch.remote.messages import Member, Report
from judge.languages import Status

log = logging.getLogger("judge.dispatch")

_MEMBER = TypeAdapter(Member)


class Roster:
    def __init__(self, broker: Broker, hear: Callable[[Report], None]) -> None:
        self._broker, self._hear = broker, hear
        self._seen: dict[str, tuple[float, Member]] = {}
        self._reachable, self._known = True, threading.Event()
        threading.Thread(target=self._listen, name="events", daemon=True).start()
        self._known.wait(3 * BEAT_SECONDS)

    @property
    def members(self) -> dict[str, Member]:
        since = time.monotonic() - HOLD_SECONDS
        return {name: member for name, (at, member) in self._seen.items() if at > since}

    @property
    def slots(self) -> int:
        return sum(member.slots for member in self.members.values())

    def tell(self, command: str, **arguments: str) -> None:
        """Broadcasts a control command, which would wait for a broker that is down."""

        def broadcast() -> None:
            with suppress(*ERRORS):
                self._broker.celery.control.broadcast(command, arguments)

        if self.members:
            threading.Thread(target=broadcast, daemon=True).start()

    def able(self, language: str) -> list[str]:
        return [name for name, status in self._statuses(language).items() if status.ready]

    def absence(self) -> str | None:
        if not self._reachable:
            return "The server cannot reach its judge workers."
        return None if self.members else "No judge worker is running."

    def status(self, language: str = "python") -> Status:
        """With no worker at all, code is taken: it waits for one."""
        statuses = self._statuses(language).values()
        if not statuses:
            return Status(True, self.absence() or "No judge worker knows this language.")
        return max(statuses, key=lambda status: status.ready)

    offer = status

    def warm_up(self, language: str) -> None:
        self.tell("warm_up", language=language)

    def prepare_cases(self, problem: Problem) -> None:
        self.tell("prepare_cases", slug=problem.slug)

    def test_languages(self) -> None:
        """Each worker tests its own."""

    def _statuses(self, language: str) -> dict[str, Status]:
        members = self.members.items()
        return {name: m.languages[language] for name, m in members if language in m.languages}

    def _listen(self) -> None:
        celery = self._broker.celery
        handlers = {
            "job-report": lambda event: self._hear(Report(**event["report"])),
            "member": self._meet,
        }
        while not self._broker.closed:
            try:
                self._broker.redis.ping()
                self._reachable = True
                # Silence may be a dead connection, so it ends in a new one.
                with suppress(TimeoutError), celery.connection_for_read() as connection:
                    receiver = celery.events.Receiver(connection, handlers)
                    receiver.connect_max_retries = 0
                    for _ in receiver.itercapture(timeout=HOLD_SECONDS, wakeup=False):
                        if self._broker.closed:
                            break
            except ERRORS as error:
                if self._reachable and not self._broker.closed:
                    log.warning("%s", self._broker.complaint(error))
                self._reachable, self._seen = False, {}
                self._known.set()
                time.sleep(0.2)
            except Exception:
                log.exception("Cannot read a worker's event")
                time.sleep(0.2)

    def _meet(self, event: dict[str, Any]) -> None:
        """A worker that stops says so with no `member`."""
        seen = {name: self._seen[name] for name in self.members if name != event["name"]}
        if event["member"]:
            seen[event["name"]] = time.monotonic(), _MEMBER.validate_python(event["member"])
        if seen.keys() != self._seen.keys():
            log.info("workers=%d %s", len(seen), " ".join(seen))
        self._seen = seen
        self._known.set()
