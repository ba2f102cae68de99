"""The host's end of one worker. Threads tend its pipes, since Windows cannot poll them."""

import os
import queue
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import psutil

from judge.sandbox.process import Exit, SandboxError, Usage
from judge.sandbox.wasm import guest, worker
from judge.sandbox.wasm.demux import Unmixer
from judge.sandbox.wasm.usage import UsageProbe

_CHUNK = 65536
_CHUNKS_AHEAD = 16
_START_SECONDS = 120
_OVERFLOW_NOTICE = b"execution on async fiber has overflowed its stack"
_WINDOWS_STACK_OVERFLOW = 0xC00000FD
_TRAPS = {worker.ABORTED: "SIGABRT", worker.OUT_OF_BOUNDS: "SIGSEGV"}


class Instance:
    """Starts on creation; `attach` waits until the guest is ready for its first line."""

    def __init__(self, library: bytes, packages: Path, folder: Path, on_overflow: bytes) -> None:
        self._on_overflow = on_overflow
        self._unmixer = Unmixer()
        self._tail = b""
        self._ended = False
        self._unsent: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        # Bounded, so that a flood of output waits in the guest and not in the server's memory.
        self._unread: queue.Queue[bytes] = queue.Queue(_CHUNKS_AHEAD)
        self._process = _spawn(packages, folder)
        self._writer = threading.Thread(target=self._write_all, daemon=True)
        self._reader = threading.Thread(target=self._read_all, daemon=True)
        self._writer.start()
        self._reader.start()
        self.send(library)

    def attach(self) -> bytes:
        """Returns the bytecode that the guest compiled, if it was given sources."""
        try:
            said = bytearray()
            with suppress(queue.Empty):
                while data := self._unread.get(timeout=_START_SECONDS):
                    said += data
                    if said.endswith(b"\n") and guest.MARK in said:
                        if self._process.poll() is not None:
                            break
                        with suppress(psutil.Error):
                            self._meter = UsageProbe(self._process.pid)
                            return bytes(said.partition(guest.MARK)[2].strip())
            cause = said.partition(guest.MARK)[0].decode(errors="replace").strip()[-500:]
            raise SandboxError(f"WebAssembly did not start ({cause or 'its process ended'})")
        except BaseException:
            self.close()
            raise

    def send(self, data: bytes) -> None:
        self._unsent.put(data)

    def read(self, timeout: float) -> tuple[bytes, bytes] | Exit:
        if self._ended:
            return self._exit()
        try:
            data = self._unread.get(timeout=timeout)
        except queue.Empty:
            return b"", b""
        if data:
            self._tail = (self._tail + data)[-4 * len(_OVERFLOW_NOTICE) :]
            channel, printed = self._unmixer.feed(data)
            return channel, printed.replace(_OVERFLOW_NOTICE, b"")
        self._ended = True
        self._meter.usage()
        if self._process.wait() == _WINDOWS_STACK_OVERFLOW or _OVERFLOW_NOTICE in self._tail:
            return self._on_overflow, b""
        return self._exit()

    def cpu_seconds(self) -> float:
        return self._meter.cpu_seconds()

    def usage(self) -> Usage:
        return self._meter.usage()

    def waiting(self) -> bool:
        return self._meter.waiting()

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._unsent.put(None)
        while self._reader.is_alive():
            with suppress(queue.Empty):
                self._unread.get_nowait()
            self._reader.join(0.001)
        self._writer.join()

    def _exit(self) -> Exit:
        status = self._process.wait()
        if status in _TRAPS:
            return Exit(signal=_TRAPS[status])
        if status in (0, 1):
            return Exit(status=status)
        if status == -signal.SIGABRT:
            return Exit(signal="SIGABRT")
        # A guest has no way to bring about any other ending.
        raise SandboxError(f"the sandbox failed or was killed from outside (status {status})")

    def _write_all(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while (data := self._unsent.get()) is not None:
                rest = memoryview(data)
                while rest:
                    rest = rest[pipe.write(rest) :]

    def _read_all(self) -> None:
        assert self._process.stdout
        with suppress(OSError), self._process.stdout as pipe:
            while data := pipe.read(_CHUNK):
                self._unread.put(data)
        self._unread.put(b"")


def _spawn(packages: Path, folder: Path) -> subprocess.Popen[bytes]:
    # pyeryx unpacks machine code into the temporary folder and runs it: not one that others share.
    environment = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(folder))
    python, flags = sys.executable, 0
    if sys.platform == "win32":
        environment["SYSTEMROOT"] = os.environ.get("SYSTEMROOT", r"C:\Windows")
        # A virtual environment's python.exe only starts the real one, which is the one to measure.
        python = getattr(sys, "_base_executable", python)
        flags = subprocess.CREATE_NO_WINDOW
    return subprocess.Popen(
        [python, "-I", "-S", worker.__file__, str(packages)],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=folder,
        env=environment,
        # Ctrl-C is for the server, which then ends its workers.
        start_new_session=True,
        creationflags=flags,
    )
