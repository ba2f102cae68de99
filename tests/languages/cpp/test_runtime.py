"""Finding g++, the self-test and the caches."""

import os
import shutil
from contextlib import closing

import pytest

from judge.languages import LANGUAGES
from judge.languages.cpp import compiler
from judge.languages.uncompiled import Uncompiled
from judge.sandbox.linux import readable

RIGHT = "struct Solution { int twice(int n) { return n + n; } };"


def test_a_missing_compiler_has_a_remedy(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    for status in (LANGUAGES["cpp"].locate(), LANGUAGES["cpp"].runtime([]).status):
        assert not status.ready
        assert "apt install g++" in status.remedy


def test_the_self_test_notices_a_readable_canary(runtime, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(
        readable, "without", lambda paths, _: [*filter(os.path.exists, paths), tmp_path]
    )
    status = LANGUAGES["cpp"].runtime([]).status
    assert not status.ready
    assert "able to read a private file" in status.detail


def test_run_then_submit_compiles_once(runtime, run, submit, monkeypatch):
    assert run(RIGHT, 1).got == 2
    monkeypatch.delattr(compiler.Compiler, "compile")
    assert submit(RIGHT).passed == 5


def test_the_precompiled_header_is_used(runtime, doubling, monkeypatch):
    assert runtime.prebuilt.header()
    monkeypatch.setattr(runtime.prebuilt, "prelude", b"#error read as text")
    with closing(runtime.prepare(f"{RIGHT} // again", doubling.signature, 256)) as program:
        assert not isinstance(program, Uncompiled), program


def test_an_unwritable_cache_does_not_stop_judging(runtime, doubling, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("KNIGHTSCHOOL_CACHE", str(tmp_path / "file" / "cache"))
    with (
        closing(LANGUAGES["cpp"].runtime([])) as fresh,
        closing(fresh.prepare(RIGHT, doubling.signature, 256)) as program,
    ):
        assert not isinstance(program, Uncompiled), program


def test_a_damaged_header_is_thrown_away(runtime, submit, monkeypatch, tmp_path):
    with runtime.prebuilt.header().open("rb") as whole:
        (tmp_path / "cut").write_bytes(whole.read(2**20))
    monkeypatch.setattr(runtime.prebuilt, "header", lambda: tmp_path / "cut")
    monkeypatch.setattr(runtime.prebuilt, "discard_header", lambda: shutil.rmtree(tmp_path))
    result = submit(f"{RIGHT} // cut")
    assert result.passed == 5, result.failure
    assert not tmp_path.exists()


def test_the_host_follows_no_link_out_of_a_scratch_folder(tmp_path):
    (tmp_path / "canary").write_text("secret")
    with compiler.scratch({"output": tmp_path / "canary"}) as folder, pytest.raises(OSError):
        compiler.collect(folder / "output")
