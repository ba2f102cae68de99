"""The record file: what it holds, and the values that the pages can rely on."""

import math
from collections.abc import Callable
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from judge.catalog.loading import SLUG
from judge.grading.results import Verdict
from judge.languages import LANGUAGES, MAX_SOURCE_BYTES
from judge.practice.inputs import MAX_CASES
from judge.practice.interview_log.stored import StoredInterview
from judge.practice.preferences import StoredPreferences
from judge.practice.tracking.names import web_link
from judge.practice.tracking.tracked import MAX_TRACKED
from judge.practice.workspace.drafts import MAX_CASES_BYTES, MAX_DRAFT_BYTES
from judge.practice.workspace.notes import MAX_NOTE_BYTES
from judge.study import EventKind

FORMAT = "knightschool-record"
VERSION = 2
MAX_RECORD_BYTES = 512 * 1024 * 1024
_MAX_DEPTH = 24
# Wide enough for any clock, and far enough from the calendar's ends to add an interval to.
_YEARS = range(1970, 2200)


def _moment(value: object) -> datetime:
    try:
        moment = datetime.fromisoformat(value if isinstance(value, str) else "")
    except ValueError:
        raise ValueError("it must be a time such as 2026-03-02T21:00:00+09:00") from None
    offset = moment.utcoffset()
    if offset is None or offset.microseconds:
        raise ValueError("the time needs a UTC offset, such as +09:00 or Z")
    if moment.year not in _YEARS:
        raise ValueError(f"the year must be from {_YEARS[0]} to {_YEARS[-1]}")
    return moment


def _text(limit: int) -> Callable[[str], str]:
    def check(text: str) -> str:
        try:
            size = len(text.encode())
        except UnicodeEncodeError:
            raise ValueError("it holds a lone surrogate, which is half of a character") from None
        if size > limit:
            raise ValueError(f"it is over the limit of {limit // 1024} KiB")
        return text

    return check


def _cases(cases: list[str]) -> list[str]:
    _text(MAX_CASES_BYTES)("".join(cases))
    return cases


def _one_line(text: str) -> str:
    if not text.isprintable():
        raise ValueError("it must be one line of text")
    return text


def _language(name: str) -> str:
    if name not in LANGUAGES:
        raise ValueError(f"this release has no language {name[:40]!r}")
    return name


def _plain(value: Any, depth: int = 0) -> Any:
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError("it holds a number that is not finite")
    if isinstance(value, list | dict):
        if depth >= _MAX_DEPTH:
            raise ValueError(f"it is nested more than {_MAX_DEPTH} levels deep")
        for item in value.values() if isinstance(value, dict) else value:
            if type(item) is not int:
                _plain(item, depth + 1)
    return value


Id = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
Recall = Annotated[str, Field(pattern="^([0-9a-f]{32})?$")]
Slug = Annotated[str, Field(pattern=f"^{SLUG.pattern}$", max_length=255)]
Language = Annotated[str, AfterValidator(_language)]
Moment = Annotated[datetime, BeforeValidator(_moment)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Value = Annotated[Any, AfterValidator(_plain)]
Args = Annotated[list[Any], AfterValidator(_plain)]


class _Part(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)


class KeptFailure(_Part):
    message: str
    args: Args | None = None
    expected: Value = None
    got: Value = None
    stdout: str = ""
    line: Count | None = None
    diagnosis: Annotated[str, AfterValidator(_text(MAX_SOURCE_BYTES))] | None = None
    shrunk_from: Args | None = None
    variables: dict[str, str] | None = None


class KeptResult(_Part):
    verdict: Annotated[Verdict, Field(strict=False)]
    passed: Count
    total: Count
    cpu_ms: Annotated[float, Field(ge=0, lt=2**31)] = 0
    peak_kb: Count = 0
    notes: Annotated[list[str], Field(fail_fast=True)] = []
    failure: KeptFailure | None = None


class KeptSubmission(_Part):
    """`result` is null for a submission that was still being judged."""

    id: Id
    problem: Slug
    language: Language
    created: Moment
    source: Annotated[str, AfterValidator(_text(MAX_SOURCE_BYTES))]
    cancelled: bool
    result: KeptResult | None


class KeptEvent(_Part):
    """`at` has the learner's UTC offset then. An attempt has the id of its submission."""

    id: Id
    problem: Slug
    at: Moment
    kind: Annotated[EventKind, Field(strict=False)]
    hint: Annotated[int, Field(ge=0, le=1000)] = 0
    last_hint: bool = False
    target_minutes: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    interview: Recall = ""
    reached: bool = False
    imported: bool = False
    attempts: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    attempted: Annotated[str, AfterValidator(lambda text: _moment(text).isoformat())] | None = None
    rating: Literal["again", "hard", "good", "easy"] | None = None


class KeptNote(_Part):
    problem: Slug
    text: Annotated[str, AfterValidator(_text(MAX_NOTE_BYTES))]


class KeptDraft(_Part):
    """`recall` is the id of the recall check that it was typed in, or empty."""

    problem: Slug
    language: Language
    recall: Recall
    source: Annotated[str, AfterValidator(_text(MAX_DRAFT_BYTES))]
    saved: Moment | None = None


class KeptSnapshot(_Part):
    """Code that left the editor unsubmitted. `recall` is as in a draft."""

    id: Id
    problem: Slug
    language: Language
    recall: Recall
    at: Moment
    source: Annotated[str, AfterValidator(_text(MAX_DRAFT_BYTES))]


class KeptCases(_Part):
    problem: Slug
    cases: Annotated[list[str], Field(max_length=MAX_CASES), AfterValidator(_cases)]


class KeptInterview(StoredInterview):
    started: Moment
    ends: Moment
    ended: Moment | None


class KeptTracked(_Part):
    """A problem that was not installed. Its note and events are under `problem`."""

    problem: Slug
    title: Annotated[str, Field(min_length=1, max_length=255), AfterValidator(_one_line)]
    link: Annotated[str, AfterValidator(web_link)] | None = None
    number: Count | None = None


class RecordFile(_Part):
    """Everything of one learner's. Mastery and due dates are absent: they follow from `events`."""

    format: Literal["knightschool-record"]
    version: Literal[1, 2]
    exported: Moment
    submissions: Annotated[list[KeptSubmission], Field(fail_fast=True)]
    events: Annotated[list[KeptEvent], Field(fail_fast=True)]
    notes: Annotated[list[KeptNote], Field(fail_fast=True)]
    drafts: Annotated[list[KeptDraft], Field(fail_fast=True)]
    cases: Annotated[list[KeptCases], Field(fail_fast=True)]
    snapshots: Annotated[list[KeptSnapshot], Field(fail_fast=True)] = []
    interviews: Annotated[list[KeptInterview], Field(fail_fast=True)] = []
    tracked: Annotated[list[KeptTracked], Field(fail_fast=True, max_length=MAX_TRACKED)] = []
    preferences: StoredPreferences | None = None
