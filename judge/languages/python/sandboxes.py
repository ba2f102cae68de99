"""The sandboxes that Python can run in, best first."""

import importlib.metadata
import importlib.util
import json
import platform
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.languages import cache
from judge.sandbox import Sandbox, SandboxError

_DRIVER = Path(__file__).parent / "driver" / "__init__.py"
_OLDEST_PORTABLE = (3, 12)
_OVERFLOW = {
    "kind": "runtime",
    "message": "Your code overflowed the stack. Either its recursion never ends, or it met a limit "
    "of the portable sandbox: recursion through a built-in, as in max(f(x) for x in xs), can "
    "go about 300 deep, and lists, tuples or dicts in a local variable can nest about 1,000 deep. "
    "Recursion from a plain for loop has no such limit.",
}


@dataclass(frozen=True)
class SandboxKind:
    name: str
    # Takes the folders that submitted code must never read. Gives Python's version too.
    open: Callable[[Sequence[Path]], tuple[Sandbox, str]]
    remedy: Callable[[], str]


def _native(private: Sequence[Path]) -> tuple[Sandbox, str]:
    if sys.platform != "linux":
        raise SandboxError("this system is not Linux")
    try:
        from judge.sandbox.linux.forkserver import ForkServer
    except ImportError as error:
        raise SandboxError(str(error)) from error
    return ForkServer(_DRIVER, _modules(), private), platform.python_version()


def _portable(private: Sequence[Path]) -> tuple[Sandbox, str]:
    """It sees none of the host's folders, so none needs hiding."""
    if sys.version_info < _OLDEST_PORTABLE:
        raise SandboxError(
            f"it needs Python 3.12 or newer, and this is {platform.python_version()}"
        )
    try:
        folder = _runtime_folder()
        from judge.sandbox.wasm.pool import WasmPool
    except ImportError as error:
        raise SandboxError(f"the {error.name} package is missing") from error
    on_overflow = b"!%s\n" % json.dumps(_OVERFLOW).encode()
    return WasmPool(_DRIVER, _modules(), on_overflow, folder), "3.14"


def _runtime_folder() -> Path:
    return cache.cached("webassembly", [importlib.metadata.version("pyeryx").encode()])


def _modules() -> dict[str, Path]:
    spec = importlib.util.find_spec("sortedcontainers")
    if not spec or not spec.origin:
        raise SandboxError("the sortedcontainers package is missing")
    return {"sortedcontainers": Path(spec.origin)}


def _native_remedy() -> str:
    return (
        "For the native sandbox, use Linux 5.13 or newer with Landlock enabled (it must be listed "
        "in /sys/kernel/security/lsm) and libseccomp installed (libseccomp2 on Debian and Ubuntu)."
    )


def _portable_remedy() -> str:
    if sys.version_info < _OLDEST_PORTABLE:
        return (
            "For the portable sandbox, install Knight School with Python 3.12 or newer, which "
            "brings pyeryx and psutil. In a checkout, delete .venv and start again with PYTHON "
            "naming it."
        )
    if not all(map(importlib.util.find_spec, ("eryx", "psutil"))):
        return (
            "The portable sandbox needs pyeryx and psutil, which come with Knight School on x86-64 "
            "and ARM64 (Windows: x86-64). On such a machine, install Knight School again. In a "
            "checkout, delete .venv and start again."
        )
    return (
        "The portable sandbox is installed, but WebAssembly did not start. Delete its unpacked "
        f"runtime, {_runtime_folder()}, and start again. If it still fails, check that the disk "
        "has room and that no memory limit (ulimit -v) or security software stops it."
    )


KINDS = (
    SandboxKind("native", _native, _native_remedy),
    SandboxKind("portable", _portable, _portable_remedy),
)
