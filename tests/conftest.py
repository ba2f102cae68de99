import os
from dataclasses import replace
from pathlib import Path

import pytest

# Before `judge` is imported. Whatever problems are shipped, the engine is tested on these.
os.environ["KNIGHTSCHOOL_BUILT_IN_PROBLEMS"] = os.path.realpath(f"{__file__}/../support/catalog")

from judge import paths
from judge.catalog import Catalog
from judge.grading import Grader
from tests.support.budgets import UNHURRIED
from tests.support.sandboxes import PORTABLE
from tests.support.selection import is_quick, starting_order
from tests.support.solutions import solution


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only a subset of under a minute")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """A file goes to one worker whole, and a worker's prints are not shown."""
    usual = yield
    files = {argument.partition("::")[0] for argument in config.args}
    one_file = len(files) == 1 and os.path.isfile(*files)
    return 0 if one_file or config.option.capture == "no" else usual


def pytest_collection_modifyitems(config, items):
    other = "native_only" if PORTABLE else "portable_only"

    def is_wanted(item):
        return not item.get_closest_marker(other) and (not config.option.quick or is_quick(item))

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)
    if hasattr(config, "workerinput"):
        items.sort(key=starting_order)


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
def unhurried_grader():
    with Grader(budgets=UNHURRIED) as grader:
        yield grader


@pytest.fixture(scope="session")
def postgres():
    """One server for the whole run: a test that stops it must start it again."""
    pytest.importorskip("psycopg")
    from tests.support.postgres import Postgres

    if reason := Postgres.missing():
        pytest.skip(reason)
    with Postgres(fsync=False) as server:
        yield server


@pytest.fixture(scope="session")
def migrated_template(postgres, tmp_path_factory):
    from judge.store import Store

    url = postgres.new_database()
    Store(tmp_path_factory.mktemp("template"), url).close()
    return url


@pytest.fixture
def new_postgres_url(postgres, migrated_template):
    """Gives the URLs of migrated databases, which last as long as the test."""
    urls = []

    def new():
        urls.append(postgres.new_database(migrated_template))
        return urls[-1]

    yield new
    for url in urls:
        postgres.drop_database(url)


@pytest.fixture
def database():
    """The marks in `tests.support.databases` choose another."""
    return "sqlite"


@pytest.fixture
def new_database_url(database, request):
    """Gives values for `Settings.database_url`."""
    return request.getfixturevalue("new_postgres_url") if database == "postgres" else lambda: None


@pytest.fixture
def database_url(new_database_url):
    return new_database_url()


@pytest.fixture
def first_schema(database, request, tmp_path):
    """A database that has had only the first migration, and that a `Store(tmp_path, url)` opens."""
    from tests.support.databases import FirstSchema

    url = request.getfixturevalue("postgres").new_database() if database == "postgres" else None
    return FirstSchema(tmp_path, url)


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


@pytest.fixture(scope="session")
def small(doubling):
    """Its memory runs out well before its time: touching fresh memory can cost seconds of CPU."""
    return replace(doubling, limits=replace(doubling.limits, memory_mb=64, case_seconds=10))


@pytest.fixture(scope="session")
def burn(grader, doubling):
    """Gives lines that use so many seconds of CPU, as the judge counts them. They need `time`."""
    if not PORTABLE:
        return "end = time.process_time() + {}\nwhile time.process_time() < end:\n    pass\n".format
    # WebAssembly has no CPU clock, so the work is counted out.
    work = "for _ in range(int({})):\n    sum(range(1000))\n"
    (case,) = grader.run(doubling, "python", solution(work.format(5000)), [[1]]).cases
    return lambda seconds: work.format(f"({seconds}) * {5000 / case.cpu_ms * 1000}")
