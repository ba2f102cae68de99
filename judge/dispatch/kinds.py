"""The kinds of job, and how a grader does each."""

import logging
from dataclasses import asdict
from enum import StrEnum
from pkgutil import resolve_name
from typing import Any

from judge.catalog import Problem
from judge.grading import Cancelled, CannotJudge, Grader, Progress, Result, RunResult
from judge.grading.grader import JudgeFault
from judge.languages.signature import Args

log = logging.getLogger(__name__)


class Kind(StrEnum):
    SUBMIT = "submit"
    RUN = "run"
    STRESS = "stress"
    COMPARE = "compare"


# Each takes (grader, problem, language, source, progress) and returns a dataclass.
_LONG_JOBS = {
    Kind.STRESS: "judge.grading.stress:stress",
    Kind.COMPARE: "judge.grading.compare:compare",
}

# A long job's answer is plain data.
Answer = Result | RunResult | dict[str, Any]


def perform(
    kind: Kind,
    grader: Grader,
    problem: Problem,
    language: str,
    source: str,
    cases: list[Args],
    progress: Progress,
) -> Answer:
    """Raises Cancelled, or JudgeFault with a message for the learner."""
    try:
        if kind is Kind.SUBMIT:
            return grader.submit(problem, language, source, progress)
        if kind is Kind.RUN:
            return grader.run(problem, language, source, cases, progress)
        return asdict(resolve_name(_LONG_JOBS[kind])(grader, problem, language, source, progress))
    except (Cancelled, JudgeFault):
        raise
    except CannotJudge as error:
        raise JudgeFault(str(error)) from None
    except Exception:
        log.exception("Judging failed on %s", problem.slug)
        raise JudgeFault(
            "The judge failed; the server's log says why. This is not an attempt."
        ) from None
