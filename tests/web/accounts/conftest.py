from datetime import UTC, datetime

import argon2
import pytest

from judge.practice.school import School
from judge.settings import Settings
from judge.web.api.openapi import describe
from tests.support.accounts import make_account
from tests.support.clock import Clock


@pytest.fixture
def clock():
    return Clock(datetime.now(UTC))


@pytest.fixture
def school(tmp_path, clock, database_url):
    with School.open(Settings(tmp_path, accounts=True, database_url=database_url), clock) as school:
        yield school


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    """Still argon2. The command line's tests use the real cost."""
    monkeypatch.setattr(argon2.profiles, "RFC_9106_LOW_MEMORY", argon2.profiles.CHEAPEST)


@pytest.fixture
def api(api, app):
    api.document = describe(app)
    return api


@pytest.fixture
def admin(school):
    return make_account(school, "Grace", admin=True)


@pytest.fixture
def ada(school):
    return make_account(school, "Ada")
