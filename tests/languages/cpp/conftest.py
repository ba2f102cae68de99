import shutil

import pytest


@pytest.fixture(scope="session")
def runtime(grader):
    """The grader's own, with the precompiled header ready: every compile is then quick."""
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    status = grader.status("cpp")
    assert status.ready, status.detail
    runtime = grader._runtime("cpp")
    runtime.warm_up()
    runtime.prebuilt.wait(600)
    return runtime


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
