"""Submit and Run: which cases go to which sandbox, and what the results add up to."""

from collections.abc import Sequence
from dataclasses import replace

from judge.catalog import EncodedCase
from judge.grading import explain, stuck
from judge.grading.calling import BatchResult, PreparedSolution, run_batch
from judge.grading.results import Result, RunResult, Verdict
from judge.grading.shrinking import shrink
from judge.sandbox import Reason, Stopped
from judge.values import Args

KEEPS_STATE = (
    "Your code keeps state between calls, in a static or class variable, a global, a default "
    "argument or a cache. A case failed after other cases but passed alone, so the rest were each "
    "judged with fresh state. On sites that share one process between cases, this code would fail."
)
_SLOW_TO_FIND = (Verdict.TIME_LIMIT, Verdict.OUTPUT_LIMIT)


def judge_submission(solution: PreparedSolution, suite: Sequence[EncodedCase]) -> Result:
    """The suite's verdict, with a failure made as small as it will go."""
    result = judge_suite(solution, suite)
    if result.failure is None:
        return result
    failure = shrink(
        solution,
        result.verdict,
        result.failure,
        result.cpu_ms / 1000,
        passed=suite[: result.passed],
        alone=KEEPS_STATE in result.notes,
    )
    return replace(result, failure=failure)


def judge_suite(
    solution: PreparedSolution, suite: Sequence[EncodedCase], counted: bool = True
) -> Result:
    """All cases share one sandbox. A failure there counts only if it also happens alone."""
    if counted:
        solution.progress.passed, solution.progress.total = 0, len(suite)
    shared = run_batch(solution, suite, counted)
    passed, last = shared.passed, shared
    notes: tuple[str, ...] = ()
    cpu_seconds, peak_kb = shared.cpu_seconds, shared.peak_kb
    if _needs_confirming(solution, shared):
        for case in suite[shared.passed :]:
            if passed > shared.passed and cpu_seconds > solution.limits.total_seconds:
                outcome = explain.of_stop(Stopped(Reason.TOTAL_TIME), solution.limits)
                last = replace(last, outcome=outcome, stopped=Reason.TOTAL_TIME)
                break
            last = run_batch(solution, [case], counted)
            if passed == shared.passed and not last.outcome.failed:
                # The shared run went wrong through no fault of any one case: forget its cost.
                cpu_seconds, peak_kb, notes = 0, 0, (KEEPS_STATE,)
            if notes:
                cpu_seconds, peak_kb = cpu_seconds + last.cpu_seconds, max(peak_kb, last.peak_kb)
            if last.outcome.failed:
                break
            passed += 1
    failure = last.failure() if last.outcome.failed else None
    if failure and failure.args is not None and last.outcome.verdict in stuck.LIMITS:
        news = stuck.earlier_cases(passed, len(solution.problem.examples))
        failure = replace(failure, message=f"{failure.message}\n{news}")
    cpu_ms = round(cpu_seconds * 1000, 1)
    return Result(last.outcome.verdict, passed, len(suite), cpu_ms, peak_kb, notes, failure)


def _needs_confirming(solution: PreparedSolution, shared: BatchResult) -> bool:
    if not shared.outcome.failed or not shared.loaded or shared.stopped is Reason.TOTAL_TIME:
        return False
    if shared.stopped is Reason.STEP_TIME and solution.language.keeps_no_state(solution.source):
        # It would only take as long again.
        return False
    # A process that was stopped in its first case has already run that case alone.
    return not (shared.stopped and shared.passed == 0)


def run_cases(solution: PreparedSolution, cases: Sequence[Args]) -> RunResult:
    """Each case gets a sandbox of its own, as a failure on Submit does."""
    solution.progress.passed, solution.progress.total = 0, len(cases)
    results, verdict, failure = [], Verdict.ACCEPTED, None
    for case in map(solution.problem.case, cases):
        batch = run_batch(solution, [case], counted=True)
        if batch.outcome.failed and not failure:
            verdict, failure = batch.outcome.verdict, batch.failure()
        if batch.outcome.verdict is Verdict.COMPILE_ERROR:
            break
        results.append(batch.case_result())
        # The rest would only keep the learner waiting for the same news.
        if not batch.loaded or batch.outcome.verdict in _SLOW_TO_FIND:
            break
    return RunResult(verdict, tuple(results), failure)
