from dataclasses import replace
from pathlib import Path

import pytest

from judge import paths
from judge.catalog import Catalog
from judge.grading import Grader


@pytest.fixture(scope="session")
def catalog():
    return Catalog([paths.PROBLEMS])


@pytest.fixture(scope="session")
def grader():
    with Grader() as grader:
        status = grader.status()
        assert status.ready, status.detail
        yield grader


@pytest.fixture(scope="session")
def doubling():
    """`twice(n)` must return 2n, for n from 1 to 5 in that order."""
    catalog = Catalog([Path(__file__).parent / "support" / "folders"])
    problem = catalog.get("doubling")
    assert problem, catalog.broken
    return problem


@pytest.fixture(scope="session")
def hurried(doubling):
    """The same problem with limits that a test can wait for."""
    return replace(doubling, limits=replace(doubling.limits, case_seconds=0.3, total_seconds=0.6))
