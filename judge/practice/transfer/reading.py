"""Reads a record file a row at a time, and stops at the first thing that is wrong with it."""

import io
from collections.abc import Callable, Hashable, Iterator
from operator import attrgetter
from typing import IO, Any, get_args

from pydantic import ValidationError

from judge.practice.tracking.tracked import MAX_TRACKED
from judge.practice.transfer.document import FORMAT, MAX_RECORD_BYTES, VERSION, RecordFile
from judge.practice.transfer.interviews import fault_in_interviews
from judge.practice.transfer.pacing import Pace
from judge.practice.transfer.rows import CheckedRecord, Rows, attempt_kind
from judge.practice.transfer.scanning import Malformed, Scanner, TooHeavy, text_of
from judge.refusals import InvalidInput, TooLarge
from judge.study import EventKind

TOO_LARGE = f"The file is over the limit of {MAX_RECORD_BYTES // 2**20} MiB. Nothing was imported."

_CHUNK_BYTES = 32 * 1024
# The heaviest that a row may be: see `Scanner.value`. A submission holds a failing case and the
# answer to it, and the longest answer that the judge takes in weighs under 3,000,000.
_ROW_WEIGHT, _SUBMISSION_WEIGHT, _SHARED_SUBMISSION_WEIGHT = 200_000, 10_000_000, 1_000_000
_ID, _PROBLEM = attrgetter("id"), attrgetter("problem")
# Each list of the file, and what no two of its rows may share.
_KEYS: dict[str, Callable[[Any], Hashable]] = {
    "submissions": _ID,
    "events": _ID,
    "notes": _PROBLEM,
    "drafts": lambda draft: f"{draft.problem} {draft.language} {draft.recall}",
    "cases": _PROBLEM,
    "snapshots": _ID,
    "interviews": _ID,
    "tracked": _PROBLEM,
}
_UNNAMED = f'it does not say "format": "{FORMAT}"'


def read_record(file: bytes | IO[bytes], shared: bool = False) -> CheckedRecord:
    """`shared` says that this process serves others, who must not be held up by the import."""
    pace = Pace(shared)
    source = io.BytesIO(file) if isinstance(file, bytes) else file
    try:
        record = _Reader(Scanner(text_of(_chunks(source, pace))), pace).read()
    except Malformed as error:
        raise _damaged(str(error)) from None
    _check_attempts(record)
    if fault := fault_in_interviews(record):
        raise _damaged(fault)
    return record


def _chunks(source: IO[bytes], pace: Pace) -> Iterator[bytes]:
    size = 0
    while chunk := source.read(_CHUNK_BYTES):
        size += len(chunk)
        if size > MAX_RECORD_BYTES:
            raise TooLarge(TOO_LARGE)
        pace.breathe()
        yield chunk


class _Reader:
    def __init__(self, scanner: Scanner, pace: Pace) -> None:
        self._scanner, self._pace = scanner, pace
        # The file with its lists left empty.
        self._outline: dict[str, Any] = {}
        self._submitted: dict[Any, int] = {}
        self._lists: dict[str, Rows[Any]] = {
            name: Rows(get_args(RecordFile.model_fields[name].annotation)[0], pace)
            for name in _KEYS
        }

    def read(self) -> CheckedRecord:
        self._check_start()
        for _ in self._scanner.members("{", "}"):
            self._read_field()
        # Old DOS tools end a text file with Ctrl-Z.
        while self._scanner.take("\x1a"):
            self._pace.breathe()
        if self._scanner.peek():
            raise self._scanner.fault("Extra data")
        if "format" not in self._outline:
            raise _foreign(_UNNAMED)
        _check_version(self._outline.get("version"))
        try:
            outline = RecordFile.model_validate(self._outline)
        except ValidationError as error:
            raise _damaged(_explain(error)) from None
        return CheckedRecord(
            outline.exported,
            outline.preferences,
            submitted=self._submitted,
            pace=self._pace,
            **self._lists,
        )

    def _check_start(self) -> None:
        while self._scanner.take("\ufeff"):
            self._pace.breathe()
        start = self._scanner.peek(4096).rstrip("\x1a")
        if "\0" in start:
            raise _foreign("it is not a text file, or is damaged (it holds NUL bytes)")
        if not start:
            raise _foreign("it is empty")
        if not start.startswith("{"):
            raise _foreign(f"it starts with {start[:12]!r}, not with {{")

    def _read_field(self) -> None:
        if self._scanner.peek() != '"':
            raise self._scanner.fault("Expecting a name in double quotes")
        name, _ = self._value("a name")
        self._scanner.expect(":")
        if name not in RecordFile.model_fields:
            if "format" not in self._outline:
                raise _foreign(_UNNAMED)
            raise _damaged(f"{name[:60]} is not a field of a record")
        if name in self._outline:
            raise _damaged(f"{name} is there twice")
        if name in self._lists and self._scanner.peek() == "[":
            self._outline[name] = []
            self._read_rows(name)
        else:
            self._outline[name], _ = self._value(name)
        if name == "format" and self._outline[name] != FORMAT:
            raise _foreign(_UNNAMED)
        if name in ("format", "version") and {"format", "version"} <= self._outline.keys():
            _check_version(self._outline["version"])

    def _read_rows(self, name: str) -> None:
        rows, weight = self._lists[name], _ROW_WEIGHT
        seen: dict[Hashable, int] = {}
        if name == "submissions":
            seen = self._submitted
            weight = _SHARED_SUBMISSION_WEIGHT if self._pace.shared else _SUBMISSION_WEIGHT
        for index, _ in enumerate(self._scanner.members("[", "]")):
            value, text = self._value(f"{name}[{index}]", weight)
            try:
                row = rows.model.model_validate(value)
            except ValidationError as error:
                raise _damaged(_explain(error, name, index)) from None
            if (first := seen.setdefault(_KEYS[name](row), index)) != index:
                raise _damaged(f"{name}[{index}] repeats {name}[{first}]")
            if name == "tracked" and index >= MAX_TRACKED:
                raise _damaged(f"it tracks more than {MAX_TRACKED:,} problems")
            rows.add(text)
            self._pace.breathe()

    def _value(self, where: str, weight: int = _ROW_WEIGHT) -> tuple[Any, str]:
        try:
            return self._scanner.value(weight)
        except TooHeavy:
            if weight == _SHARED_SUBMISSION_WEIGHT:
                raise TooLarge(
                    f"In the file, {where} is too large for a running server to import. Nothing "
                    "was imported. Use `knightschool import` on the server's machine."
                ) from None
            raise _damaged(f"{where} is larger than anything that an export writes") from None


def _check_version(version: object) -> None:
    if type(version) is not int:
        raise _damaged('"version" must be a whole number')
    if version > VERSION:
        raise InvalidInput(
            "The file is from a newer release of Knight School. Upgrade, then import it again. "
            "Nothing was imported."
        )


def _check_attempts(record: CheckedRecord) -> None:
    happened = bytearray(len(record.submissions))
    for event in record.events:
        if (index := record.submitted.get(event.id)) is not None:
            submission, happened[index] = record.submissions[index], True
            wanted = attempt_kind(submission), submission.problem, submission.created
            if wanted != (event.kind, event.problem, event.at):
                raise _disagreement(index)
            if submission.cancelled:
                raise _damaged(f"submissions[{index}] is cancelled, yet has a verdict")
        elif event.kind in (EventKind.ACCEPTED, EventKind.FAILED):
            raise _damaged(f"the attempt {event.id} has no submission")
        elif event.kind is EventKind.HINT and not event.hint:
            raise _damaged(f"the event {event.id} does not say which hint was opened")
    for index, has_event in enumerate(happened):
        if not has_event and attempt_kind(record.submissions[index]):
            raise _disagreement(index)


def _disagreement(index: int) -> InvalidInput:
    return _damaged(f"submissions[{index}] and the event with its id do not agree")


def _explain(error: ValidationError, *within: str | int) -> str:
    fault = error.errors(include_input=False)[0]
    path = *within, *fault["loc"]
    steps = (f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in path)
    where = "".join(steps).removeprefix(".")
    if fault["type"] == "missing":
        return f"{where} is missing"
    if fault["type"] == "extra_forbidden":
        return f"{where} is not a field of a record"
    if fault["type"] == "model_type":
        return f"{where} must be an object"
    return f"at {where}, {fault['msg'].removeprefix('Value error, ')}"


def _foreign(cause: str) -> InvalidInput:
    return InvalidInput(
        f"The file is not a Knight School record: {cause}. Choose the .json file that an export "
        "made. A spreadsheet, a zip or a folder is imported as history instead."
    )


def _damaged(cause: str) -> InvalidInput:
    return InvalidInput(f"The file is damaged: {cause}. Nothing was imported. Export it again.")
