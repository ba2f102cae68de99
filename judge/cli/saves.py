"""Hearing that a file has been saved."""

import os
from collections.abc import Iterator
from pathlib import Path

from judge.cli.terminal import Refusal

_QUIET_MS = 100
_LOOK_AGAIN_MS = 1000


def saves(file: Path) -> Iterator[None]:
    """Yields at once, and then whenever the file has been saved since the last time."""
    from watchfiles import watch

    seen = _stamp(file)
    yield
    # The folder is watched, since many editors save by renaming a new file over the old one.
    # Looking again after a while finds a save that came before the watch began, or on a disk
    # that reports none.
    target = Path(os.path.realpath(file))
    try:
        for _ in watch(
            target.parent,
            watch_filter=lambda _, path: Path(path).name == target.name,
            recursive=False,
            step=_QUIET_MS,
            rust_timeout=_LOOK_AGAIN_MS,
            yield_on_timeout=True,
        ):
            if (stamp := _stamp(file)) not in (None, seen):
                seen = stamp
                yield
    except (OSError, RuntimeError) as error:
        raise Refusal(f"Cannot watch {file}: {error}") from None


def _stamp(file: Path) -> tuple[int, int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
