"""The names that a solution may use without importing them, and room for deep recursion."""

import builtins
import collections
import functools
import gc
import importlib
import importlib.util
import sys
from contextlib import suppress
from types import ModuleType

from . import nodes

MODULE = "solution"

# In this order, as on LeetCode: a later module's name wins, and builtins win over all.
_STAR_IMPORTED = (
    "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random",
    "statistics", "itertools", "functools", "operator", "io", "sys", "json",
)  # fmt: skip
_PRELOADED = ("array", "dataclasses", "enum", "queue", "threading", "time", "__future__")
# Python adds these only when it starts with the `site` module.
EXITS = {"exit": sys.exit, "quit": sys.exit}

RECURSION_LIMIT = 250_000
# Past this, endless recursion would take seconds to be named.
_MOST_RECURSION = 550_000
_THREAD_STACK_BYTES = 32 * 2**20


def install() -> None:
    for name in _PRELOADED:
        importlib.import_module(name)
    _allow_deep_recursion()
    # With the default, a search that keeps a million tuples spends much of its time collecting.
    gc.set_threshold(10_000)
    vars(builtins).update(EXITS)
    sys.argv = [f"{MODULE}.py"]

    module = sys.modules[MODULE] = ModuleType(MODULE)
    vars(module).update(names())


def names() -> dict[str, object]:
    """What a solution's module holds before its first line. The editor is told of the same."""
    found: dict[str, object] = {}
    for name in _STAR_IMPORTED:
        exec(f"from {name} import *", found)
    for name in found.keys() & vars(builtins).keys():
        if not name.startswith("_"):
            del found[name]
    for name in (*_STAR_IMPORTED, "sortedcontainers"):
        found[name] = importlib.import_module(name)
    exec("from typing import *\nfrom sortedcontainers import *", found)
    # The real classes do all that typing's aliases of them do, and more.
    found.update({name: getattr(collections, name) for name in collections.__all__})
    found.update(nodes.CLASSES)
    found["__file__"] = f"{MODULE}.py"
    return found


def _allow_deep_recursion() -> None:
    set_limit = sys.setrecursionlimit

    def setrecursionlimit(limit: int, /) -> None:
        set_limit(min(limit, _MOST_RECURSION))

    set_limit(RECURSION_LIMIT)
    sys.setrecursionlimit = setrecursionlimit
    with suppress(RuntimeError):
        sys.modules["threading"].stack_size(_THREAD_STACK_BYTES)
    if (3, 12) <= sys.version_info < (3, 14) or sys.platform == "wasi":
        _use_pure_python_cache()


def _use_pure_python_cache() -> None:
    """These Pythons allow little recursion through C code."""
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    pure = importlib.util.module_from_spec(spec)
    accelerator = sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    try:
        spec.loader.exec_module(pure)
    finally:
        sys.modules["_functools"] = accelerator
    vars(functools)["_lru_cache_wrapper"] = pure._lru_cache_wrapper
