"""Failures of the disk or the database, in words that say what to do."""

import errno
from pathlib import Path


class StoreError(Exception):
    pass


def explain(error: BaseException, folder: Path) -> StoreError:
    code = getattr(error, "sqlite_errorname", "")
    if code == "SQLITE_FULL" or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
        return StoreError(f"The disk that holds {folder} is full. Free some space and try again.")
    if code.startswith("SQLITE_IOERR"):
        return StoreError(
            f"Cannot use the database in {folder}: the disk is full or failing. "
            "Free some space and try again."
        )
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return StoreError(
            f"The database in {folder} is damaged ({error}). "
            "Restore it from a backup, or choose another folder with --data."
        )
    if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return StoreError(f"Another program has locked the database in {folder}. Try again.")
    if isinstance(error, OSError) or code.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
        cause = getattr(error, "strerror", None) or error
        return StoreError(
            f"Cannot write to the data folder {folder} ({cause}). "
            "Make it writable, or choose another with --data."
        )
    return StoreError(f"The database in {folder} failed: {error}")
