"""What travels through the broker. All of it is JSON."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from judge.dispatch.kinds import Answer, Kind
from judge.grading.results import CaseResult, Failure, Result, RunResult, Verdict
from judge.languages.signature import Args

# Raise it when an order or an answer changes shape: a worker refuses any other. The fields
# `version`, `id` and `reply_to`, and a refusal's shape, have to stay.
VERSION = 1


@dataclass(frozen=True)
class Order:
    version: int
    id: str
    reply_to: str
    seat: str
    kind: str
    problem: str
    fingerprint: str
    language: str
    source: str
    cases: list[Args]


@dataclass(frozen=True)
class Reply:
    """`progress` has [passed, total], `answer` the answer, and `fault` and `refused` a message.

    `left` is from a worker that stopped before the job was done.
    """

    id: str
    worker: str
    event: Literal["progress", "answer", "fault", "refused", "left"]
    content: Any = None
    # How long the worker has had the job.
    seconds: float = 0


def plain(answer: Answer) -> dict[str, Any]:
    return answer if isinstance(answer, dict) else asdict(answer)


def revive(kind: Kind, fields: dict[str, Any]) -> Answer:
    if kind not in (Kind.SUBMIT, Kind.RUN):
        return fields
    typed: dict[str, Any] = fields | {
        "verdict": Verdict(fields["verdict"]),
        "failure": fields["failure"] and Failure(**fields["failure"]),
    }
    if kind is Kind.SUBMIT:
        typed["notes"] = tuple(fields["notes"])
        return Result(**typed)
    cases = (CaseResult(**case | {"verdict": Verdict(case["verdict"])}) for case in fields["cases"])
    typed["cases"] = tuple(cases)
    return RunResult(**typed)
