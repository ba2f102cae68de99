"""Adding or rewriting a shipped problem must not reach the tests of the engine."""

import re

from judge import paths
from tests.support.server import PYTHON_ONLY, ROOT, Server

TESTS = ROOT / "tests"


def test_tests_and_the_servers_that_they_start_have_the_frozen_catalog(catalog, tmp_path):
    assert catalog.roots == (TESTS / "support" / "catalog",)
    assert catalog.broken == []
    slug = "word-ladder"
    with Server(tmp_path, PYTHON_ONLY) as server:
        _, listed = server.api("GET", "/problems")
        _, page = server.request("GET", f"/problems/{slug}")
    assert [row["slug"] for row in listed["problems"]] == [p.slug for p in catalog.problems()]
    assert (paths.PROBLEMS / slug / "statement.md").read_bytes().strip() in page


def test_only_the_tests_of_shipped_problems_name_their_folder():
    names_it = re.compile(r"""SHIPPED_PROBLEMS|(ROOT|\.parent) / ["']problems\b""")
    readers = {file for file in TESTS.rglob("*.py") if names_it.search(file.read_text("utf-8"))}
    assert {file.parent for file in readers if file.name != "test_frozen_catalog.py"} == {
        TESTS / "problems"
    }
