"""The workers, as a web process last saw them. Only `refresh` waits for the broker."""

import logging
from dataclasses import dataclass

from judge.dispatch.remote.broker import ERRORS, Broker
from judge.languages import Status

log = logging.getLogger("judge.dispatch")


@dataclass(frozen=True)
class Member:
    slots: int
    languages: dict[str, Status]


class Roster:
    def __init__(self, broker: Broker) -> None:
        self._broker = broker
        self._to_warm: set[str] = set()
        self._reachable = True
        self.members: dict[str, Member] = {}

    @property
    def slots(self) -> int:
        return sum(member.slots for member in self.members.values())

    def refresh(self) -> None:
        try:
            members = {
                name: Member(each["slots"], {k: Status(**v) for k, v in each["languages"].items()})
                for name, each in self._broker.workers().items()
            }
            while self._to_warm:
                self._broker.ask_to_warm(self._to_warm.pop())
        except ERRORS as error:
            if self._reachable:
                log.warning("%s", self._broker.complaint(error))
            self._reachable, self.members = False, {}
            return
        if members.keys() != self.members.keys():
            log.info("workers=%d %s", len(members), " ".join(members))
        self._reachable, self.members = True, members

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

    def offer(self, language: str) -> Status:
        return self.status(language)

    def warm_up(self, language: str) -> None:
        self._to_warm.add(language)

    def test_languages(self) -> None:
        """Each worker tests its own."""

    def _statuses(self, language: str) -> dict[str, Status]:
        members = self.members.items()
        return {name: m.languages[language] for name, m in members if language in m.languages}
