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

from . import (
    calls,
    faults,
    freeing,
    nodes,
    prelude,
    recording,
    rehearsal,
    snapshot,
    streams,
    wasi,
    watching,
)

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
    snapshot.prepare()


def main(channel_in: int, channel_out: int) -> None:
    def send(line: bytes) -> None:
        while line:
            line = line[_write(channel_out, line) :]

    requests = open(channel_in, "rb", closefd=False)  # noqa: SIM115
    rehearsal.rehearse(_reply)
    serve(requests.readline, send)


def serve(receive: Callable[[], bytes], send: Callable[[bytes], None]) -> None:
    if answer := begin(receive(), send):
        while line := receive():
            answer(line)


def begin(first_line: bytes, send: Callable[[bytes], None]) -> Callable[[bytes], None] | None:
    """Load the solution, and return the function that answers a case, or None if it failed."""
    greeting = json.loads(first_line)
    random.seed(0)
    watcher = watching.Watcher(send)
    try:
        caller = _load(greeting["readings"], greeting["outline"])
    except BaseException as error:
        _report(error, send)
        return None
    streams.flush()
    send(b".\n")

    call: Callable[[list[object]], object] = caller.answer

    def answer(line: bytes) -> None:
        nonlocal call
        if line[:1] == b"@":
            call = recording.Recorder(line, send).around(caller.answer)
            return
        if line[:1] == watching.FOLLOW:
            watcher.follow()
            return
        watcher.next_case()
        args = _decode(line.decode())[0]
        try:
            reply = _reply(call(args))
        except nodes.Malformed as fault:
            reply = b"?%s\n" % _encode(str(fault)).encode()
        except BaseException as error:
            _report(faults.wrong_parameters(error, caller.last) or error, send)
            if sys.platform == "wasi":
                freeing.drop_traceback(error)
            return
        streams.flush()
        send(reply)

    return answer


def _load(readings: list[str], outline: calls.Outline) -> calls.Caller:
    names = vars(sys.modules[prelude.MODULE])
    exec(_compile(readings), names)
    wanted = outline["class"]
    # People call any class Solution.
    name = "Solution" if wanted not in names and "Solution" in names else wanted
    solution = names.get(name)
    if isinstance(solution, type) or not callable(solution):
        # A constructor may supply a method, as in `self.push = self.items.append`.
        constructor = getattr(getattr(solution, "__init__", None), "__code__", None)
        mentioned = constructor.co_names if constructor else ()
        for method in outline["methods"]:
            if not hasattr(solution, method["name"]) and method["name"] not in mentioned:
                raise faults.missing_method(names, name, method["name"])
    return calls.Caller(outline, solution, names)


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
