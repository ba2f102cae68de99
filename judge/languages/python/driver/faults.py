"""Says what went wrong in a solution, in its own lines and none of the judge's."""

import difflib
import inspect
import linecache
import sys
import traceback
from typing import Any

from . import prelude, streams

FILE = "solution.py"
_SHOWN_FRAMES = 6
_LOOK_ALIKES = {
    "“”„": 'a curly quote. Type a straight one (") in its place',
    "‘’‚": "a curly quote. Type a straight one (') in its place",
    "−–—‐‑": "a typographic dash. Type a minus sign (-) in its place",
}


class Unusable(Exception):
    """The source does not compile, or does not offer the method that the problem calls."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def does_not_compile(error: Exception) -> Unusable:
    if isinstance(error, RecursionError | MemoryError):
        return Unusable("The code is nested too deeply for Python to compile.")
    if not isinstance(error, SyntaxError):
        return Unusable(f"The code holds a character that Python cannot read: {error}")
    message = f"{type(error).__name__}: {error.msg}"
    for characters, advice in _LOOK_ALIKES.items():
        if any(f"character '{character}'" in error.msg for character in characters):
            message += f". That is {advice}."
    return Unusable("\n".join([message, *_quote(error.lineno)]), error.lineno)


def missing_method(names: dict[str, Any], method: str) -> Unusable:
    own = {
        name: value
        for name, value in names.items()
        if getattr(value, "__module__", None) == prelude.MODULE
    }
    needed = f"The judge calls Solution().{method}(...)"
    if method in own:
        return Unusable(
            f"{needed}, but {method} stands outside class Solution. "
            "Indent it into that class, with self as its first parameter.",
            _first_line(own[method]),
        )
    if "Solution" not in names:
        classes = [name for name, value in own.items() if isinstance(value, type)]
        likely = [name for name in classes if hasattr(own[name], method)] or classes
        found = f" Rename class {likely[-1]} to Solution." if likely else ""
        return Unusable(f"{needed}, but there is no class named Solution.{found}")
    offered = [name for name in dir(names["Solution"]) if not name.startswith("_")]
    closest = difflib.get_close_matches(method, offered, 1, cutoff=0)
    if not closest:
        return Unusable(f"{needed}, but class Solution has no method named {method}.")
    return Unusable(
        f"{needed}, but class Solution has no method named {method}. Did you mean to give "
        f"{closest[0]} that name?",
        _first_line(getattr(names["Solution"], closest[0])),
    )


def wrong_parameters(
    error: BaseException, call: Any, method: str, parameters: list[str]
) -> Unusable | None:
    if not isinstance(error, TypeError) or call is None:
        return None
    try:
        inspect.signature(call).bind(*parameters)
    except (TypeError, ValueError):
        wanted = ", ".join(["self", *parameters])
        return Unusable(
            f"{method} has the wrong number of parameters. The judge passes {len(parameters)} "
            f"besides self, so start it with: def {method}({wanted})",
            _first_line(call),
        )
    return None


def describe(error: BaseException) -> dict[str, object]:
    if isinstance(error, Unusable):
        return {"kind": "compile", "message": str(error), "line": error.line}
    kind = "memory" if isinstance(error, MemoryError) else "runtime"
    if kind == "memory":
        # The frames' variables hold the memory that this report needs.
        traceback.clear_frames(error.__traceback__)
    lines = [
        line
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == FILE
    ]
    # Innermost first, and a recursive call only once.
    distinct = list(dict.fromkeys(reversed(lines)))[:_SHOWN_FRAMES]
    where = [quoted for line in distinct for quoted in _quote(line)]
    message = "\n".join([_headline(error), *where])
    return {"kind": kind, "message": message, "line": distinct[0] if distinct else None}


def _headline(error: BaseException) -> str:
    if isinstance(error, streams.NoInput):
        return (
            "Your code reads standard input, with input() or sys.stdin, but there is none. "
            "The input arrives as the method's parameters."
        )
    if isinstance(error, SystemExit):
        return "Your code called exit(). Return the answer from the method instead."
    if isinstance(error, RecursionError):
        return (
            "RecursionError: the recursion went too deep, so it probably never ends. "
            "Check that every chain of calls reaches a base case."
        )
    try:
        text = str(error)[:1000]
    except Exception:
        text = ""
    headline = f"{type(error).__name__}: {text}" if text else type(error).__name__
    if isinstance(error, ModuleNotFoundError):
        if (error.name or "").partition(".")[0] not in sys.stdlib_module_names:
            headline += (
                ". Third-party packages are not available: "
                "use the standard library or sortedcontainers."
            )
    elif isinstance(error, PermissionError):
        headline += ". Solutions cannot use files, the network or other processes."
    return headline


def _quote(line: int | None) -> list[str]:
    return [f"  line {line}: {linecache.getline(FILE, line).strip()[:200]}"] if line else []


def _first_line(function: Any) -> int | None:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code.co_firstlineno if code and code.co_filename == FILE else None
