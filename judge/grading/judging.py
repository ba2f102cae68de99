"""Submit and Run: which cases go to which sandbox, and what the results add up to."""

from collections.abc import Sequence
from dataclasses import replace

from judge.grading import explain
from judge.grading.results import Result, RunResult, Verdict
from judge.grading.shrinking import shrink
from judge.grading.trial import Question, Sitting, Trial
from judge.languages.signature import Args
from judge.sandbox import Reason, Stopped

KEEPS_STATE = (
    "Your code keeps state between calls, in a static or class variable, a global, a default "
    "argument or a cache. A case failed after other cases but passed alone, so the rest were each "
    "judged with fresh state. On sites that share one process between cases, this code would fail."
)
_SLOW_TO_FIND = (Verdict.TIME_LIMIT, Verdict.OUTPUT_LIMIT)


def judge_submission(trial: Trial, suite: Sequence[Question]) -> Result:
    """The suite's verdict, with a failure made as small as it will go."""
    result = judge_suite(trial, suite)
    if result.failure is None:
        return result
    failure = shrink(
        trial,
        result.verdict,
        result.failure,
        result.cpu_ms / 1000,
        passed=suite[: result.passed],
        alone=KEEPS_STATE in result.notes,
    )
    return replace(result, failure=failure)


def judge_suite(trial: Trial, suite: Sequence[Question]) -> Result:
    """All cases share one sandbox. A failure there counts only if it also happens alone."""
    trial.progress.passed, trial.progress.total = 0, len(suite)
    shared = trial.sit(suite, counted=True)
    passed, last = shared.passed, shared
    notes: tuple[str, ...] = ()
    cpu_seconds, peak_kb = shared.cpu_seconds, shared.peak_kb
    if _needs_confirming(shared):
        for question in suite[shared.passed :]:
            if passed > shared.passed and cpu_seconds > trial.limits.total_seconds:
                outcome = explain.of_stop(Stopped(Reason.TOTAL_TIME), trial.limits)
                last = replace(last, outcome=outcome, stopped=Reason.TOTAL_TIME)
                break
            last = trial.sit([question], counted=True)
            if passed == shared.passed and not last.failed:
                # The shared run went wrong through no fault of any one case: forget its cost.
                cpu_seconds, peak_kb, notes = 0, 0, (KEEPS_STATE,)
            if notes:
                cpu_seconds, peak_kb = cpu_seconds + last.cpu_seconds, max(peak_kb, last.peak_kb)
            if last.failed:
                break
            passed += 1
    failure = last.failure(suite[passed]) if last.failed else None
    cpu_ms = round(cpu_seconds * 1000, 1)
    return Result(last.outcome.verdict, passed, len(suite), cpu_ms, peak_kb, notes, failure)


def _needs_confirming(shared: Sitting) -> bool:
    if not shared.failed or not shared.loaded or shared.stopped is Reason.TOTAL_TIME:
        return False
    # A process that was stopped in its first case has already run that case alone.
    return not (shared.stopped and shared.passed == 0)


def run_cases(trial: Trial, cases: Sequence[Args]) -> RunResult:
    """Each case gets a sandbox of its own, as a failure on Submit does."""
    trial.progress.passed, trial.progress.total = 0, len(cases)
    results, verdict, failure = [], Verdict.ACCEPTED, None
    for question in map(trial.question, cases):
        sitting = trial.sit([question], counted=True)
        if sitting.failed and not failure:
            verdict, failure = sitting.outcome.verdict, sitting.failure(question)
        if sitting.outcome.verdict is Verdict.COMPILE_ERROR:
            break
        results.append(sitting.case_result(question))
        # The rest would only keep the learner waiting for the same news.
        if not sitting.loaded or sitting.outcome.verdict in _SLOW_TO_FIND:
            break
    return RunResult(verdict, tuple(results), failure)
