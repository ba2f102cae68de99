"""Where toolchains keep what they build once, such as a precompiled header."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs


def built_once(name: str, made_from: Iterable[bytes], build: Callable[[Path], None]) -> Path:
    """A folder that `build` has filled, now or earlier. Nothing submitted may go into it."""
    folder = cached(name, made_from)
    if not folder.is_dir():
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Built aside and renamed, so that another process sees all of it or none.
        draft = Path(tempfile.mkdtemp(prefix=".building-", dir=folder.parent))
        try:
            build(draft)
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder


def cached(name: str, made_from: Iterable[bytes]) -> Path:
    """Where that folder is, or will be."""
    root = os.environ.get("KNIGHTSCHOOL_CACHE") or platformdirs.user_cache_dir("knightschool")
    digest = hashlib.sha256(b"\0".join(made_from)).hexdigest()[:16]
    return Path(root).absolute() / f"{name}-{digest}"
