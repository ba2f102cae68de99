"""The clock that tests stand in for."""

from datetime import UTC, datetime


def utc_now() -> datetime:
    return datetime.now(UTC)
