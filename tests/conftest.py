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
