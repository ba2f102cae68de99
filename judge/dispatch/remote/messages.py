"""What travels through the broker. All of it is JSON."""

from dataclasses import dataclass
from typing import Any, Literal

from judge.languages import Status

# Raise it when an order or an answer changes shape: a worker refuses any other. The fields
# `version` and `id`, and the shapes of a refusal and a member, have to stay.
VERSION = 4


@dataclass(frozen=True)
class Order:
    """`parameters`, like the answer, is as the adapter of the kind of job dumps it."""

    version: int
    id: str
    seat: str
    kind: str
    problem: str
    fingerprint: str
    language: str
    source: str
    parameters: Any


@dataclass(frozen=True)
class Report:
    """A worker's news of the job `id`. Each sending of a job is a Celery `task` of its own.

    `progress` has [passed, total, slow], and `fault` and `refused` have a message. `answer` says
    that the task has a result. `left` is from a worker that stopped before the job was done.
    """

    id: str
    task: str
    worker: str
    event: Literal["progress", "answer", "fault", "refused", "left"]
    content: Any = None
    # How long the worker has had the job.
    seconds: float = 0


@dataclass(frozen=True)
class Member:
    """What a worker says of itself."""

    slots: int
    languages: dict[str, Status]
