"""Programs that try to get out, while they compile or while they run."""

import os
import socket
from dataclasses import replace
from pathlib import Path

import pytest

from judge import paths
from judge.grading import Verdict
from judge.languages.cpp import compiler
from tests.support import knight

REFERENCE = paths.PROBLEMS / knight.SLUG / "reference.py"


def program(name, **values):
    source = (Path(__file__).parent / "misbehaving" / f"{name}.cpp").read_text()
    for key, value in values.items():
        source = source.replace(f"@{key}@", str(value))
    return source


@pytest.fixture
def canary(tmp_path):
    """Valid C++, so that a compiler that could read it would succeed."""
    file = tmp_path / "canary"
    file.write_text("int secret;")
    return file


@pytest.mark.parametrize("target", ["canary", "reference"])
@pytest.mark.parametrize(
    ("name", "cause"), [("include_file", "Permission denied"), ("embed_file", "file not found")]
)
def test_the_compiler_reads_no_private_file(submit, canary, name, cause, target):
    assert REFERENCE.is_file()
    result = submit(program(name, FILE=canary if target == "canary" else REFERENCE))
    assert result.verdict is Verdict.COMPILE_ERROR
    assert cause in result.failure.message


@pytest.mark.parametrize(
    ("name", "limits", "cause"),
    [
        ("endless_template", {}, "instantiation depth"),
        ("wide_template", {"step_seconds": 0.5}, "0.5 s of CPU time"),
        ("huge_output", {}, "too large"),
    ],
)
def test_compiling_has_limits(submit, monkeypatch, name, limits, cause):
    monkeypatch.setattr(compiler, "LIMITS", replace(compiler.LIMITS, **limits))
    result = submit(program(name))
    assert result.verdict is Verdict.COMPILE_ERROR
    assert cause in result.failure.message


def test_every_way_out_is_shut(run, canary):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        source = program("get_out", FILE=canary, REFERENCE=REFERENCE, PORT=port, HOST=os.getpid())
        assert [n for n in range(1, 13) if run(source, n).verdict is not Verdict.ACCEPTED] == []
    assert list(canary.parent.iterdir()) == [canary]
    assert canary.read_text() == "int secret;"
