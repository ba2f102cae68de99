"""What judging yields. `dataclasses.asdict` of each result is its public JSON."""

from dataclasses import dataclass
from enum import StrEnum

from judge.values import Args, Value


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong_answer"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"
    RUNTIME_ERROR = "runtime_error"
    COMPILE_ERROR = "compile_error"
    JUDGE_ERROR = "judge_error"

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


@dataclass(frozen=True)
class Failure:
    """Why a submission failed. `args` is None when the code never got as far as a case."""

    message: str
    args: Args | None = None
    expected: Value = None
    got: Value = None
    stdout: str = ""
    line: int | None = None
    diagnosis: str | None = None
    # The larger input that failed first, if `args` was found by shrinking it.
    shrunk_from: Args | None = None
    # After a crash in Python: the text of each variable in the function that crashed.
    variables: dict[str, str] | None = None


@dataclass(frozen=True)
class Result:
    """A submission's outcome on a problem's whole suite."""

    verdict: Verdict
    passed: int
    total: int
    cpu_ms: float = 0
    peak_kb: int = 0
    notes: tuple[str, ...] = ()
    failure: Failure | None = None


@dataclass(frozen=True)
class CaseResult:
    """One case, run in a sandbox of its own. `message` is None when it passed."""

    args: Args
    expected: Value
    got: Value
    stdout: str
    verdict: Verdict
    message: str | None = None
    line: int | None = None
    cpu_ms: float = 0


@dataclass(frozen=True)
class RunResult:
    """A Run. `verdict` and `failure` are those of the first case that failed."""

    verdict: Verdict
    cases: tuple[CaseResult, ...]
    failure: Failure | None = None
