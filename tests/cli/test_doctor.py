"""`doctor` on a machine where something unforeseen is wrong."""

from dataclasses import replace

import pytest
from click.testing import CliRunner

from judge import catalog
from judge.cli import main
from judge.languages import LANGUAGES
from judge.store.sqlite import FILE_NAME


def broken(*arguments):
    raise AttributeError("module 'os' has no attribute 'novelty'")


@pytest.fixture
def doctor(monkeypatch, tmp_path):
    monkeypatch.setenv("KNIGHTSCHOOL_DATA", str(tmp_path))
    for name in ("java", "cpp"):
        monkeypatch.setitem(LANGUAGES, name, replace(LANGUAGES[name], runtime=broken))
    return lambda: CliRunner().invoke(main, ["doctor"], catch_exceptions=False)


def test_a_language_that_raises_is_named_and_the_rest_is_checked(doctor):
    done = doctor()
    assert done.exit_code == 0, done.output
    assert "C++ (optional): The check stopped on AttributeError" in done.output
    assert "ok    Editor" in done.output


def test_a_check_that_raises_fails_and_the_rest_is_checked(doctor, monkeypatch):
    monkeypatch.setattr(catalog.Catalog, "problems", broken)
    done = doctor()
    assert done.exit_code == 1
    assert "FAIL  Problems: The check stopped on AttributeError" in done.output
    assert "ok    Editor" in done.output


def test_a_database_that_serve_would_refuse_fails(doctor, tmp_path):
    (tmp_path / FILE_NAME).touch()
    done = doctor()
    assert done.exit_code == 1
    assert "FAIL  Database:" in done.output
