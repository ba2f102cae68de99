"""What keeps the project's own checks honest."""

import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.selection import QUICK, SLOW, TESTS
from tests.support.server import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


@pytest.mark.parametrize(
    ("file", "wanted"),
    [
        ("requirements.txt", PROJECT["project"]["dependencies"]),
        ("requirements-scale.txt", PROJECT["project"]["optional-dependencies"]["scale"]),
        ("requirements-dev.txt", PROJECT["dependency-groups"]["dev"]),
    ],
)
def test_pins_are_exact_and_meet_pyproject(file, wanted):
    lines = (ROOT / file).read_text().splitlines()
    pins = dict(re.fullmatch(r"([\w.-]+)==([\w.]+)(?: ; .*)?", line).groups() for line in lines)
    for requirement in map(Requirement, wanted):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier


def test_the_editors_lock_names_no_registry():
    assert '"resolved"' not in (ROOT / "scripts" / "editor" / "package-lock.json").read_text()


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("", 0),
        ("def test_b(): pytest.skip('needs a program')", 1),
        ("pytest.skip('needs a program', allow_module_level=True)", 1),
    ],
)
def test_a_skip_fails_ci(tmp_path, source, code):
    (tmp_path / "test_a.py").write_text("def test_a(): pass")
    (tmp_path / "test_b.py").write_text(f"import pytest\n{source}")
    command = [sys.executable, "-m", "pytest", "-n1", "-p", "tests.support.no_skips", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == code, done.stdout + done.stderr
    assert ("A skipped test fails this run" in done.stdout) == bool(code)


def test_the_quick_and_the_slow_tests_are_where_they_are_said_to_be():
    assert [path for path in QUICK + SLOW if not (TESTS / path).exists()] == []
