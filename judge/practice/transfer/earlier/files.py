"""The text files in a folder or a zip. Zips are read in memory, and never written anywhere."""

import io
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from judge.languages import LANGUAGES
from judge.practice.transfer.earlier import limits
from judge.practice.transfer.pacing import Pace
from judge.refusals import InvalidInput
from judge.text import decode_text

CODE = {
    extension: language.name
    for language in LANGUAGES.values()
    for extension in (language.extension, *language.other_extensions)
}
NOTES = (".md", ".markdown")
SHEETS = (".csv", ".tsv")
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
READ = (*CODE, *NOTES, *SHEETS, ".zip")
# Tools' folders, besides those whose names start with a dot.
PASSED_OVER = ("__MACOSX", "__pycache__", "node_modules", "venv", "site-packages")
_NOT_READ = "it is not Markdown, CSV, or code in a language that is judged here"
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


@dataclass(frozen=True)
class File:
    path: str
    data: bytes


@dataclass(frozen=True)
class LeftOut:
    """`where` is a file's path, with a line number if it is a spreadsheet."""

    where: str
    why: str


def suffix(path: str) -> str:
    return PurePosixPath(path).suffix.lower()


def from_disk(place: Path) -> list[File]:
    """A file that would not be read is listed with no data. Links in a folder are not followed."""
    place = Path(os.path.abspath(place))
    files, room = [], limits.MAX_BYTES
    for path in _walk(place) if place.is_dir() else [place]:
        data = b""
        if suffix(path.name) in READ:
            with path.open("rb") as source:
                data = source.read(1 + (room if _is_zip(path.name) else limits.MAX_FILE_BYTES))
        files.append(File(_printable(path.relative_to(place.parent).as_posix()), data))
        if (room := room - len(data)) < 0:
            raise limits.too_much(limits.TOO_MANY_BYTES)
        if len(files) > limits.MAX_FILES:
            raise limits.too_much(limits.TOO_MANY_FILES)
    return files


def _walk(folder: Path) -> Iterator[Path]:
    def fail(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not _is_passed_over(name)]
        paths = (Path(parent, name) for name in names if not _is_passed_over(name))
        yield from (path for path in paths if path.is_file() and not path.is_symlink())


def texts(files: Iterable[File], left_out: list[LeftOut], pace: Pace) -> list[tuple[str, str]]:
    """Each readable file's path and text, in order of path."""
    unpacker, files = _Unpacker(left_out, pace), list(files)
    if len(files) > limits.MAX_FILES:
        raise limits.too_much(limits.TOO_MANY_FILES)
    if sum(len(file.data) for file in files) > limits.MAX_BYTES:
        raise limits.too_much(limits.TOO_MANY_BYTES)
    for file in pace.through(files):
        if path := unpacker.wanted(file.path, len(file.data)):
            unpacker.take(path, file.data, 0)
    if len(files) == 1 and not unpacker.found and len(left_out) == 1:
        raise InvalidInput(f"Cannot import {left_out[0].where}: {left_out[0].why}.")
    return sorted(unpacker.found)


class _Unpacker:
    def __init__(self, left_out: list[LeftOut], pace: Pace) -> None:
        self.found: list[tuple[str, str]] = []
        self._left_out, self._pace = left_out, pace
        self._bytes_left, self._files_left = limits.MAX_BYTES, limits.MAX_FILES

    def wanted(self, name: str, size: int) -> str | None:
        """The path, tidied, if the file is one to read."""
        parts = [part for part in _printable(name).replace("\\", "/").split("/") if part != "."]
        path = "/".join(parts)
        if ".." in parts or "" in parts:
            why = "its path leads outside the folder"
        elif any(map(_is_passed_over, parts)):
            return None
        elif len(path) > limits.MAX_PATH:
            why = f"its path is over the limit of {limits.MAX_PATH:,} characters"
        elif suffix(path) in WORKBOOKS:
            why = "a spreadsheet must first be saved as CSV"
        elif suffix(path) not in READ:
            why = _NOT_READ
        elif size > limits.MAX_FILE_BYTES and not _is_zip(path):
            why = f"it is over the limit of {limits.MAX_FILE_BYTES // limits.MIB} MiB"
        else:
            return path
        self._left_out.append(LeftOut(path[: limits.MAX_PATH], why))
        return None

    def take(self, path: str, data: bytes, depth: int) -> None:
        if _is_zip(path):
            self._unzip(path, data, depth + 1)
            return
        try:
            text = decode_text(data).rstrip("\x1a")
        except ValueError as error:
            self._leave(path, str(error))
            return
        self.found.append((path, text.replace("\r\n", "\n").replace("\r", "\n")))

    def _unzip(self, path: str, data: bytes, depth: int) -> None:
        if depth > limits.MAX_ZIP_DEPTH:
            self._leave(path, f"zips may be nested only {limits.MAX_ZIP_DEPTH} deep")
            return
        # Counted by their signatures, since opening a zip builds an object for each entry.
        self._files_left -= data.count(b"PK\x01\x02")
        if self._files_left < 0:
            raise limits.too_much(limits.TOO_MANY_FILES)
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
        except _ZIP_FAULTS:
            self._leave(path, "it is damaged, or is not a zip")
            return
        for member in self._pace.through(archive.infolist()):
            if not member.filename.endswith("/") and (
                inner := self.wanted(f"{path}/{member.filename}", member.file_size)
            ):
                self._member(archive, member, inner, depth)

    def _member(
        self, zip_: zipfile.ZipFile, member: zipfile.ZipInfo, path: str, depth: int
    ) -> None:
        if member.flag_bits & 1:
            self._leave(path, "it is protected by a password")
            return
        # Python unpacks bzip2 and LZMA without regard to how much was asked for.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            self._leave(path, "it is compressed by a method other than Deflate")
            return
        self._bytes_left -= member.file_size
        if self._bytes_left < 0:
            raise limits.too_much(f"{limits.TOO_MANY_BYTES} when unpacked")
        try:
            with zip_.open(member) as source:
                data = source.read(member.file_size + 1)
        except _ZIP_FAULTS:
            self._leave(path, "it is damaged in the zip")
            return
        self.take(path, data, depth)

    def _leave(self, path: str, why: str) -> None:
        self._left_out.append(LeftOut(path, why))


def _is_zip(path: str) -> bool:
    return suffix(path) == ".zip"


def _is_passed_over(name: str) -> bool:
    return name.startswith(".") or name in PASSED_OVER


def _printable(name: str) -> str:
    return name.encode(errors="replace").decode()
