"""An interview as it is kept, in the database and in the record file."""

from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from judge.catalog.loading import SLUG
from judge.refusals import NotFound
from judge.store import Connection, interviews, is_id
from judge.store.interviews import InterviewRow

MAX_PROBLEMS = 6
MAX_MINUTES = 240
MAX_VISITS = 500
MAX_COST_LENGTH = 80

Cost = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_COST_LENGTH)
]
_Id = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
_Text = Annotated[str, Field(max_length=4000)]


class _Part(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)


class Stated(_Part):
    """What the learner said that an accepted submission costs."""

    submission: _Id
    time: Cost
    space: Cost


class Measured(_Part):
    """`times` are the costs of the approaches that the submission's time grows like."""

    submission: _Id
    summary: _Text
    times: Annotated[list[_Text], Field(max_length=50)]


class Question(_Part):
    """One problem. `visits` are when the learner turned to it, in seconds from the start."""

    problem: Annotated[str, Field(pattern=f"^{SLUG.pattern}$", max_length=255)]
    visits: Annotated[
        list[Annotated[float, Field(ge=0, le=60 * MAX_MINUTES)]], Field(max_length=MAX_VISITS)
    ] = []
    stated: Stated | None = None
    measured: Measured | None = None


class StoredInterview(_Part):
    """`ended` is None while it is open."""

    id: _Id
    started: datetime
    ends: datetime
    ended: datetime | None
    questions: Annotated[list[Question], Field(min_length=1, max_length=MAX_PROBLEMS)]

    @property
    def slugs(self) -> tuple[str, ...]:
        return tuple(question.problem for question in self.questions)

    def question(self, slug: str) -> Question:
        if slug not in self.slugs:
            raise NotFound(f"This interview has no problem called {slug[:80]!r}.")
        return self.questions[self.slugs.index(slug)]

    def changing(self, slug: str, **changes: Any) -> Self:
        changed = self.question(slug).model_copy(update=changes)
        questions = [changed if each.problem == slug else each for each in self.questions]
        return self.model_copy(update={"questions": questions})


def load(db: Connection, learner: str, interview_id: str) -> StoredInterview:
    row = interviews.get(db, learner, interview_id) if is_id(interview_id) else None
    if row is None:
        raise NotFound(f"There is no interview {interview_id[:40]!r}.")
    return _decode(row)


def load_all(db: Connection, learner: str) -> list[StoredInterview]:
    """Newest first."""
    return [_decode(row) for row in interviews.newest(db, learner)]


def load_open(db: Connection, learner: str) -> StoredInterview | None:
    return next(map(_decode, interviews.newest(db, learner, only_open=True)), None)


def save(db: Connection, learner: str, interview: StoredInterview) -> None:
    detail = interview.model_dump(include={"questions"})
    times = interview.started, interview.ends, interview.ended
    interviews.save(db, learner, InterviewRow(interview.id, *times, detail))


def _decode(row: InterviewRow) -> StoredInterview:
    return StoredInterview(
        id=row.id, started=row.started, ends=row.ends, ended=row.ended, **row.detail
    )
