"""Answers a long job: as one JSON object, or as lines of progress and then the answer."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, Generic, TypeVar

from flask import Response, current_app, jsonify, request

from judge.practice.judging.long_jobs import JobProgress, LongJob
from judge.refusals import QueueFull, Unavailable
from judge.web.api.waiting import permission_to_wait
from judge.web.errors import Error

NDJSON = "application/x-ndjson"
# A line goes out even if nothing has changed: it is writing that reveals a dropped connection.
_LINE_SECONDS = 0.1

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Line(Generic[Answer]):
    """One field is set. The last line has `answer` or `error`, and the others `progress`."""

    progress: JobProgress | None = None
    answer: Answer | None = None
    error: Error | None = None


def follow(start: Callable[[], LongJob[Any]]) -> Response:
    """The job lasts no longer than its response."""
    with ExitStack() as held:
        if not held.enter_context(permission_to_wait()):
            raise QueueFull(retry_after=1)
        job = start()
        held.callback(job.cancel)
        if request.accept_mimetypes.best_match(["application/json", NDJSON]) != NDJSON:
            return jsonify(job.wait())
        dumps = current_app.json.dumps
        response = Response((f"{dumps(line)}\n" for line in _lines(job)), mimetype=NDJSON)
        # Otherwise nginx holds the lines back until the last.
        response.headers["X-Accel-Buffering"] = "no"
        response.call_on_close(held.pop_all().close)
        return response


def _lines(job: LongJob[Answer]) -> Iterator[Line[Answer]]:
    try:
        yield Line(progress=job.progress())
        while (answer := job.wait(_LINE_SECONDS)) is None:
            yield Line(progress=job.progress())
        yield Line(answer=answer)
    except Unavailable as error:
        status = HTTPStatus.SERVICE_UNAVAILABLE
        yield Line(error=Error(status.value, status.phrase, str(error)))
