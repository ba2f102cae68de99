"""Runs one case while recording it, for a replay."""

from dataclasses import dataclass, replace

from judge.catalog import Problem
from judge.grading.calling import PreparedSolution, run_batch
from judge.grading.grader import Grader
from judge.grading.progress import Progress
from judge.grading.results import Failure, Verdict
from judge.languages import traces
from judge.languages.round_trip import each_side
from judge.languages.traces import Cut, RecordedProgram, Recording, Step
from judge.values import Args

_NOTES: dict[Cut, str] = {
    "steps": f"The recording stops after {traces.MOST_STEPS:,} steps, though the code ran on. "
    "Unless a loop never ends, a smaller input will show the whole run.",
    "bytes": f"The recording stops here, at {traces.MOST_BYTES >> 20} MiB of values, though the "
    "code ran on. Try a smaller input.",
    "seconds": f"The recording stops here, after {traces.MOST_SECONDS:g} s, though the code ran "
    "on. Try a smaller input.",
    "interrupted": "The run was interrupted, so its last steps may be missing.",
    "garbled": "The recording stops here, because the code interfered with it.",
}


@dataclass(frozen=True)
class Trace:
    """`source` is the code that ran. If the steps are `truncated`, `note` says why."""

    verdict: Verdict
    steps: list[Step]
    truncated: bool
    note: str | None
    source: str
    args: Args
    stdout: str
    failure: Failure | None


def trace(
    grader: Grader, problem: Problem, language: str, source: str, args: Args, progress: Progress
) -> Trace:
    def work(solution: PreparedSolution) -> Trace:
        recording = Recording(len(source.splitlines()) + 1)
        program = each_side(solution.program, lambda side: RecordedProgram(side, recording))
        # The time that recording takes is not the solution's.
        limits = replace(
            solution.limits,
            step_seconds=solution.limits.step_seconds + traces.MOST_SECONDS,
            total_seconds=solution.limits.total_seconds + traces.MOST_SECONDS,
        )
        # Following a stuck case would run it, and so record it, a second time.
        once = replace(solution.language, can_follow=False)
        recorded = replace(solution, language=once, program=program, limits=limits)
        batch = run_batch(recorded, [problem.case(args)])
        cut, outcome = recording.cut, batch.outcome
        return Trace(
            outcome.verdict,
            recording.steps,
            cut is not None,
            cut and _NOTES[cut],
            source,
            args,
            batch.stdout,
            batch.failure() if outcome.failed else None,
        )

    return grader.attempt(problem, language, source, progress, work)
