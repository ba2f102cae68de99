"""The host's handle on a fork server's process, which it replaces if that dies."""

import json
import os
import socket
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress

from judge.sandbox.linux import zygote
from judge.sandbox.linux.child import Child
from judge.sandbox.linux.memory_file import sealed_file
from judge.sandbox.process import SandboxError

_START_SECONDS = 60


class Server:
    def __init__(self, config: Mapping[str, object]) -> None:
        self._config = json.dumps(config).encode()
        self._lock = threading.Lock()
        self._closed = False
        self._launch()

    @property
    def description(self) -> str:
        return f"Landlock (ABI {self.landlock}), seccomp and resource limits"

    def fork(self, request: bytes, files: Sequence[int] = ()) -> Child:
        with self._lock:
            if self._closed:
                raise SandboxError("the judge is shutting down")
            if self._socket.fileno() < 0:
                self._launch()
            try:
                return Child(self._socket, request, files)
            except OSError as error:
                # Running out of descriptors is no reason to end other submissions' sandboxes.
                if not isinstance(error, ConnectionError) and self._process.poll() is None:
                    raise
                self._stop()
                self._launch()
                return Child(self._socket, request, files)

    def rest(self) -> None:
        """Ends the process and its children. The next fork starts another."""
        with self._lock:
            self._stop()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._stop()

    def _launch(self) -> None:
        # A fixed hash seed makes the order of a set of strings, and so a failure, repeatable.
        environment = {"PYTHONHASHSEED": "0", "MALLOC_ARENA_MAX": "1"}
        if "LD_LIBRARY_PATH" in os.environ:
            environment["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH"]
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs, open(os.devnull, "r+b") as nowhere:
            self._process = subprocess.Popen(
                [sys.executable, "-s", "-S", "-P", "-Xutf8", zygote.__file__],
                stdin=theirs.fileno(),
                stdout=nowhere,
                stderr=nowhere,
                cwd="/",
                env=environment,
                start_new_session=True,
            )
        self._socket.settimeout(_START_SECONDS)
        reply = {"error": "the fork server did not start"}
        with suppress(OSError, ValueError):
            with sealed_file("config", self._config) as config:
                socket.send_fds(self._socket, [b"config"], [config.fileno()])
            reply = json.loads(self._socket.recv(4096))
        if "error" in reply:
            self._stop()
            raise SandboxError(reply["error"])
        self.landlock = reply["landlock"]

    def _stop(self) -> None:
        self._socket.close()
        try:
            self._process.wait(5)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
