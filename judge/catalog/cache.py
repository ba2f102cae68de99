"""Keeps on disk what is slow to work out from problem folders. Losing any of it only costs time."""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from judge import scratch
from judge.languages.cache import cached

_SAVING = ".saving-"


def folder() -> Path:
    """It holds expected answers, so submitted code must not read it."""
    return cached("catalog", [])


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def load(name: str, key: str) -> Any:
    """What was saved under this name and key, or None if it is absent, outdated or damaged."""
    try:
        seal, _, content = (folder() / name).read_bytes().partition(b"\n")
    except OSError:
        return None
    return json.loads(content) if seal == _seal(key, content) else None


def save(name: str, key: str, value: object) -> None:
    """Replaces whatever had this name, so that editing a problem does not grow the cache."""
    content, home = json.dumps(value, separators=(",", ":")).encode(), folder()
    with suppress(OSError):
        home.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        home.mkdir(mode=0o700, exist_ok=True)
        handle, draft = tempfile.mkstemp(prefix=_SAVING, dir=home)
        try:
            with open(handle, "wb") as out:
                out.write(_seal(key, content) + b"\n" + content)
            os.replace(draft, home / name)
        finally:
            Path(draft).unlink(missing_ok=True)


def sweep() -> None:
    """Removes the half-written files of processes that were killed."""
    scratch.sweep(folder(), _SAVING)


def _seal(key: str, content: bytes) -> bytes:
    return digest([key.encode(), content]).encode()
