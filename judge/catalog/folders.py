"""Finds the problem folders under some roots, and notices when they change."""

import logging
import os
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from judge.catalog import contents
from judge.catalog.errors import ProblemError
from judge.catalog.loading import MEASURED_LIMITS, METADATA, load_problem
from judge.catalog.parsed import Parse, remembering_parser
from judge.catalog.problem import Problem

log = logging.getLogger(__name__)


@dataclass
class _Loaded:
    """Its problem.toml is watched from the start, and its other files once it has been used."""

    found: Problem | ProblemError
    metadata_stamp: object
    file_stamps: object = None
    looked_at: float = float("-inf")


class Catalog:
    """The problems under some roots. A root may also be one problem's own folder.

    `roots` are those that hold problems, and so may hold plans: each once, in the order given.
    The disk is looked at again when it is asked for something, at most once in `fresh_seconds`.
    An edited folder gives a new Problem, so that nothing kept for the old one is used again.
    """

    def __init__(self, roots: Iterable[Path], fresh_seconds: float = 0.5) -> None:
        self._given = tuple(dict.fromkeys(Path(os.path.realpath(root)) for root in roots))
        self.roots = tuple(root for root in self._given if not os.path.exists(root / METADATA))
        self._fresh_seconds = fresh_seconds
        self._lock = threading.Lock()
        self._loaded: dict[Path, _Loaded] = {}
        self._listed: object = None
        self._version = 0
        self._scan()

    @property
    def version(self) -> int:
        """It changes whenever a problem or a plan does."""
        self._keep_fresh()
        return self._version

    @property
    def broken(self) -> list[ProblemError]:
        self._keep_fresh()
        return list(self._broken)

    def problems(self) -> list[Problem]:
        """Those with an `order` first, then the rest by title."""
        self._keep_fresh()
        return list(self._in_order)

    def get(self, slug: str, now: bool = False) -> Problem | None:
        """With `now`, its folder is looked at however lately that was done."""
        if slug not in self._by_slug:
            self._keep_fresh()
        problem = self._by_slug.get(slug)
        if problem and self._was_edited(problem.folder, now):
            with self._lock:
                self._scan(edited=problem.folder)
            self._was_edited(problem.folder)
        return self._by_slug.get(slug)

    def _keep_fresh(self) -> None:
        if time.monotonic() - self._scanned_at >= self._fresh_seconds:
            with self._lock:
                self._scan()

    def _was_edited(self, folder: Path, always: bool = False) -> bool:
        loaded, now = self._loaded.get(folder), time.monotonic()
        if loaded is None or (not always and now - loaded.looked_at < self._fresh_seconds):
            return False
        before, loaded.looked_at = loaded.file_stamps, now
        try:
            loaded.file_stamps = contents.stamps(folder)
        except OSError:
            loaded.file_stamps = ()
        if before is None:
            return loaded.metadata_stamp != _metadata_stamp(folder)
        return before != loaded.file_stamps

    def _scan(self, edited: Path | None = None) -> None:
        self._scanned_at = time.monotonic()
        faults: list[ProblemError] = []
        listed = {root: _listing(root, faults) for root in self._given}
        if listed == self._listed and not edited:
            return
        loaded: dict[Path, _Loaded] = {}
        for root, stamps in listed.items():
            folders = [Path(name) for name in stamps if not name.endswith(".toml")]
            with remembering_parser(root, 0 if self._version else len(folders)) as parse:
                for folder in folders:
                    known, stamp = self._loaded.get(folder), stamps[str(folder)]
                    if not known or folder == edited or known.metadata_stamp != stamp:
                        known = _Loaded(_load(folder, parse), stamp)
                    loaded.setdefault(folder, known)
        self._adopt(loaded, faults)
        self._listed = listed

    def _adopt(self, loaded: dict[Path, _Loaded], unlisted: list[ProblemError]) -> None:
        by_slug: dict[str, Problem] = {}
        faults = []
        for folder, each in loaded.items():
            if taken := by_slug.get(folder.name):
                faults.append(ProblemError(folder, None, f"this slug is taken by {taken.folder}"))
            elif isinstance(each.found, ProblemError):
                faults.append(each.found)
            else:
                by_slug[folder.name] = each.found
        faults += unlisted
        # Whoever opens the catalog reports the faults that it starts with.
        for fault in set(map(str, faults)) - set(map(str, self._broken)) if self._version else ():
            log.warning("Left out: %s", fault)
        self._loaded, self._by_slug = loaded, by_slug
        self._broken: list[ProblemError] = faults
        self._in_order = sorted(
            by_slug.values(), key=lambda p: (p.order is None, p.order, p.title.casefold())
        )
        self._version += 1


def private_folders(roots: Iterable[Path]) -> list[Path]:
    """What submitted code must not read: the roots, and the problems that are linked into them."""
    found = []
    for root in roots:
        found.append(root)
        with suppress(OSError), os.scandir(root) as entries:
            links = [Path(entry) for entry in entries if entry.is_symlink()]
            found += [link.resolve() for link in links if os.path.exists(link / METADATA)]
    return found


def _listing(root: Path, faults: list[ProblemError]) -> dict[str, object]:
    """The stamp of each plan, and of each folder's metadata, by path."""
    try:
        if (root / METADATA).exists():
            return {str(root): _metadata_stamp(root)}
        with os.scandir(root) as entries:
            paths = sorted(each.path for each in entries if not each.name.startswith((".", "_")))
    except OSError as error:
        faults.append(ProblemError(root, None, f"cannot be listed: {error.strerror}"))
        return {}
    return {
        path: _stamp(path) if path.endswith(".toml") else _metadata_stamp(path)
        for path in paths
        if path.endswith(".toml") or os.path.isdir(path)
    }


def _metadata_stamp(folder: Path | str) -> object:
    return [_stamp(os.path.join(folder, name)) for name in (METADATA, MEASURED_LIMITS)]


def _stamp(file: Path | str) -> object:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _load(folder: Path, parse: Parse) -> Problem | ProblemError:
    try:
        return load_problem(folder, parse)
    except ProblemError as error:
        return error
