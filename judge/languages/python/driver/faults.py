"""Says what went wrong in a solution, in its own lines and none of the judge's."""

import difflib
import inspect
import linecache
import sys
import traceback
from typing import Any

from . import calls, crashes, prelude, python2, streams

FILE = "solution.py"
_SHOWN_FRAMES = 6
# More than the frames of the driver, which count toward the limit but are in no traceback.
_UNSEEN_FRAMES = 100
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
    if mend := python2.advice(error):
        message += f"\n{mend}"
    return Unusable("\n".join([message, *_quote(error.lineno)]), error.lineno)


def missing_method(names: dict[str, Any], class_name: str, method: str) -> Unusable:
    own = {
        name: value
        for name, value in names.items()
        if getattr(value, "__module__", None) == prelude.MODULE
    }
    needed = f"The judge calls {class_name}().{method}(...)"
    if method in own:
        return Unusable(
            f"{needed}, but {method} stands outside class {class_name}. "
            "Indent it into that class, with self as its first parameter.",
            _first_line(own[method]),
        )
    if class_name not in names:
        classes = [name for name, value in own.items() if isinstance(value, type)]
        likely = [name for name in classes if hasattr(own[name], method)] or classes
        found = f" Rename class {likely[-1]} to {class_name}." if likely else ""
        return Unusable(f"{needed}, but there is no class named {class_name}.{found}")
    offered = [name for name in dir(names[class_name]) if not name.startswith("_")]
    closest = difflib.get_close_matches(method, offered, 1, cutoff=0)
    if not closest:
        return Unusable(f"{needed}, but class {class_name} has no method named {method}.")
    return Unusable(
        f"{needed}, but class {class_name} has no method named {method}. Did you mean to give "
        f"{closest[0]} that name?",
        _first_line(getattr(names[class_name], closest[0])),
    )


def wrong_parameters(
    error: BaseException, last: tuple[calls.Method, Any] | None
) -> Unusable | None:
    if not isinstance(error, TypeError) or last is None:
        return None
    call, parameters = last[1], last[0].passed
    method = "__init__" if isinstance(call, type) else last[0].name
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
    fault = {"kind": kind, "message": message, "line": distinct[0] if distinct else None}
    return {**fault, "variables": crashes.variables(error, FILE) if kind == "runtime" else None}


def _headline(error: BaseException) -> str:
    if _wants_a_debugger(error):
        return (
            "Your code starts a debugger, with breakpoint() or pdb, but there is none here. "
            "Remove that call, and use print() to see values."
        )
    if isinstance(error, streams.NoInput):
        return (
            "Your code reads standard input, with input() or sys.stdin, but there is none. "
            "The input arrives as the method's parameters."
        )
    if isinstance(error, SystemExit):
        return "Your code called exit(). Return the answer from the method instead."
    if isinstance(error, RecursionError):
        return f"RecursionError: {_why_too_deep(error)}"
    try:
        text = str(error)[:1000]
    except Exception:
        text = ""
    headline = f"{type(error).__name__}: {text}" if text else type(error).__name__
    if mend := python2.advice(error):
        headline += f"\n{mend}"
    elif isinstance(error, ModuleNotFoundError):
        if (error.name or "").partition(".")[0] not in sys.stdlib_module_names:
            headline += (
                ". Third-party packages are not available: "
                "use the standard library or sortedcontainers."
            )
    elif isinstance(error, PermissionError):
        headline += ". Solutions cannot use files, the network or other processes."
    return headline


def _wants_a_debugger(error: BaseException) -> bool:
    if not isinstance(error, streams.NoInput):
        return False
    frames = traceback.walk_tb(error.__traceback__)
    return isinstance(error, streams.NoDebugger) or any(
        frame.f_globals.get("__name__") == "pdb" for frame, _ in frames
    )


def _why_too_deep(error: RecursionError) -> str:
    """Only a recursion that used up the judge's own, generous limit is likely to be endless."""
    limit = sys.getrecursionlimit()
    depth = sum(1 for _ in traceback.walk_tb(error.__traceback__))
    base_case = "that every chain of calls reaches a base case."
    # From 3.12 on, calls through C code have a limit of their own, which nothing can raise.
    if sys.version_info >= (3, 12) and depth < min(limit, prelude.RECURSION_LIMIT) - _UNSEEN_FRAMES:
        return (
            f"Python {sys.version_info.major}.{sys.version_info.minor} limits recursion through "
            "a built-in, as in min(f(x) for x in xs), whatever sys.setrecursionlimit says. "
            f"Make the recursive call from a plain for loop instead, and check {base_case}"
        )
    if limit < prelude.RECURSION_LIMIT:
        return (
            f"the recursion passed the limit of {limit:,} calls that your code set with "
            f"sys.setrecursionlimit. Without that line, {prelude.RECURSION_LIMIT:,} are allowed. "
            f"Remove it, and check {base_case}"
        )
    return f"the recursion went too deep, so it probably never ends. Check {base_case}"


def _quote(line: int | None) -> list[str]:
    return [f"  line {line}: {linecache.getline(FILE, line).strip()[:200]}"] if line else []


def _first_line(function: Any) -> int | None:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code.co_firstlineno if code and code.co_filename == FILE else None
