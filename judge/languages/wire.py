"""The protocol between the host and a driver inside the sandbox.

The host sends one line per case: its arguments as a JSON array. The driver sends one line when
the source has loaded, then one line per case:

    .                                               loaded
    =VALUE                                          the return value, as JSON
    ?"TEXT"                                         words for a return value that cannot be written
    !{"kind": KIND, "message": TEXT, "line": N}     a fault: compile, runtime or memory

While a case runs long, a driver may also send lines of `~` and a `sightings.Sighting` as JSON.

A fault may add `variables`, a snapshot as in `snapshots`. `traces` has the lines of a recording.

A driver is first given `Signature.outline()`:

    {"class": NAME, "scripted": BOOL, "constructor": METHOD, "methods": [METHOD, ...]}
    METHOD: {"name", "parameters": [{"name", "type", "within"}], "returns": TYPE, "changes"}

If it is `scripted`, a case is two lists, of names (the class first) and of each call's arguments,
and the answer is a list of each call's result, with null for the constructor and for `void`.
Otherwise a case is one call of the only method. `changes` is null, or the position of the parameter
that holds the answer after the call. A TYPE is one of these, with `[]` for each level of list:

    int long float bool char string void
    ListNode TreeNode Node    nodes, written as in docs/authors/format.md; a Node answer is a copy
    member                    the node, written as its value, of the tree at position `within`
    cycle                     not passed on: where the list at position `within` loops to, or -1
    encoded                   a string that must arrive unit for unit, valid text or not, or null

Submitted code shares the driver's process, so any line may hold anything at all.
"""

import json
import math
from dataclasses import dataclass
from enum import StrEnum

from judge.languages.snapshots import crash_variables
from judge.values import Args, Value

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
    variables: dict[str, str] | None = None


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
            variables = crash_variables(body.get("variables"))
            return Fault(FaultKind(kind), _shown(message), number if known else None, variables)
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
