"""What is in a problem's folder, for telling one version of it from another. Raises OSError."""

import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from judge.catalog import cache

_LITTER = frozenset({"__pycache__", "Thumbs.db", "desktop.ini"})


def files(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content, in the same order on any system."""
    for name, entry in _entries(folder):
        yield name, Path(entry).read_bytes()


def fingerprint(folder: Path) -> str:
    """The same for two copies that judge alike: prose and line endings do not count."""
    return _fingerprint(folder, stamps(folder))


def stamps(folder: Path) -> object:
    """They differ once a file has been saved, added or removed."""
    found = ((name, entry.stat()) for name, entry in _entries(folder))
    return tuple((n, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for n, s in found)


@lru_cache(maxsize=256)
def _fingerprint(folder: Path, stamps: object) -> str:
    """The files are read again only when their stamps have changed."""
    return cache.digest(
        part
        for name, content in files(folder)
        if not name.endswith(".md")
        for part in (os.fsencode(name), content.replace(b"\r\n", b"\n"))
    )


def _entries(folder: Path | str, prefix: str = "") -> Iterator[tuple[str, os.DirEntry[str]]]:
    with os.scandir(folder) as listed:
        entries = {entry.name: entry for entry in listed}
    for name in sorted(entries):
        if name in _LITTER or name.startswith(".") or name.endswith("~"):
            continue
        if entries[name].is_dir(follow_symlinks=False):
            yield from _entries(entries[name].path, f"{prefix}{name}/")
        elif entries[name].is_file():
            yield prefix + name, entries[name]
