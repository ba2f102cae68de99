import pytest

from tests.support.drivers import runtime_of


@pytest.fixture(scope="session")
def runtime(grader):
    return runtime_of(grader, "cpp")


@pytest.fixture
def submit(grader, runtime, doubling):
    return lambda source, problem=doubling: grader.submit(problem, "cpp", source)


@pytest.fixture
def run(grader, runtime, doubling):
    """One case's result. A source that is run again is not compiled again."""

    def run(source, n, problem=doubling):
        result = grader.run(problem, "cpp", source, [[n]])
        assert result.cases, result.failure.message
        return result.cases[0]

    return run
