"""Prints how well the Python that runs it suits Knight School. Higher is better.

Any Python on the machine may be asked, and one too old to run this prints nothing.
"""

import importlib.util
import shutil
import sys
import sysconfig

UNUSABLE, LAST_RESORT, UNTRIED = 0, 1, 2
# 3.12 and 3.13 stop recursion through a built-in after a few thousand calls, or fewer.
WORST_FIRST = [(3, 12), (3, 13), (3, 11), (3, 15), (3, 14)]
_LANDLOCK_CREATE_RULESET = 444


def rank() -> int:
    version = sys.version_info[:2]
    if version < (3, 11) or sys.implementation.name != "cpython":
        return UNUSABLE
    if not (can_judge() and can_install()):
        return LAST_RESORT
    # The pinned packages may have no wheels for these.
    if version not in WORST_FIRST or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return UNTRIED
    return UNTRIED + 1 + WORST_FIRST.index(version)


def can_judge() -> bool:
    """The portable sandbox needs 3.12, so 3.11 needs what the native one does."""
    return sys.version_info[:2] >= (3, 12) or (sys.platform == "linux" and _can_confine())


def can_install() -> bool:
    """Debian and Ubuntu leave pip out. A virtual environment has had its packages put in."""
    if sys.prefix != sys.base_prefix or shutil.which("uv"):
        return True
    return any(map(importlib.util.find_spec, ("ensurepip", "pip")))


def _can_confine() -> bool:
    try:
        import ctypes

        ctypes.CDLL("libseccomp.so.2")
    except (ImportError, OSError):
        return False
    ask_for_version = map(ctypes.c_long, (_LANDLOCK_CREATE_RULESET, 0, 0, 1))
    return bool(ctypes.CDLL(None).syscall(*ask_for_version) > 0)


if __name__ == "__main__":
    print(rank())
