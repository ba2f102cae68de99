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

MODULE = "solution"

# In this order, as on LeetCode: a later module's name wins, and builtins win over all.
_STAR_IMPORTED = (
    "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random",
    "statistics", "itertools", "functools", "operator", "io", "sys", "json",
)  # fmt: skip
_PRELOADED = ("array", "dataclasses", "enum", "queue", "threading", "time", "__future__")

_RECURSION_LIMIT = 250_000
# Past this, endless recursion would take seconds to be named.
_MOST_RECURSION = 550_000
_THREAD_STACK_BYTES = 32 * 2**20


def install() -> None:
    for name in _PRELOADED:
        importlib.import_module(name)
    _allow_deep_recursion()
    # With the default, a search that keeps a million tuples spends much of its time collecting.
    gc.set_threshold(10_000)
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    sys.argv = [f"{MODULE}.py"]

    module = sys.modules[MODULE] = ModuleType(MODULE)
    names = vars(module)
    for name in _STAR_IMPORTED:
        exec(f"from {name} import *", names)
    for name in names.keys() & vars(builtins).keys():
        if not name.startswith("_"):
            del names[name]
    names.update({name: sys.modules[name] for name in (*_STAR_IMPORTED, "sortedcontainers")})
    exec("from typing import *\nfrom sortedcontainers import *", names)
    # The real classes do all that typing's aliases of them do, and more.
    names.update({name: getattr(collections, name) for name in collections.__all__})
    names["__file__"] = f"{MODULE}.py"


def _allow_deep_recursion() -> None:
    set_limit = sys.setrecursionlimit

    def setrecursionlimit(limit: int, /) -> None:
        set_limit(min(limit, _MOST_RECURSION))

    set_limit(_RECURSION_LIMIT)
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
