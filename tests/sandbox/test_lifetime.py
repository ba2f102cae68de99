"""What a submission leaves behind, and what happens when the sandbox's processes are killed."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from judge.grading import CannotJudge, Grader, Progress
from judge.languages import wire
from judge.languages.python import runtime
from judge.sandbox import Conversation, Limits, SandboxError
from judge.sandbox.linux import forkserver, readable
from tests.support.processes import children, eventually
from tests.support.server import ROOT
from tests.support.solutions import RIGHT, solution

NAPS = solution("time.sleep(0.5 * (n == 3))\nreturn 2 * n", "import time")


def fork_server_of(python):
    """Asked by name: another test's compilers may be starting beside it."""
    return python._sandbox._server._process.pid


@pytest.fixture
def own():
    """A grader of this test's own, and its fork server's pid."""
    with Grader() as grader:
        yield grader, fork_server_of(grader._runtime("python"))


@pytest.mark.native_only
def test_a_solution_does_not_outlive_its_verdict(grader, doubling):
    body = (
        "print(os.getpid())\nthreading.Thread(target=time.sleep, args=[60]).start()\nreturn 2 * n"
    )
    source = solution(body, "import os, threading, time")
    (case,) = grader.run(doubling, "python", source, [[1]]).cases
    assert eventually(lambda: not Path(f"/proc/{int(case.stdout)}").exists())


def test_nothing_is_left_for_the_next_submission(grader, doubling):
    leave = "import builtins\nbuiltins.left = math.left = 1\njson.loads = None\n" + RIGHT
    look = solution(
        "return 2 * n + hasattr(builtins, 'left') + hasattr(math, 'left')", "import builtins"
    )
    for source in [leave] * 4 + [look] * 4:
        result = grader.submit(doubling, "python", source)
        assert (result.verdict, result.notes) == ("accepted", ())


def test_a_solution_that_replaces_json_functions_still_gets_later_cases(grader, doubling):
    source = solution(
        "return json.loads(json.dumps(n))", "json.loads = json.dumps = lambda n: 2 * n"
    )
    limits = Limits(step_seconds=30, total_seconds=60, memory_mb=256)
    with (
        closing(grader._runtime("python").prepare(source, doubling.signature, 256)) as program,
        closing(Conversation(program.start(), limits)) as talk,
    ):
        assert talk.receive() == wire.LOADED
        for n in (1, 2):
            talk.send(wire.request([n]))
            assert wire.parse_reply(talk.receive()) == wire.Returned(4 * n)


def test_a_solution_cannot_forge_its_timing(grader, doubling, burn):
    before = f"""
import time
{burn(0.5)}
time.process_time = time.perf_counter = time.monotonic = time.time = lambda: 0
"""
    assert grader.submit(doubling, "python", solution("return 2 * n", before)).cpu_ms > 200


@pytest.mark.native_only
@pytest.mark.parametrize("victim", ["server", "children"])
@pytest.mark.parametrize("busy", [False, True])
def test_a_killed_process_costs_a_retry_and_not_the_verdict(own, doubling, victim, busy):
    grader, server = own
    progress = Progress()

    def kill():
        assert not busy or eventually(lambda: progress.passed == 2)
        for pid in [server] if victim == "server" else children(server):
            os.kill(pid, signal.SIGKILL)

    killer = threading.Thread(target=kill)
    killer.start()
    if not busy:
        killer.join()
    result = grader.submit(doubling, "python", NAPS, progress)
    killer.join()
    assert (result.verdict, result.passed, result.notes) == ("accepted", 5, ())


@pytest.mark.native_only
def test_a_fork_server_killed_during_its_self_test_is_started_again(monkeypatch):
    real, killed = runtime.self_test, []

    def interrupted(prepare):
        if not killed:
            killed.append(fork_server_of(prepare.__self__))
            os.kill(killed[0], signal.SIGKILL)
            raise SandboxError("the fork server is gone")
        real(prepare)

    monkeypatch.setattr(runtime, "self_test", interrupted)
    with Grader() as grader:
        assert grader.status().ready and killed


@pytest.mark.native_only
def test_closing_leaves_no_process_or_descriptor():
    # In a process of its own, where nothing else opens or closes anything meanwhile.
    script = """
import os
from contextlib import closing
from pathlib import Path
from judge.catalog import load_problem
from judge.grading import Grader
from tests.support.processes import children, descendants, eventually
from tests.support.solutions import RIGHT, solution

doubling = load_problem(Path("tests/support/folders/doubling"))
before = os.listdir("/proc/self/fd")
with Grader() as grader:
    for source in (RIGHT, solution("return 0"), solution("os._exit(1)", "import os")):
        grader.submit(doubling, "python", source)
    (server,) = children(os.getpid())
    assert eventually(lambda: children(server))
    started = descendants(os.getpid())
assert os.listdir("/proc/self/fd") == before
assert not any(Path(f"/proc/{pid}").exists() for pid in started)
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


@pytest.mark.native_only
def test_a_sandbox_that_leaks_is_never_used(monkeypatch, tmp_path, doubling):
    granted = readable.python_paths()
    monkeypatch.setenv("KNIGHTSCHOOL_SANDBOX", "native")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(forkserver.readable, "python_paths", lambda: [*granted, tmp_path])
    with Grader() as grader:
        assert not grader.status().ready
        with pytest.raises(CannotJudge, match="read a private file"):
            grader.submit(doubling, "python", RIGHT)


def test_a_private_folder_is_cut_out_of_a_readable_tree(tmp_path):
    for name in ("lib/json", "lib/site-packages/judge", "lib/site-packages/flask", "data/inner"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / "lib/shortcut").symlink_to(tmp_path / "lib/site-packages/judge")
    private = [tmp_path / "lib/site-packages/judge", tmp_path / "data"]
    granted = readable.without([tmp_path / "lib", tmp_path / "data/inner"], private)
    assert sorted(granted) == [tmp_path / "lib/json", tmp_path / "lib/site-packages/flask"]
