"""Whether the learner's progress can be saved where the settings say."""

import os
import tempfile
from pathlib import Path

from judge.cli.terminal import Refusal

REMEDY = "Choose another folder with --data DIR or KNIGHTSCHOOL_DATA."


def why_unusable(folder: Path) -> str | None:
    """Say why `folder` cannot be made or written to, without making it."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not os.path.isdir(nearest):
        return f"{nearest} is not a folder"
    try:
        # Permission bits say nothing of a read-only mount or a full disk.
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as probe:
            probe.write(b"\0")
        for path in folder.glob("*"):
            if path.is_file() and not os.access(path, os.R_OK | os.W_OK):
                return f"{path.name} is not writable"
    except OSError as error:
        return error.strerror or str(error)
    return None


def make(folder: Path) -> None:
    if reason := why_unusable(folder):
        raise Refusal(complaint(folder, reason))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(complaint(folder, error.strerror or str(error))) from None


def complaint(folder: Path, reason: str) -> str:
    return f"Cannot save to the data folder {folder}: {reason}.\n{REMEDY}"
