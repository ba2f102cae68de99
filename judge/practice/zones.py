"""Where a learner's day ends."""

from datetime import tzinfo
from functools import cache
from typing import TypeVar
from zoneinfo import ZoneInfo, available_timezones

from judge.store import Connection, preferences

Zone = TypeVar("Zone", bound=tzinfo | None)


def zone_of(db: Connection, learner: str, servers: Zone) -> ZoneInfo | Zone:
    """The zone that the learner chose, or else the server's."""
    return zone_named(preferences.one(db, learner, "timezone"), servers)


def zone_named(name: str | None, servers: Zone) -> ZoneInfo | Zone:
    try:
        return ZoneInfo(name) if name else servers
    except KeyError:  # It was chosen on a machine with a newer list of zones.
        return servers


@cache
def zone_names() -> frozenset[str]:
    # Some systems list these two files among the zones.
    return frozenset(available_timezones() - {"localtime", "Factory"})


def checked_zone(name: str) -> str:
    if name not in zone_names():
        raise ValueError("it must be a time zone such as Europe/Paris")
    return name
