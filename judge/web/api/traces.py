"""Recording a run for a replay, and drawing its moments."""

from pydantic import Field

from judge.catalog.pictures.running import Moment, MomentView
from judge.grading.tracing import Trace
from judge.languages.snapshots import Count, Snapshot
from judge.practice.judging import replays
from judge.practice.judging.long_jobs import LongJob
from judge.web.api.bodies import Body, Case
from judge.web.api.routing import Area
from judge.web.api.submissions import JUDGE_REFUSALS
from judge.web.context import learner, school

area = Area("traces")


class TraceRequest(Body):
    """`case` is an array of arguments, or text as typed. Send `source`, or an `approach`'s name."""

    language: str
    source: str | None = None
    approach: str | None = None
    case: Case


class MomentRequest(Body):
    """One call's variables `now`, and those of them that differed a moment `before`.

    `line` is about to run, or is 0. `callers` are the objects that the calls around it hold.
    """

    source: str
    line: Count
    now: Snapshot
    before: Snapshot | None = None
    callers: list[Count] = Field(default_factory=list, max_length=1000)


@area.call(
    "POST",
    "/problems/<slug>/traces",
    refusals={403: "Replay, or the approach's editorial, is locked.", **JUDGE_REFUSALS},
)
def record_trace(slug: str, body: TraceRequest) -> LongJob[Trace]:
    """Record a Python run on one case, line by line. This is not an attempt."""
    code = body.language, body.source, body.approach
    return replays.record(school(), learner(), slug, *code, body.case)


@area.call("POST", "/problems/<slug>/traces/picture", refusals={403: "Replay is locked."})
def draw_moment(slug: str, body: MomentRequest) -> MomentView:
    """Get the variables at one moment of a trace, as text and figures. Nothing is recorded."""
    moment = Moment(body.source, body.line, body.now, body.before, body.callers)
    return replays.draw(school(), learner(), slug, moment)
