"""The protocol between the host and a driver inside the sandbox.

The host sends one line per case: its arguments as a JSON array. The driver sends one line when
the source has loaded, then one line per case:

    .                                               loaded
    =VALUE                                          the return value, as JSON
    ?"TEXT"                                         a return value that JSON cannot hold
    !{"kind": KIND, "message": TEXT, "line": N}     a fault: compile, runtime or memory

Submitted code shares the driver's process, so any line may hold anything at all.
"""

import json
import math
from dataclasses import dataclass
from enum import StrEnum

from judge.languages.signature import Args, Value

LOADED = b"."
_MAX_DEPTH = 16
_MAX_TEXT = 4000
_compact = json.JSONEncoder(separators=(",", ":")).encode


class FaultKind(StrEnum):
    COMPILE = "compile"
    RUNTIME = "runtime"
    MEMORY = "memory"


@dataclass(frozen=True)
class Returned:
    value: Value


@dataclass(frozen=True)
class Unfit:
    """A return value that is no answer to any problem, described in words."""

    text: str


@dataclass(frozen=True)
class Fault:
    kind: FaultKind
    message: str
    line: int | None = None


GARBLED = Fault(
    FaultKind.RUNTIME,
    "Your code wrote to the descriptor on which the judge collects return values.",
)


def request(args: Args) -> bytes:
    return _compact(args).encode() + b"\n"


def reply_for(value: Value) -> bytes:
    """The line that a driver most likely sends for `value`: a match needs no parsing."""
    return b"=" + _compact(value).encode()


def parse_reply(line: bytes) -> Returned | Unfit | Fault:
    """Never raises, and yields only what is safe to store and to show as JSON."""
    try:
        body = json.loads(line[1:].decode())
    except RecursionError:
        return Unfit("a value nested too deeply")
    except ValueError:
        return GARBLED
    match line[:1], body:
        case b"=", _:
            return (
                Returned(body)
                if _is_plain(body, 0)
                else Unfit(_shown(line[1:200].decode(errors="replace")))
            )
        case b"?", str():
            return Unfit(_shown(body))
        case b"!", {"kind": "compile" | "runtime" | "memory" as kind, "message": str(message)}:
            number = body.get("line")
            known = type(number) is int and 0 < number < 10**6
            return Fault(FaultKind(kind), _shown(message), number if known else None)
    return GARBLED


def _is_plain(value: Value, depth: int) -> bool:
    if isinstance(value, list):
        return depth < _MAX_DEPTH and all(_is_plain(item, depth + 1) for item in value)
    if isinstance(value, float):
        return math.isfinite(value)
    if isinstance(value, str):
        return value.isascii() or not any("\ud800" <= char <= "\udfff" for char in value)
    if isinstance(value, int):
        return value.bit_length() <= 256
    return value is None


def _shown(text: str) -> str:
    cut = text if len(text) <= _MAX_TEXT else text[:_MAX_TEXT] + " [cut]"
    return cut.encode(errors="backslashreplace").decode().replace("\0", "\ufffd")
