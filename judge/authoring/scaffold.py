"""Writes a small working problem for an author to change."""

import shutil
from pathlib import Path

from judge import paths
from judge.catalog.errors import ProblemError
from judge.catalog.loading import METADATA, require_slug

_TEMPLATE = paths.SHIPPED_PROBLEMS / "_template"
_TITLE = b"New Problem"


def new_problem(root: Path, slug: str) -> Path:
    """Make root/slug, whole or not at all. Raises ProblemError, and never overwrites."""
    require_slug(slug, Path(slug))
    folder = root / slug
    try:
        root.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise ProblemError(root, None, f"cannot hold problems: {reason}") from None
    try:
        folder.mkdir()
    except FileExistsError:
        raise ProblemError(folder, None, "already exists; choose another slug") from None
    except OSError as error:
        raise ProblemError(folder, None, f"cannot be made: {error.strerror}") from None
    try:
        _fill(folder)
    except OSError as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise ProblemError(folder, None, f"cannot be written: {error.strerror}") from None
    return folder


def _fill(folder: Path) -> None:
    # Not copytree: an installed template may be read-only, and its copy must not be.
    for file in _TEMPLATE.rglob("*"):
        if file.is_file() and "__pycache__" not in file.parts:
            content = file.read_bytes()
            if file.name == METADATA:
                content = content.replace(_TITLE, folder.name.replace("-", " ").title().encode())
            copy = folder / file.relative_to(_TEMPLATE)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
