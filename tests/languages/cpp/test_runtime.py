"""Finding g++, the self-test and the caches."""

import os
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from judge.grading import Verdict
from judge.languages import LANGUAGES
from judge.languages.cpp import compiler, installed
from judge.languages.cpp.prebuilt import Prebuilt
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


def test_a_header_damaged_while_it_is_read_is_done_without(runtime, submit, monkeypatch, tmp_path):
    with runtime.prebuilt.header().open("rb") as whole:
        (tmp_path / "cut").write_bytes(whole.read(2**20))
    monkeypatch.setattr(runtime.prebuilt, "header", lambda: tmp_path / "cut")
    result = submit(f"{RIGHT} // cut")
    assert result.passed == 5, result.failure


def test_what_is_damaged_or_deleted_is_built_again(runtime, monkeypatch, tmp_path):
    def quickly(self, folder):
        (folder / installed.PRECOMPILED).write_bytes(b"whole")

    def built(prebuilt):
        prebuilt.start()
        prebuilt.wait(60)
        return prebuilt.header().read_bytes()

    driver = runtime.prebuilt.driver()
    monkeypatch.setenv("KNIGHTSCHOOL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(compiler.Compiler, "precompile", quickly)
    monkeypatch.setattr(
        compiler.Compiler,
        "compile",
        lambda self, folder, *_, **__: (folder / installed.OBJECT).write_bytes(driver),
    )
    serving = Prebuilt(runtime._compiler)
    assert built(serving) == b"whole"

    (cached,) = tmp_path.glob("cache/*/driver.o")
    os.truncate(cached, len(driver) // 2)
    assert Prebuilt(runtime._compiler).driver() == cached.read_bytes() == driver

    os.truncate(serving.header(), 2)
    assert serving.header() is None
    assert built(serving) == b"whole"
    shutil.rmtree(tmp_path / "cache")
    assert built(serving) == b"whole"


def test_a_link_that_fails_for_right_code_too_is_our_fault(runtime, submit, monkeypatch):
    source, driver = f"{RIGHT} // unlinked", runtime.prebuilt.driver()
    with monkeypatch.context() as broken:
        broken.setattr(runtime.prebuilt, "driver", lambda: driver[: len(driver) // 2])
        broken.setattr("judge.grading.grader._TRIES", 1)
        assert submit(source).verdict is Verdict.JUDGE_ERROR
    assert submit(source).verdict is Verdict.ACCEPTED


def test_a_compiler_that_cannot_write_is_our_fault(runtime, submit, monkeypatch):
    tools = runtime._compiler.tools
    argv = [word.replace(installed.ASSEMBLY, "gone/output") for word in tools.compiler.argv]
    failing = replace(tools, compiler=replace(tools.compiler, argv=tuple(argv)))
    monkeypatch.setattr(runtime._compiler, "tools", failing)
    result = submit(f"{RIGHT} // unwritten")
    assert result.verdict is Verdict.JUDGE_ERROR
    assert "cannot build even right code" in result.failure.message


def test_a_learner_cannot_claim_a_full_disk(submit):
    assert submit(f"#error No space left on device\n{RIGHT}").verdict is Verdict.COMPILE_ERROR


def test_tools_of_another_toolchain_on_path_are_passed_over(runtime, monkeypatch, tmp_path):
    for name in ("ld.gold", "addr2line"):
        (tmp_path / name).write_text("#!/bin/sh\nexit 1\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    assert installed.toolchain() == runtime._compiler.tools


def test_the_host_follows_no_link_out_of_a_scratch_folder(tmp_path):
    (tmp_path / "canary").write_text("secret")
    with compiler.scratch({"output": tmp_path / "canary"}) as folder, pytest.raises(OSError):
        compiler.collect(folder / "output")
