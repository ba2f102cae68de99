"""The host's end of one child of the fork server."""

import ctypes
import os
import select
import signal
import socket
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from judge.sandbox.linux.zygote import CONFINED, ENDING, PID
from judge.sandbox.process import Exit, SandboxError, Usage

# Called by number because some builds of Python lack os.pidfd_open.
_PIDFD_SEND_SIGNAL, _PIDFD_OPEN = 424, 434
_syscall = ctypes.PyDLL(None).syscall
_CHUNK = 65536
_GATHER_SECONDS = 0.0002
_SERVER_SECONDS = 30


class Child:
    """Asks for the fork on creation; `attach` waits until the child is there and confined."""

    def __init__(self, server: socket.socket, request: bytes, files: Sequence[int] = ()) -> None:
        self.request = request
        self.pid = 0
        self._pidfd = -1
        self._streaming = False
        self._unsent = memoryview(b"")
        self._final: Usage | None = None
        self._events = select.poll()
        self._fds: list[int] = []
        theirs: list[int] = []
        self._lifeline, far_end = socket.socketpair(type=socket.SOCK_SEQPACKET)
        try:
            for their_end in (0, 1, 1):
                ends = os.pipe()
                theirs.append(ends[their_end])
                self._fds.append(ends[1 - their_end])
            socket.send_fds(server, [request], [far_end.fileno(), *theirs, *files])
        except OSError:
            self.close()
            raise
        finally:
            far_end.close()
            for fd in theirs:
                os.close(fd)
        self._requests, self._answers, self._output = self._fds

    def attach(self, may_have_ended: bool = False) -> None:
        try:
            self._attach(may_have_ended)
        except BaseException:
            self.close()
            raise

    def _attach(self, may_have_ended: bool) -> None:
        (self.pid,) = PID.unpack(self._from_server(PID.size))
        self._pidfd = _syscall(_PIDFD_OPEN, self.pid, 0)
        if self._pidfd < 0:
            raise SandboxError("the sandbox ended before it was used")
        self._fds.append(self._pidfd)
        # The kernel's name for another process's CPU clock.
        self._clock = (~self.pid << 3) | 2
        self._events.register(self._answers, select.POLLIN)
        self._events.register(self._pidfd, select.POLLIN)
        ready = dict(self._events.poll(_SERVER_SECONDS * 1000))
        died = self._pidfd in ready and not may_have_ended
        if died or not ready or os.read(self._answers, 1) != CONFINED:
            os.set_blocking(self._output, False)
            raise SandboxError(f"the sandbox did not start {self._take(self._output).decode()}")
        self._events.register(self._output, select.POLLIN)
        os.set_blocking(self._requests, False)

    def send(self, data: bytes) -> None:
        self._unsent = memoryview(bytes(self._unsent) + data if self._unsent else data)
        self._flush()
        if self._unsent:
            self._events.register(self._requests, select.POLLOUT)

    def read(self, timeout: float) -> tuple[bytes, bytes] | Exit:
        # Waking the host costs the child more than a cheap case does, so let answers gather.
        if self._streaming and timeout:
            time.sleep(_GATHER_SECONDS)
        ready = dict(self._events.poll(timeout * 1000))
        if self._requests in ready:
            self._flush()
            if not self._unsent:
                self._events.unregister(self._requests)
        channel = self._drain(self._answers) if self._answers in ready else b""
        printed = self._drain(self._output) if self._output in ready else b""
        self._streaming = bool(channel) and not printed
        # A pipe may be polled just before the last write and the pidfd just after the exit.
        if len(ready) == 1 and self._pidfd in ready and len(self._events.poll(0)) == 1:
            return self._exit()
        return channel, printed

    def cpu_seconds(self) -> float:
        if self._final:
            return self._final.cpu_seconds
        try:
            return time.clock_gettime(self._clock)
        except OSError as error:
            raise SandboxError("the fork server is gone") from error

    def usage(self) -> Usage:
        if self._final:
            return self._final
        try:
            with open(f"/proc/{self.pid}/status", "rb", buffering=0) as file:
                status = file.read(8192)
        except OSError as error:
            raise SandboxError(f"the sandbox cannot be measured: {error}") from error
        return Usage(self.cpu_seconds(), _field(status, b"VmHWM"), _field(status, b"Threads"))

    def waiting(self) -> bool:
        with suppress(OSError):
            states = (path.read_bytes() for path in Path(f"/proc/{self.pid}/task").glob("*/stat"))
            return not any(state.rpartition(b") ")[2][:1] in b"RDT" for state in states)
        return False

    def close(self) -> None:
        if self._pidfd >= 0:
            _syscall(_PIDFD_SEND_SIGNAL, self._pidfd, int(signal.SIGKILL), None, 0)
            self._pidfd = -1
        self._lifeline.close()
        while self._fds:
            os.close(self._fds.pop())

    def _flush(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._requests, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = memoryview(b"")

    def _drain(self, fd: int) -> bytes:
        data = os.read(fd, _CHUNK)
        if not data:
            self._events.unregister(fd)
        return data

    @staticmethod
    def _take(fd: int) -> bytes:
        try:
            return os.read(fd, _CHUNK)
        except BlockingIOError:
            return b""

    def _exit(self) -> Exit:
        if not self._final:
            self._lifeline.shutdown(socket.SHUT_WR)
            self._status, cpu_seconds, peak_kb = ENDING.unpack(self._from_server(ENDING.size))
            self._final = Usage(cpu_seconds, peak_kb)
        if not os.WIFSIGNALED(self._status):
            return Exit(status=os.WEXITSTATUS(self._status))
        number = os.WTERMSIG(self._status)
        # Confined code cannot send these, even to itself.
        if number in (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP):
            raise SandboxError("the sandbox was killed from outside")
        names = {int(known): known.name for known in signal.Signals}
        return Exit(signal=names.get(number, f"signal {number}"))

    def _from_server(self, size: int) -> bytes:
        self._lifeline.settimeout(_SERVER_SECONDS)
        with suppress(OSError):
            if message := self._lifeline.recv(size):
                return message
        raise SandboxError("the fork server is gone")


def _field(status: bytes, name: bytes) -> int:
    """A number from /proc/PID/status, or 0: a process that has ended lists no memory."""
    _, found, rest = status.partition(b"\n" + name + b":")
    return int(rest.split(maxsplit=1)[0]) if found else 0
