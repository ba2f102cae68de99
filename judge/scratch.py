"""Temporary folders, and clearing away those that a killed process left.

A process holds a lock on each of its folders, which the system lifts however the process ends.
"""

import os
import shutil
import stat
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

PREFIX = "knightschool-scratch-"
# A folder is made a moment before it is locked.
_YOUNG_SECONDS = 60


@contextmanager
def temporary_folder(parent: Path | None = None, prefix: str = PREFIX) -> Iterator[Path]:
    """Private, and removed after the block unless it has been renamed."""
    with ExitStack() as stack:
        made = tempfile.TemporaryDirectory(prefix=prefix, dir=parent, ignore_cleanup_errors=True)
        folder = Path(stack.enter_context(made))
        # Where it cannot be locked, `sweep` cannot lock it either, and leaves it.
        with suppress(OSError):
            stack.enter_context(_locked(folder))
        yield folder


def sweep(parent: Path | None = None, prefix: str = PREFIX) -> None:
    """Removes this user's folders and files with this prefix that no process holds."""
    with suppress(OSError):
        for path in (parent or Path(tempfile.gettempdir())).glob(f"{prefix}*"):
            with suppress(OSError):
                _remove_if_left(path)


def _remove_if_left(path: Path) -> None:
    found = path.lstat()
    if time.time() - found.st_mtime > _YOUNG_SECONDS:
        with _locked(path):
            if stat.S_ISDIR(found.st_mode):
                shutil.rmtree(path)
            else:
                path.unlink()


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    try:
        import fcntl
    except ImportError:
        raise OSError("this system cannot lock a folder") from None

    handle = os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)
    try:
        if os.fstat(handle).st_uid != os.geteuid():
            raise PermissionError(f"{path} is another user's")
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(handle)
