"""A solution's standard streams."""

import io
import os
import sys
from typing import Any, NoReturn

# A little more than the host keeps.
_UNBUFFERED_BYTES = 17 * 1024


class NoInput(BaseException):
    """Not an Exception, so that a loop which reads until it fails does not hide the cause."""


class NoDebugger(NoInput):
    """A debugger would wait for commands."""


def _breakpoint(*args: object, **options: object) -> NoReturn:
    raise NoDebugger


class _Input(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> NoReturn:
        raise NoInput

    def fileno(self) -> int:
        return 0


class _Output(io.RawIOBase):
    """Unbuffered for as long as the host keeps it, so that a hang loses nothing; then fast."""

    written = 0
    buffered = False

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        rest = bytes(data)
        size = len(rest)
        while rest:
            rest = rest[_write(1, rest) :]
        self.written += size
        if self.written > _UNBUFFERED_BYTES and not self.buffered:
            self.buffered = True
            _text.reconfigure(write_through=False)
        return size

    def close(self) -> None:
        """Stays open when a solution wraps it in a stream of its own and drops that."""


_write = os.write
_raw = _Output()
_text = io.TextIOWrapper(_raw, "utf-8", "backslashreplace", write_through=True)  # type: ignore[type-var]
# Dropping the interpreter's own streams would close their descriptors.
_originals = (sys.stdin, sys.stdout, sys.stderr)


def install() -> None:
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Input()), "utf-8")
    sys.stdout = sys.stderr = _text
    sys.breakpointhook = _breakpoint
    vars(sys).update(__stdin__=sys.stdin, __stdout__=_text, __stderr__=_text)


def printed() -> int:
    """How many bytes so far."""
    return _raw.written


def flush() -> None:
    if _raw.buffered or sys.stdout is not _text:
        try:
            sys.stdout.flush()
            _text.flush()
        except Exception:
            # The solution closed or replaced the stream; its answer still counts.
            return
