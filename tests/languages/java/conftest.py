import pytest

from judge.languages.java import jdk


@pytest.fixture(scope="session", autouse=True)
def installed():
    found = jdk.locate()
    if not found.ready:
        pytest.skip(f"javac: {found.detail}")
