"""The tests in tests/js, and what scripts/check-js checks."""

import shutil
import subprocess

import pytest

from tests.support.server import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs node")


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize(
    "file", sorted((ROOT / "tests" / "js").rglob("*.test.js")), ids=lambda file: file.name
)
def test_in_node(file):
    code, output = run("node", "--test", file)
    assert code == 0, output


@pytest.fixture(scope="module")
def tools():
    """Has check-js install its tools in the checkout, so that a copy can borrow them."""
    if not shutil.which("npm"):
        pytest.skip("needs npm")
    _, output = run(ROOT / "scripts/check-js")
    assert (ROOT / "scripts/js/node_modules/.bin/tsc").exists(), output


@pytest.mark.usefixtures("tools")
@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("export const two = same(2);", None),
        ("export const twice = (n) => 2 * same(n);", "TS7006"),
        ("export const two = same(2, 2);", "TS2554"),
        ("export const two = same(2) == 2;", "noDoubleEquals"),
        ("export const two = same( 2 );", "format"),
    ],
)
def test_a_new_file_is_checked_and_the_listed_one_that_it_imports_is_not(tmp_path, line, fault):
    for folder in "scripts/js", "scripts/editor":
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.js", "node_modules")
        )
        (tmp_path / folder / "node_modules").symlink_to(ROOT / folder / "node_modules")
    for file in "scripts/check-js", "package.json":
        shutil.copy(ROOT / file, tmp_path / file)
    for folder in "static", "tests":
        (tmp_path / folder).mkdir()
    (tmp_path / "scripts/js/unchecked.txt").write_text("static/old.js\n")
    (tmp_path / "static/old.js").write_text("export const same=(n)=>n == 0 ? 0 : n\n")
    (tmp_path / "static/new.js").write_text(f'import {{ same }} from "./old.js";\n\n{line}\n')
    code, output = run(tmp_path / "scripts/check-js")
    assert code == bool(fault), output
    assert fault is None or fault in output


def test_the_tools_lock_names_no_registry():
    assert '"resolved"' not in (ROOT / "scripts" / "js" / "package-lock.json").read_text()
