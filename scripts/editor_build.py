"""Bundles scripts/editor into static/vendor. It uses only the standard library."""

import hashlib
import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "scripts" / "editor"
BUNDLE = ROOT / "static" / "vendor" / "editor.js"
# The editor loads these when its help is first used.
LOADED_LATER = ("editor-help.js", "ruff-worker.js", "ruff.wasm.gz")
OLDEST_NODE = 18

# Each holds the digest of what its folder was made from, and is written last.
_BUNDLE_STAMP = BUNDLE.with_name(".built-from")
_PACKAGES_STAMP = SOURCE / "node_modules" / ".installed-from"


def digest(files: Iterable[Path]) -> str:
    """Of contents rather than times, which git and archives do not keep."""
    total = hashlib.sha256()
    for file in sorted(files):
        total.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()


def is_current() -> bool:
    built = all(BUNDLE.with_name(name).is_file() for name in (BUNDLE.name, *LOADED_LATER))
    return built and _holds(_BUNDLE_STAMP, _source_digest())


def has_node() -> bool:
    """Whether PATH has an npm, and a Node.js that is new enough."""
    if not (shutil.which("npm") and (node := shutil.which("node"))):
        return False
    answer = subprocess.run([node, "--version"], capture_output=True, text=True, check=False)
    version = re.match(r"v(\d+)", answer.stdout)
    return version is not None and int(version[1]) >= OLDEST_NODE


def build() -> None:
    source = _source_digest()
    packages = digest([SOURCE / "package.json", SOURCE / "package-lock.json"])
    _BUNDLE_STAMP.unlink(missing_ok=True)
    if not _holds(_PACKAGES_STAMP, packages):
        _PACKAGES_STAMP.unlink(missing_ok=True)
        _npm("ci", "--include=dev", "--ignore-scripts", "--prefer-offline")
        _PACKAGES_STAMP.write_text(packages)
    _npm("run", "build")
    _BUNDLE_STAMP.write_text(source)


def _npm(*arguments: str) -> None:
    if not (npm := shutil.which("npm")):
        raise RuntimeError(f"Building the editor needs npm and Node.js {OLDEST_NODE} or newer.")
    subprocess.run([npm, "--no-update-notifier", *arguments], cwd=SOURCE, check=True)


def _source_digest() -> str:
    files: list[Path] = []
    for folder, folders, names in os.walk(SOURCE):
        folders[:] = [name for name in folders if name != "node_modules"]
        files += (Path(folder, name) for name in names if not name.startswith("."))
    return digest(files)


def _holds(stamp: Path, text: str) -> bool:
    return stamp.is_file() and stamp.read_text() == text
