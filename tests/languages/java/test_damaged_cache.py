"""Java goes on working when its files in the cache are cut short or deleted."""

import os
import shutil
from contextlib import closing

from judge.languages import wire
from judge.languages.java import JAVA, build, jdk, machines
from judge.sandbox import Conversation, Limits

RIGHT = "class Solution { int twice(int n) { return n + n; } }"


def answer(runtime, problem, note):
    with (
        closing(runtime.prepare(f"{RIGHT} // {note}", problem.signature, 512)) as program,
        closing(Conversation(program.start(), Limits(20, 20, 512))) as talk,
    ):
        talk.send(wire.request([4]))
        assert talk.receive() == wire.LOADED
        return talk.receive()


def cut(cache, pattern):
    (file,) = cache.glob(pattern)
    os.truncate(file, file.stat().st_size // 2)


def test_the_jar_and_the_archives_are_built_again(doubling, tmp_path, monkeypatch):
    with closing(machines.Machines(jdk.find(), [])) as usual:
        jar = usual._jar.read_bytes()
    # Building for real takes seconds each time. Java starts without an archive that it refuses.
    monkeypatch.setattr(build, "make_jar", lambda _, to: (to / build.JAR).write_bytes(jar))
    monkeypatch.setattr(
        machines.Machines, "_archive", lambda _, to: (to / "runner.jsa").write_bytes(b"whole")
    )
    cache = tmp_path / "cache"
    monkeypatch.setenv("KNIGHTSCHOOL_CACHE", str(cache))

    with closing(machines.Machines(jdk.find(), [])) as java:
        java.make_archives()
        edition = java.mend()
        assert java.mend() == edition
        cut(cache, "*/runner.jsa")
        assert java.mend() != edition
        java.make_archives()
        assert [file.read_bytes() for file in cache.glob("*/runner.jsa")] == [b"whole"]

    cut(cache, "*/driver.jar")
    with closing(JAVA.runtime([])) as runtime:
        assert runtime.status.ready, runtime.status
        assert answer(runtime, doubling, "cut before the start") == b"=8"
        cut(cache, "*/driver.jar")
        assert answer(runtime, doubling, "cut while serving") == b"=8"
        shutil.rmtree(cache, ignore_errors=True)
        assert answer(runtime, doubling, "deleted while serving") == b"=8"
