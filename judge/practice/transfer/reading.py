"""Reads a record file, and says exactly what is wrong with one."""

import json
from collections.abc import Hashable, Iterable
from typing import Any

from pydantic import ValidationError

from judge.grading.results import Verdict
from judge.practice.errors import InvalidInput, TooLarge
from judge.practice.transfer.document import (
    FORMAT,
    MAX_RECORD_BYTES,
    VERSION,
    KeptSubmission,
    RecordFile,
)
from judge.study import Kind
from judge.text import decode_text

TOO_LARGE = f"The file is over the limit of {MAX_RECORD_BYTES // 2**20} MiB. Nothing was imported."


def read_record(data: bytes) -> RecordFile:
    if len(data) > MAX_RECORD_BYTES:
        raise TooLarge(TOO_LARGE)
    value = _parse(data)
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise _foreign(f'it does not say "format": "{FORMAT}"')
    version = value.get("version")
    if type(version) is not int:
        raise _damaged('"version" must be a whole number')
    if version > VERSION:
        raise InvalidInput(
            "The file is from a newer release of Knight School. Upgrade, then import it again. "
            "Nothing was imported."
        )
    try:
        record = RecordFile.model_validate(value)
    except ValidationError as error:
        raise _damaged(_explain(error)) from None
    _check_unique("submissions", (each.id for each in record.submissions))
    _check_unique("events", (each.id for each in record.events))
    _check_unique("notes", (each.problem for each in record.notes))
    _check_unique("drafts", ((each.problem, each.language, each.recall) for each in record.drafts))
    _check_unique("cases", (each.problem for each in record.cases))
    _check_attempts(record)
    return record


def attempt_kind(submission: KeptSubmission) -> Kind | None:
    """The event that a submission makes, if it counts as an attempt."""
    if submission.result is None or submission.result.verdict is Verdict.JUDGE_ERROR:
        return None
    return Kind.ACCEPTED if submission.result.verdict is Verdict.ACCEPTED else Kind.FAILED


def _parse(data: bytes) -> Any:
    try:
        text = decode_text(data)
    except ValueError as error:
        raise _foreign(str(error)) from None
    # Old DOS tools end a text file with Ctrl-Z.
    text = text.rstrip("\x1a")
    if not text or text.isspace():
        raise _foreign("it is empty")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise _foreign(f"it starts with {text.lstrip()[:12]!r}, not with {{") from None
        where = f"line {error.lineno}, column {error.colno}"
        raise _damaged(f"{error.msg.removesuffix(' at')} at {where}") from None
    except RecursionError:
        raise _damaged("it is nested too deeply") from None
    except ValueError:
        raise _damaged("it holds a number with too many digits") from None


def _check_unique(part: str, keys: Iterable[Hashable]) -> None:
    seen: dict[Hashable, int] = {}
    for index, key in enumerate(keys):
        if (first := seen.setdefault(key, index)) != index:
            raise _damaged(f"{part}[{index}] repeats {part}[{first}]")


def _check_attempts(record: RecordFile) -> None:
    events = {event.id: event for event in record.events}
    for index, submission in enumerate(record.submissions):
        kind, event = attempt_kind(submission), events.pop(submission.id, None)
        wanted = kind and (kind, submission.problem, submission.created)
        if wanted != (event and (event.kind, event.problem, event.at)):
            raise _damaged(f"submissions[{index}] and the event with its id do not agree")
        if kind and submission.cancelled:
            raise _damaged(f"submissions[{index}] is cancelled, yet has a verdict")
    for event in events.values():
        if event.kind in (Kind.ACCEPTED, Kind.FAILED):
            raise _damaged(f"the attempt {event.id} has no submission")
        if event.kind is Kind.HINT and not event.hint:
            raise _damaged(f"the event {event.id} does not say which hint was opened")


def _explain(error: ValidationError) -> str:
    fault = error.errors(include_input=False)[0]
    steps = (f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in fault["loc"])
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
        "made; the CSV table cannot be imported."
    )


def _damaged(cause: str) -> InvalidInput:
    return InvalidInput(f"The file is damaged: {cause}. Nothing was imported. Export it again.")
