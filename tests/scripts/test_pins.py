"""The versions that we ask for can be installed, and work."""

import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support.server import ROOT, Server
from tests.support.workspace import FIRST, solution

# The systems that the README names, each with the oldest Python that judges there.
SYSTEMS = {
    "x86_64-manylinux_2_28": 11,
    "aarch64-manylinux_2_28": 11,
    "x86_64-apple-darwin": 12,
    "aarch64-apple-darwin": 12,
    "x86_64-pc-windows-msvc": 12,
}
NEWEST = 15


def run(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def uv(*arguments):
    return run(sys.executable, "-m", "uv", "--quiet", *arguments)


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_pins_meet_the_requirements_with_wheels_alone(system):
    """Nobody needs a compiler, and nothing that is installed goes unpinned."""
    pins = set(re.findall(r"(?m)^\S+==\S+", (ROOT / "requirements.txt").read_text()))
    for minor in range(SYSTEMS[system], NEWEST + 1):
        chosen = uv(
            *("pip", "compile", "pyproject.toml", "requirements.txt", "--only-binary", ":all:"),
            *("--python-platform", system, "--python-version", f"3.{minor}"),
            *("--python", sys.executable, "--no-header", "--no-annotate"),
        )
        assert {"flask"} < {pin.partition("==")[0] for pin in chosen.split()}
        assert set(chosen.split()) <= pins


def test_every_dependency_has_a_floor():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = map(Requirement, project["dependencies"] + project["optional-dependencies"]["scale"])
    assert [it.name for it in wanted if ">=" not in str(it.specifier)] == []


def test_the_oldest_versions_allowed_serve_judge_and_schedule(tmp_path):
    python = tmp_path / "env" / "bin" / "python"
    uv("venv", "--python", sys.executable, tmp_path / "env")
    install = ("pip", "install", "--python", python)
    uv(*install, "--resolution", "lowest-direct", "-r", "pyproject.toml")
    with Server(tmp_path / "data", command=[python, "-m", "judge.cli"]) as server:
        body = {"language": "python", "source": solution()}
        _, submission = server.api("POST", f"/problems/{FIRST}/submissions?wait=30", body)
        assert submission["verdict"] == "accepted", submission
        for path in ("/", f"/problems/{FIRST}", "/progress", "/notes", "/metrics"):
            assert server.request("GET", path)[0] == 200, path
    # fsrs changes its intervals from one release to the next.
    uv(*install, "pytest", "hypothesis")
    run(python, "-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/study")
