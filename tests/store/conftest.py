from contextlib import ExitStack, closing

import pytest

from judge.store import Store


@pytest.fixture
def open_store(tmp_path, database_url):
    """Each store has connections of its own to one database, as each process would."""
    with ExitStack() as stack:
        folder = tmp_path / "data 100% ?#é"
        yield lambda **options: stack.enter_context(closing(Store(folder, database_url, **options)))


@pytest.fixture
def store(open_store):
    return open_store()
