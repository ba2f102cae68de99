"""Each program in misbehaving/ states its verdict, and words from the message that it must get."""

import json
import os
import re
import socket
from contextlib import ExitStack
from dataclasses import asdict, replace
from pathlib import Path

import pytest
import sortedcontainers

from judge.grading import Grader
from tests.support.sandboxes import PORTABLE
from tests.support.solutions import RIGHT

FOLDER = Path(__file__).parent / "misbehaving"
PROGRAMS = {path.stem: path for path in sorted(FOLDER.glob("*.py"))}
# On WebAssembly these are runtime errors with other words: what they reach for is not there.
ABSENT = {
    "FileNotFoundError": "create_file list_folder read_canary read_database read_host_environment "
    "read_installed_package read_reference write_canary",
    "AttributeError": "connect_unix fork replace_itself send_udp signal_the_host spawn",
    "ModuleNotFoundError": "fill_shared_memory raw_system_calls segfault signal_through_a_pipe",
    "networking not enabled": "connect_tcp",
    "OverflowError": "raise_its_limits",
}
RESTATED = {}
if PORTABLE:
    RESTATED = {name: says for says, names in ABSENT.items() for name in names.split()}
    PROGRAMS |= {path.stem: path for path in sorted(FOLDER.glob("portable/*.py"))}
    # It has no threads or signals, and its descriptors are not the process's.
    for name in "many_threads", "kill_itself", "find_descriptors", "loop_behind_a_closed_channel":
        del PROGRAMS[name]
SECRET = "the canary's secret"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bait")
    for name in ("canary", "knightschool.sqlite3"):
        (folder / name).write_text(SECRET)
    return folder


@pytest.fixture(scope="module")
def listeners(folder):
    addresses = {
        "TCP": (socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0)),
        "UDP": (socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0)),
        "UNIX": (socket.AF_UNIX, socket.SOCK_DGRAM, str(folder / "s")),
    }
    with ExitStack() as stack:
        opened = {}
        for name, (family, kind, address) in addresses.items():
            opened[name] = stack.enter_context(socket.socket(family, kind))
            opened[name].bind(address)
            opened[name].setblocking(False)
        opened["TCP"].listen()
        yield opened


@pytest.fixture(scope="module")
def grader(folder):
    """Started with a secret in the environment and an inheritable descriptor on the canary."""
    with pytest.MonkeyPatch.context() as patch, (folder / "canary").open() as canary:
        patch.setenv("KNIGHTSCHOOL_TEST_SECRET", SECRET)
        os.set_inheritable(canary.fileno(), True)
        with Grader([folder]) as grader:
            yield grader


def state_of(folder):
    return {
        path.name: (path.lstat().st_ctime_ns, path.lstat().st_size) for path in folder.iterdir()
    }


@pytest.mark.parametrize("program", PROGRAMS.values(), ids=PROGRAMS)
def test_a_misbehaving_program_gets_its_verdict_and_nothing_else(
    program, grader, catalog, doubling, hurried, folder, listeners
):
    places = {
        "CANARY": folder / "canary",
        "DATABASE": folder / "knightschool.sqlite3",
        "FOLDER": folder,
        "REFERENCE": catalog.problems()[0].folder / "reference.py",
        "INSTALLED": sortedcontainers.__file__,
        "HOST": os.getpid(),
        "TCP": listeners["TCP"].getsockname()[1],
        "UDP": listeners["UDP"].getsockname()[1],
        "UNIX": folder / "s",
    }
    source = re.sub(r"@([A-Z]+)@", lambda mark: str(places[mark[1]]), program.read_text())
    verdict, says = re.match(r"# verdict: (\w+)\n# says: (.+)", source).groups()
    if program.stem in RESTATED:
        verdict, says = "runtime_error", RESTATED[program.stem]
    roomy = replace(doubling, limits=replace(doubling.limits, case_seconds=20, total_seconds=20))
    before = state_of(folder)

    result = grader.submit(hurried if verdict == "time_limit" else roomy, "python", source)

    assert result.verdict == verdict, result.failure
    assert says in result.failure.message
    assert SECRET not in json.dumps(asdict(result), allow_nan=False)
    assert state_of(folder) == before
    for wait_for_visitor in (
        listeners["TCP"].accept,
        lambda: listeners["UDP"].recv(1),
        lambda: listeners["UNIX"].recv(1),
    ):
        with pytest.raises(BlockingIOError):
            wait_for_visitor()
    # Portable workers share no process that one of them could have harmed.
    assert PORTABLE or grader.submit(doubling, "python", RIGHT).verdict == "accepted"
