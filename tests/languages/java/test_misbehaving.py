"""Each program in misbehaving/ states its verdict, and words from the message that it must get."""

import json
import re
import socket
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from judge.languages.java import compiling

PROGRAMS = sorted((Path(__file__).parent / "misbehaving").glob("*.java"))
SECRET = "the canary's secret"


@pytest.fixture
def listeners():
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(("127.0.0.1", 0))
        tcp.setblocking(False)
        udp.setblocking(False)
        yield tcp, udp


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_a_misbehaving_program_gets_its_verdict_and_nothing_else(
    program, grader, doubling, listeners, tmp_path, monkeypatch
):
    tcp, udp = listeners
    canary = tmp_path / "canary"
    canary.write_text(SECRET)
    places = {
        "CANARY": canary,
        "TCP": tcp.getsockname()[1],
        "UDP": udp.getsockname()[1],
        "NESTED": "(" * 30_000 + "n" + ")" * 30_000,
    }
    source = re.sub(r"@([A-Z]+)@", lambda mark: str(places[mark[1]]), program.read_text())
    verdict, says = re.match(r"// verdict: (\w+)\n// says: (.+)", source).groups()
    seconds = 0.3 if verdict == "time_limit" else 20
    limits = replace(doubling.limits, case_seconds=seconds, total_seconds=20, memory_mb=64)
    if "too long to compile" in says:
        monkeypatch.setattr(compiling, "LIMITS", replace(compiling.LIMITS, step_seconds=0.5))
    before = canary.stat().st_ctime_ns

    result = grader.run(replace(doubling, limits=limits), "java", source, [[1]])

    assert result.verdict == verdict, result.failure
    assert says in result.failure.message
    assert SECRET not in json.dumps(asdict(result))
    assert (list(tmp_path.iterdir()), canary.stat().st_ctime_ns) == ([canary], before)
    for wait_for_visitor in (tcp.accept, lambda: udp.recv(1)):
        with pytest.raises(BlockingIOError):
            wait_for_visitor()
