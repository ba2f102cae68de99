"""Runs inside the sandbox: loads a Python solution and calls it once per case.

It speaks the protocol of `judge.languages.wire`, after a greeting that holds the source. Nothing
here is trusted once the solution has run, and nothing here may import from `judge`.
"""

import json
import linecache
import os
import random
import reprlib
import sys
from collections import deque
from collections.abc import Callable
from types import CodeType
from typing import Any

from . import faults, prelude, streams, wasi

# Bound now: a solution may replace what `json` and `os` hold.
_decode = json.JSONDecoder().raw_decode
_write = os.write


def _as_list(value: object) -> list[object]:
    if isinstance(value, deque) or type(value).__name__ == "SortedList":
        return list(value)  # type: ignore[call-overload,no-any-return]
    raise TypeError


_encode = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_as_list).encode


def prepare() -> None:
    """Everything that is the same for all solutions, done before the fork."""
    if sys.platform == "wasi":
        wasi.install()
    streams.install()
    prelude.install()


def main(channel_in: int, channel_out: int) -> None:
    def send(line: bytes) -> None:
        while line:
            line = line[_write(channel_out, line) :]

    requests = open(channel_in, "rb", closefd=False)  # noqa: SIM115
    serve(requests.readline, send)


def serve(receive: Callable[[], bytes], send: Callable[[bytes], None]) -> None:
    if answer := begin(receive(), send):
        while line := receive():
            answer(line)


def begin(first_line: bytes, send: Callable[[bytes], None]) -> Callable[[bytes], None] | None:
    """Load the solution, and return the function that answers a case, or None if it failed."""
    greeting = json.loads(first_line)
    method, parameters = greeting["method"], greeting["parameters"]
    random.seed(0)
    try:
        solution = _load(greeting["readings"], method)
    except BaseException as error:
        _report(error, send)
        return None
    streams.flush()
    send(b".\n")

    def answer(line: bytes) -> None:
        args = _decode(line.decode())[0]
        call = None
        try:
            call = getattr(solution(), method)
            reply = _reply(call(*args))
        except BaseException as error:
            _report(faults.wrong_parameters(error, call, method, parameters) or error, send)
        else:
            streams.flush()
            send(reply)

    return answer


def _load(readings: list[str], method: str) -> Any:
    names = vars(sys.modules[prelude.MODULE])
    exec(_compile(readings), names)
    solution = names.get("Solution")
    if not isinstance(solution, type) and callable(solution):
        return solution
    if not hasattr(solution, method):
        raise faults.missing_method(names, method)
    return solution


def _compile(readings: list[str]) -> CodeType:
    errors = []
    for text in readings:
        lines = [line + "\n" for line in text.split("\n")]
        linecache.cache[faults.FILE] = (len(text), None, lines, faults.FILE)
        try:
            return compile(text, faults.FILE, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            errors.append(faults.does_not_compile(error))
    # The reading that got furthest is the one whose tabs were understood.
    raise max(errors, key=lambda error: error.line or 0)


def _reply(value: object) -> bytes:
    if type(value) is int and -(2**64) < value < 2**64:
        return b"=%d\n" % value
    try:
        return b"=%s\n" % _encode(value).encode()
    except (TypeError, ValueError, RecursionError):
        text = "a number too long to show" if isinstance(value, int) else reprlib.repr(value)
        return b"?%s\n" % _encode(f"{text} ({type(value).__name__})").encode()


def _report(error: BaseException, send: Callable[[bytes], None]) -> None:
    fault = faults.describe(error)
    streams.flush()
    send(b"!%s\n" % _encode(fault).encode())
