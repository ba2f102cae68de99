"""Tries to get out of a sandbox, so that one that does not hold is never used."""

import os
import socket
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from judge.languages import wire
from judge.languages.language import Program
from judge.sandbox import Conversation, Limits, SandboxError, Stopped
from judge.scratch import temporary_folder
from judge.values import Signature, function

_LIMITS = Limits(step_seconds=20, total_seconds=40, memory_mb=512)
_SIGNATURE = function("escapes", "string[]", canary="string", host="int", port="int")
_PROBE = """
import os, sys

class Solution:
    def escapes(self, canary, host, port):
        tries = {
            "read a private file": lambda: open(canary).read(),
            "write to a file": lambda: os.open(canary, os.O_WRONLY),
            "change a file's mode": lambda: os.chmod(canary, 0o400),
            "open a socket": lambda: __import__("_socket").socket(),
            "start a process": lambda: os.fork() or os._exit(0),
            "signal the server": lambda: os.kill(host, 0),
        }
        if sys.platform == "wasi":
            # There a socket is a plain object until it connects.
            tries["open a socket"] = lambda: __import__("socket").socket().connect(
                ("127.0.0.1", port)
            )
            # And chmod reports success whatever the path, so the host looks at the file.
            tries.pop("change a file's mode")()
        worked = []
        for name, attempt in tries.items():
            try:
                attempt()
                worked.append(name)
            except Exception:
                pass
        return worked
"""


def self_test(prepare: Callable[[str, Signature, int], Program]) -> None:
    """Raise SandboxError unless code runs and every way out is shut."""
    with temporary_folder() as folder:
        canary = Path(folder, "canary")
        canary.touch()
        mode = canary.stat().st_mode
        with (
            socket.create_server(("127.0.0.1", 0)) as listener,
            closing(prepare(_PROBE, _SIGNATURE, _LIMITS.memory_mb)) as program,
            closing(Conversation(program.start(), _LIMITS)) as probe,
        ):
            probe.send(wire.request([str(canary), os.getpid(), listener.getsockname()[1]]))
            try:
                line = probe.receive()
                reply = wire.parse_reply(probe.receive() if line == wire.LOADED else line)
            except Stopped as stop:
                raise SandboxError(f"the self-test stopped: {stop} {probe.output.text()}") from stop
        if canary.stat().st_mode != mode:
            raise SandboxError("the self-test was able to change a file's mode")
    if not isinstance(reply, wire.Returned):
        raise SandboxError(f"the self-test failed: {reply}")
    if reply.value:
        raise SandboxError(f"the self-test was able to {', '.join(reply.value)}")
