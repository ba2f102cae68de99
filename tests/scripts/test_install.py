"""Each way of getting Knight School ends in a server that has its editor and judges."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from tests.support.knight import RIGHT, SLUG
from tests.support.processes import alive, descendants, eventually
from tests.support.server import BUILT_IN, ROOT, Server, clean_environment

# Unlike the other tests, these use the problems that were installed. Most of what pip installs is
# never imported, so compiling it is wasted.
INSTALLED = {BUILT_IN: "", "PIP_COMPILE": "0"}

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def run(*command, cwd=None, env=None, code=0):
    env = clean_environment(INSTALLED | (env or {}))
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=600)
    assert done.returncode == code, done.stdout + done.stderr
    return done


@pytest.fixture
def clone(tmp_path):
    """What a fresh clone would hold if the work in this checkout were committed."""
    folder = tmp_path / "knight school"
    for name in run("git", "ls-files", "-coz", "--exclude-standard", cwd=ROOT).stdout.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def commit_all(clone):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run("git", "init", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", *identity, "commit", "--no-gpg-sign", "--no-verify", "-m", "Test", cwd=clone)


def path_with_only(folder, *programs):
    folder.mkdir()
    for program in ("sh", "uname", "dirname", "readlink", *programs):
        (folder / program).symlink_to(shutil.which(program))
    return folder


def install(requirement, folder, env=None):
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    pip = (sys.executable, "-m", "pip", "--python", folder / "bin" / "python")
    run(*pip, "install", "-c", ROOT / "requirements.txt", requirement, env=env)
    return folder / "bin" / "knightschool"


def assert_serves_and_judges(command, tmp_path):
    with Server(tmp_path / "data", INSTALLED, command=[command], cwd=tmp_path) as server:
        status, page = server.request("GET", f"/problems/{SLUG}")
        assert status == 200
        linked = re.findall(r'"(/static/[^"]+)"', page.decode())
        assert linked
        for path in linked:
            assert server.request("GET", path)[0] == 200, path
        assert b"cm-editor" in server.request("GET", "/static/vendor/editor.js")[1]
        assert b"@codemirror/view" in server.request("GET", "/static/vendor/editor.LICENSES.txt")[1]
        assert b"cm-completion" in server.request("GET", "/static/vendor/editor-help.js")[1]
        assert b"ruff.wasm.gz" in server.request("GET", "/static/vendor/ruff-worker.js")[1]
        assert len(server.request("GET", "/static/vendor/ruff.wasm.gz")[1]) > 10**6
        body = {"language": "python", "source": RIGHT}
        _, submission = server.api("POST", f"/problems/{SLUG}/submissions?wait=30", body)
        assert submission["verdict"] == "accepted", submission


def test_a_wheel_built_from_the_sdist(clone, tmp_path):
    run(sys.executable, "-m", "build", "--installer", "uv", "--outdir", tmp_path / "dist", clone)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    (sdist,) = (tmp_path / "dist").glob("*.tar.gz")
    with zipfile.ZipFile(wheel) as packed, tarfile.open(sdist) as source:
        names = set(packed.namelist())
        assert not [name for name in source.getnames() if "node_modules" in name]
    for folder in ("problems", "templates", "static", "migrations"):
        files = (path for path in (clone / folder).rglob("*") if path.is_file())
        assert {f"judge/{path.relative_to(clone)}" for path in files} <= names
    shutil.rmtree(clone)
    assert_serves_and_judges(install(wheel, tmp_path / "env"), tmp_path)


def test_a_git_url_on_a_machine_without_node(clone, tmp_path):
    commit_all(clone)
    no_node = {"PATH": path_with_only(tmp_path / "bin", "git")}
    command = install(f"git+{clone.as_uri()}", tmp_path / "env", no_node)
    shutil.rmtree(clone)
    assert_serves_and_judges(command, tmp_path)


def test_the_run_script_from_an_interrupted_set_up_onwards(clone, tmp_path):
    script = clone / "scripts" / "run"
    python = os.environ.get("KNIGHTSCHOOL_TEST_NEWEST_PYTHON", sys.executable)
    env = clean_environment({"PYTHON": python})
    with subprocess.Popen([script, "-h"], env=env, stderr=subprocess.PIPE, text=True) as first:
        assert any(line.startswith("Installing") for line in first.stderr)
        installers = eventually(lambda: descendants(first.pid))
        first.send_signal(signal.SIGTERM)
        assert "Run the same command to finish it" in first.stderr.read()
    assert first.returncode == 130
    assert not alive(installers)

    (tmp_path / "my answer.py").write_text(RIGHT)
    (tmp_path / "click.py").write_text("raise SystemExit('imported from the working directory')")
    relative = Path(clone.name, "scripts", "run")
    done = run(relative, "judge", SLUG, "my answer.py", "--json", cwd=tmp_path)
    assert json.loads(done.stdout)["verdict"] == "accepted"
    assert_serves_and_judges(script, tmp_path)

    offline = {"PIP_NO_INDEX": "1", "PATH": path_with_only(tmp_path / "bin")}
    assert run(script, "--version", env=offline).stderr == ""

    with (clone / "scripts" / "editor" / "editor.js").open("a") as source:
        source.write('export const added = "a later change";\n')
    run(script, "--version")
    assert "a later change" in (clone / "static" / "vendor" / "editor.js").read_text()

    with (clone / "requirements.txt").open("a") as requirements:
        requirements.write("iniconfig\n")
    assert "check the connection" in run(script, "--version", env=offline, code=2).stderr
    run(script, "--version")
    run(clone / ".venv" / "bin" / "python", "-c", "import iniconfig")


def test_a_clone_with_autocrlf_has_the_same_bytes_and_runs(clone, tmp_path):
    commit_all(clone)
    other = tmp_path / "other"
    run("git", "clone", "--config", "core.autocrlf=true", clone, other)
    for name in run("git", "ls-files", "-z", cwd=other).stdout.split("\0")[:-1]:
        assert (other / name).read_bytes() == (clone / name).read_bytes(), name
    assert "PYTHON is" in run(other / "scripts/run", env={"PYTHON": "false"}, code=2).stderr


def test_the_run_script_with_a_python_that_has_no_pip(clone, tmp_path):
    # The set-up runs `python -m ensurepip` in the checkout, where these hide the real modules.
    for name in ("ensurepip", "pip"):
        (clone / f"{name}.py").write_text("raise SystemExit(1)")
    env = {"PATH": path_with_only(tmp_path / "bin"), "PYTHON": sys.executable}
    assert "apt install python3-venv" in run(clone / "scripts/run", env=env, code=2).stderr
