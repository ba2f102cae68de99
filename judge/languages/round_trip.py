"""Encode, then decode, in two sandboxes, so that the decoder can know nothing but the string.

To a grader the pair is one process that is sent a value and answers with the decoded one.
"""

import json
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from judge.languages import wire
from judge.languages.language import Program
from judge.languages.sightings import Compiled
from judge.sandbox import Exit, Process, Usage
from judge.sandbox.conversation import ASIDE
from judge.values import RoundTrip, Signature, show

# As long as a line may be, so that the conversation refuses it.
_LONGEST_UNFINISHED = 4 * 2**20


def program_for(signature: Signature, program: Program) -> Program:
    return RoundTrips(signature, program) if isinstance(signature, RoundTrip) else program


def each_side(program: Program, wrap: Callable[[Program], Program]) -> Program:
    """The program, with `wrap` around what starts each of its sandboxes."""
    if isinstance(program, RoundTrips):
        return RoundTrips(program.signature, wrap(program.program))
    return wrap(program)


@dataclass(frozen=True)
class RoundTrips:
    signature: RoundTrip
    program: Program

    def start(self) -> Process:
        return _Pair(self.signature, self.program)

    def close(self) -> None:
        self.program.close()

    def lines_at(self, addresses: Sequence[str]) -> dict[str, list[int]]:
        return self.program.lines_at(addresses) if isinstance(self.program, Compiled) else {}


class _Pair:
    """One of the two is listened to at a time: the one whose turn it is to send a line."""

    def __init__(self, signature: RoundTrip, program: Program) -> None:
        self._signature = signature
        with ExitStack() as stack:
            self._encoder = program.start()
            stack.callback(self._encoder.close)
            self._decoder = program.start()
            stack.callback(self._decoder.close)
            self.close = stack.pop_all().close
        self._turn, self._loading, self._busy = self._encoder, True, True
        self._requests: deque[bytes] = deque()
        self._unfinished = bytearray()

    def send(self, data: bytes) -> None:
        self._requests += data.splitlines()
        self._begin_next()

    def read(self, timeout: float) -> tuple[bytes, bytes] | Exit:
        read = self._turn.read(timeout)
        if isinstance(read, Exit):
            return read
        self._unfinished += read[0]
        if len(self._unfinished) > _LONGEST_UNFINISHED:
            return bytes(self._unfinished), read[1]
        asides = b""
        while self._unfinished.startswith(ASIDE) and (end := self._unfinished.find(b"\n") + 1):
            asides += self._unfinished[:end]
            del self._unfinished[:end]
        if b"\n" not in self._unfinished:
            return asides, read[1]
        line, _, surplus = bytes(self._unfinished).partition(b"\n")
        self._unfinished.clear()
        # A driver sends one line for each request, so more is the solution's own writing.
        answer = b"\n" if surplus and line == wire.LOADED else self._take(line)
        if answer:
            self._turn, self._loading, self._busy = self._encoder, False, False
            self._begin_next()
        return asides + answer, read[1]

    def cpu_seconds(self) -> float:
        return self._encoder.cpu_seconds() + self._decoder.cpu_seconds()

    def usage(self) -> Usage:
        a, b = self._encoder.usage(), self._decoder.usage()
        return Usage(
            a.cpu_seconds + b.cpu_seconds, max(a.peak_kb, b.peak_kb), max(a.threads, b.threads)
        )

    def waiting(self) -> bool:
        return self._turn.waiting()

    def _begin_next(self) -> None:
        if self._requests and not self._busy:
            self._busy = True
            self._encoder.send(self._script(self._signature.encode, self._requests.popleft()))

    def _script(self, method: str, args: bytes) -> bytes:
        return b"[%s,[[],%s]]\n" % (wire.request([self._signature.class_name, method])[:-1], args)

    def _take(self, line: bytes) -> bytes:
        """The line for the grader, or nothing if the decoder has yet to answer."""
        if self._turn is self._encoder and self._loading and line == wire.LOADED:
            self._turn = self._decoder
            return b""
        if self._loading or not (line.startswith(b"=[null,") and line.endswith(b"]")):
            return line + b"\n"
        result = line[len(b"=[null,") : -1]
        if self._turn is self._decoder:
            return b"=%s\n" % result
        try:
            encoded = json.loads(result)
        except (ValueError, RecursionError):
            return b"\n"
        # On LeetCode, null gets through for an empty input, and solutions count on that.
        if not isinstance(encoded, str | None):
            message = f"{self._signature.encode} must return a string, not {show(encoded)}."
            return b"!%s\n" % json.dumps({"kind": "runtime", "message": message}).encode()
        self._turn = self._decoder
        self._decoder.send(self._script(self._signature.decode, wire.request([encoded])[:-1]))
        return b""
