"""Judges each sample solution, which must earn the verdict that its folder is named for."""

from collections.abc import Iterator
from dataclasses import replace

from judge.authoring.checks.findings import Finding, show_input
from judge.authoring.samples import Sample, read_samples
from judge.catalog import Problem, suite_of
from judge.grading import Grader, Result, Verdict
from judge.grading.calling import PreparedSolution, run_batch
from judge.grading.grader import JudgeFault
from judge.grading.judging import judge_submission
from judge.languages import LANGUAGES

# Without both, nothing shows that the suite can be passed, or that it can be failed.
_REQUIRED = (Verdict.ACCEPTED, Verdict.WRONG_ANSWER)
# A diagnosis is dropped when its time runs out, as it may on a busy machine.
_DIAGNOSIS_TRIES = 3
# Cores that are shared can double a run's CPU time, and never shorten it, so the best run counts.
_TIMING_TRIES = 3
# Long enough for the judge to see a collection grow.
_SHOWING_SECONDS = 0.8


def check_samples(problem: Problem, grader: Grader) -> Iterator[Finding]:
    found = list(read_samples(problem))
    samples = [each for each in found if isinstance(each, Sample)]
    yield from (Finding(False, str(each)) for each in found if not isinstance(each, Sample))
    for verdict in _REQUIRED:
        if not any(sample.verdict is verdict for sample in samples):
            also = ", or mistakes.toml a mistake" * (verdict is Verdict.WRONG_ANSWER)
            yield Finding(False, f"solutions/{verdict}/ needs at least one solution{also}.")
    for language in dict.fromkeys(sample.language for sample in samples):
        if not (status := grader.status(language)).ready:
            unjudged = ", ".join(each.name for each in samples if each.language == language)
            label, why = LANGUAGES[language].label, status.explanation
            yield Finding(False, f"{label} cannot be judged here. {why}\nNot checked: {unjudged}.")
            samples = [sample for sample in samples if sample.language != language]
    for sample in samples if suite_of(problem) else ():
        try:
            yield _check(problem, grader, sample)
        except JudgeFault as fault:
            yield Finding(False, f"{sample.name} cannot be judged: {fault.__cause__ or fault}")


def _check(problem: Problem, grader: Grader, sample: Sample) -> Finding:
    def work(solution: PreparedSolution) -> Finding:
        if sample.shows:
            return _check_shown(solution, sample)
        result = _judge(solution, sample.verdict)
        finding = _finding(problem, sample, result)
        if not (sample.says and finding.ok and result.failure):
            return finding
        for _ in range(_DIAGNOSIS_TRIES):
            if grader.diagnosed(solution, result.failure).diagnosis == sample.says:
                return finding
        return Finding(False, f"{sample.name}: does not get its sentence from mistakes.toml.")

    return grader.attempt(problem, sample.language, sample.source, None, work)


def _check_shown(solution: PreparedSolution, sample: Sample) -> Finding:
    """Under a short limit, since the evidence is there long before the real one is reached."""
    limits = replace(solution.limits, step_seconds=_SHOWING_SECONDS)
    problem = solution.problem
    cases = [problem.case(sample.fails_on)] if sample.fails_on else suite_of(problem)
    batch = run_batch(replace(solution, limits=limits), cases)
    if batch.outcome.diagnosis != sample.says:
        return Finding(False, f"{sample.name}: does not show {sample.shows} on a slow case.")
    where = show_input(problem, batch.last.args)
    return Finding(True, f"{sample.name}: shows {sample.shows} on {where}.")


def _judge(solution: PreparedSolution, wanted: Verdict) -> Result:
    suite, limits = suite_of(solution.problem), solution.limits
    if wanted is Verdict.TIME_LIMIT:
        # Confirming it alone, as Submit does, would only double the wait.
        batch = run_batch(solution, suite)
        failure = batch.failure() if batch.outcome.failed else None
        return Result(batch.outcome.verdict, batch.passed, len(suite), failure=failure)
    if wanted is Verdict.ACCEPTED:
        step, total = limits.step_seconds / 2, limits.total_seconds / 2
        limits = replace(limits, step_seconds=step, total_seconds=total)
    for _ in range(_TIMING_TRIES if wanted is Verdict.ACCEPTED else 1):
        result = judge_submission(replace(solution, limits=limits), suite)
        if result.verdict is not Verdict.TIME_LIMIT:
            break
    return result


def _finding(problem: Problem, sample: Sample, result: Result) -> Finding:
    failure = result.failure
    where = f" on {show_input(problem, failure.args)}" if failure and failure.args else ""
    earned = f"{result.verdict.label.lower()}{where}"
    if result.verdict is not sample.verdict:
        wanted = sample.verdict.label.lower()
        why = f" {failure.message}" if failure else ""
        if sample.verdict is Verdict.ACCEPTED:
            wanted += " within half the time limits"
            if result.verdict is Verdict.TIME_LIMIT:
                why += " If it should pass, run `knightschool problems limits` on this folder."
        return Finding(False, f"{sample.name}: should earn {wanted}, but earned {earned}.{why}")
    if result.verdict is Verdict.ACCEPTED:
        earned += f" within half the time limits, in {result.cpu_ms / 1000:.2f} s"
    return Finding(True, f"{sample.name}: {earned}.")
