"""What is in a problem's folder, for telling one version of it from another."""

import os
from collections.abc import Iterator
from pathlib import Path

from judge.catalog import cache

_LITTER = frozenset({"__pycache__", "Thumbs.db", "desktop.ini"})


def files(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content, in the same order on any system. Raises OSError."""
    for parent, folders, names in os.walk(folder):
        folders[:] = _wanted(folders)
        inside = Path(parent).relative_to(folder)
        for name in _wanted(names):
            file = Path(parent, name)
            if file.is_file():
                yield (inside / name).as_posix(), file.read_bytes()


def fingerprint(folder: Path) -> str:
    """The same for two copies that judge alike: prose and line endings do not count."""
    return cache.digest(
        part
        for name, content in files(folder)
        if not name.endswith(".md")
        for part in (os.fsencode(name), content.replace(b"\r\n", b"\n"))
    )


def _wanted(names: list[str]) -> list[str]:
    return sorted(n for n in names if n not in _LITTER and n[0] != "." and n[-1] != "~")
