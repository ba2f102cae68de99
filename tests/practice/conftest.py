from contextlib import ExitStack
from datetime import UTC, datetime

import pytest

from judge.practice.pending import TICK_SECONDS
from judge.practice.school import School
from judge.settings import Settings
from tests.support.clock import Clock


@pytest.fixture
def clock():
    return Clock(datetime(2026, 3, 2, 12, tzinfo=UTC))


@pytest.fixture
def tick_seconds():
    return TICK_SECONDS


@pytest.fixture
def open_school(tmp_path, clock, catalog, monkeypatch, database_url, tick_seconds):
    """Opens schools on one database. They share a catalog, so that suites are built once."""
    monkeypatch.setattr("judge.practice.school.Catalog", lambda folders: catalog)
    usual = {"timezone": "Asia/Tokyo", "database_url": database_url}
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(
            School.open(
                Settings(tmp_path / "data", **usual | settings), clock, tick_seconds=tick_seconds
            )
        )


@pytest.fixture
def school(open_school):
    return open_school()


@pytest.fixture
def at(school):
    """The first three arguments of most practice functions."""
    return school, school.local_learner, "minimum-knight-moves"
