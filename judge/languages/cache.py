"""Where toolchains keep what they build once, such as a precompiled header."""

import hashlib
import os
import shutil
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import platformdirs

from judge import scratch

_CHECKSUMS = "checksums"
_BUILDING = ".building-"
# Each file's name, inode, size and time of last change. It differs once any of them is touched.
Stamp = tuple[tuple[str, int, int, int], ...]


def cached(name: str, made_from: Iterable[bytes]) -> Path:
    """A folder's place in the cache, which may not exist yet."""
    digest = hashlib.sha256(b"\0".join(made_from)).hexdigest()[:16]
    return _root() / f"{name}-{digest}"


def sweep() -> None:
    """Removes the half-built folders of processes that were killed."""
    scratch.sweep(_root(), _BUILDING)


def _root() -> Path:
    root = os.environ.get("KNIGHTSCHOOL_CACHE") or platformdirs.user_cache_dir("knightschool")
    return Path(root).absolute()


@dataclass(frozen=True)
class BuiltFolder:
    """Files that `fill` makes once, and again if they are lost or damaged. None is submitted."""

    path: Path
    fill: Callable[[Path], None]

    def stamp(self) -> Stamp | None:
        """None unless every file is as it was built. Cheap enough to ask before each use."""
        try:
            stats = [(file.name, file.stat()) for file in _files(self.path)]
            stamp = tuple((name, s.st_ino, s.st_size, s.st_ctime_ns) for name, s in stats)
            whole = (self.path / _CHECKSUMS).read_bytes() == _known_checksums(self.path, stamp)
        except OSError:
            return None
        return stamp if whole else None

    def ensure(self) -> Path:
        """Builds it unless it is whole. Raises OSError if it cannot be written."""
        if not self.stamp():
            # Not at the top: Windows lacks it, and there only `cached` is used.
            import fcntl

            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Several servers and commands may share the cache. One of them builds.
            with open(f"{self.path}.lock", "wb") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                if not self.stamp():
                    self._build()
        return self.path

    def _build(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)
        # Built aside and renamed, so that another process sees all of it or none.
        with scratch.temporary_folder(self.path.parent, _BUILDING) as draft:
            self.fill(draft)
            (draft / _CHECKSUMS).write_bytes(_checksums(draft))
            draft.rename(self.path)


@lru_cache(maxsize=32)
def _known_checksums(folder: Path, stamp: Stamp) -> bytes:
    """Files are read again only when their stamp has changed."""
    return _checksums(folder)


def _checksums(folder: Path) -> bytes:
    lines = []
    for path in _files(folder):
        checksum = 0
        with path.open("rb") as file:
            while chunk := file.read(2**20):
                checksum = zlib.crc32(chunk, checksum)
        lines.append(b"%08x %s\n" % (checksum, os.fsencode(path.name)))
    return b"".join(lines)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.is_file() and path.name != _CHECKSUMS)
