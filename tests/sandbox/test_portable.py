"""What only the portable sandbox has to get right, and how it comes to be chosen."""

import os
import signal
import subprocess
import sys
import threading

import pytest

from judge.grading import CannotJudge, Grader, Progress
from judge.sandbox import SandboxError
from judge.sandbox.linux import forkserver
from judge.sandbox.wasm.demux import Unmixer
from judge.sandbox.wasm.guest import MARK
from tests.support.processes import alive, children, eventually
from tests.support.server import ROOT, Server
from tests.support.solutions import RIGHT, solution

portable = pytest.mark.portable_only
WITHOUT_UNIX = """
import importlib, pkgutil, sys
import psutil  # Its Linux half needs `resource`; its Windows half does not.
sys.modules.update(dict.fromkeys(["fcntl", "resource", "termios", "pwd", "grp"]))
import judge
for module in pkgutil.iter_modules(judge.__path__, "judge."):
    importlib.import_module(module.name)
from judge.cli import main
main()
"""


@pytest.fixture
def without_landlock(monkeypatch):
    def refuse(*_):
        raise SandboxError("this kernel has no Landlock")

    monkeypatch.delenv("KNIGHTSCHOOL_SANDBOX", raising=False)
    monkeypatch.setattr(forkserver, "ForkServer", refuse)


@pytest.mark.parametrize("size", [1, 2, 3, 5, 100])
def test_the_stream_is_parted_however_it_is_chunked(size):
    stream = b"a\n" + MARK + b"=1\n" + MARK[:2] + b"b" + MARK + b"=2\n" + MARK + b"=3\nc"
    unmixer = Unmixer()
    parts = [unmixer.feed(stream[at : at + size]) for at in range(0, len(stream), size)]
    channel, printed = map(b"".join, zip(*parts, strict=True))
    assert (channel, printed) == (b"=1\n=2\n=3\n", b"a\n" + MARK[:2] + b"bc")


def test_with_neither_sandbox_nothing_is_judged(without_landlock, monkeypatch, doubling):
    monkeypatch.setitem(sys.modules, "judge.sandbox.wasm.pool", None)
    why_not = "package is missing" if sys.version_info >= (3, 12) else "Python 3.12"
    with Grader() as grader, pytest.raises(CannotJudge, match=f"no Landlock.*{why_not}"):
        grader.submit(doubling, "python", RIGHT)


def test_a_misspelt_choice_is_named(monkeypatch):
    monkeypatch.setenv("KNIGHTSCHOOL_SANDBOX", "none")
    with Grader() as grader:
        status = grader.status()
    assert not status.ready and "auto, native or portable" in status.detail


@portable
def test_it_stands_in_and_leaves_nothing_behind(without_landlock, monkeypatch, tmp_path, doubling):
    def held():
        return children(os.getpid()), len(os.listdir("/proc/self/fd")), os.listdir(tmp_path)

    (tmp_path / "a file").touch()
    monkeypatch.setenv("KNIGHTSCHOOL_CACHE", str(tmp_path / "a file"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    before = held()
    with Grader() as grader:
        assert "WebAssembly" in grader.status().detail
        assert grader.submit(doubling, "python", RIGHT).verdict == "accepted"
    assert held() == before


@portable
def test_killed_workers_cost_a_retry_and_not_the_verdict(doubling):
    before, progress, killed = children(os.getpid()), Progress(), []

    def kill():
        if eventually(lambda: progress.passed == 2):
            killed.extend(children(os.getpid()) - before)
        for pid in killed:
            os.kill(pid, signal.SIGKILL)

    naps = solution("time.sleep(1 * (n == 3))\nreturn 2 * n", "import time")
    with Grader() as grader:
        killer = threading.Thread(target=kill)
        killer.start()
        result = grader.submit(doubling, "python", naps, progress)
        killer.join()
    assert killed and (result.verdict, result.notes) == ("accepted", ())


@portable
def test_a_busy_worker_dies_with_its_server():
    source = "import time\nprint(1)\nwhile time.process_time() < 60:\n    sum(range(10_000))"
    script = f"""
import sys
from judge.languages.python import PYTHON, selftest
process = PYTHON.runtime([]).prepare({source!r}, selftest._SIGNATURE, 512).start()
process.read(60)
print("busy", flush=True)
sys.stdin.read()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **pipes) as server:
        assert server.stdout.readline() == b"busy\n"
        workers = children(server.pid)
        server.kill()
    assert workers and eventually(lambda: not alive(workers), 20)


@portable
def test_a_file_in_the_scratch_folder_is_gone_for_the_next_submission(grader, doubling):
    source = solution("return os.listdir('/data') or open('/data/a', 'w').write('ab')", "import os")
    for _ in range(2):
        assert grader.run(doubling, "python", source, [[1]]).verdict == "accepted"


@portable
def test_start_up_is_not_the_learners_time(grader, doubling):
    program = grader._runtime("python").prepare(RIGHT, doubling.signature, 512)
    process = program.sandbox.start(512)
    try:
        assert process.usage().peak_kb < 10_000
        assert process.cpu_seconds() < process._meter._cpu_at_start / 10
    finally:
        process.close()


@portable
def test_maxsize_is_as_large_as_elsewhere(grader, doubling):
    source = solution("return min(maxsize, sys.maxsize, 2**62 + 2 * n) - 2**62")
    assert grader.submit(doubling, "python", source).verdict == "accepted"


@portable
def test_deep_recursion_through_a_built_in_is_named(grader, doubling):
    source = solution("return f(5000)", "f = lambda k: k and max(f(k - 1) for _ in 'a')")
    failure = grader.run(doubling, "python", source, [[1]]).failure
    assert "limit of the portable sandbox" in failure.message and not failure.stdout


@portable
def test_the_package_imports_and_serves_without_unix_modules(tmp_path):
    with Server(tmp_path, command=(sys.executable, "-c", WITHOUT_UNIX)) as server:
        # Starting returns once it can judge, which only these workers let it do.
        commands = subprocess.check_output(["ps", "-ww", "-o", "args=", "--ppid", str(server.pid)])
        assert b"wasm/worker.py" in commands
