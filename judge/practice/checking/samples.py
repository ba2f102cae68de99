"""Judges each sample solution, which must earn the verdict that its folder is named for."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

from judge.catalog import Problem, ProblemError
from judge.catalog.files import read_text
from judge.catalog.mistakes import read_mistakes
from judge.grading import Grader, Progress, Result, Verdict
from judge.languages import BY_EXTENSION, LANGUAGES
from judge.practice.checking.findings import Finding, show_input

_EARNABLE = [verdict for verdict in Verdict if verdict is not Verdict.JUDGE_ERROR]
# Without both, nothing shows that the suite can be passed, or that it can be failed.
_REQUIRED = (Verdict.ACCEPTED, Verdict.WRONG_ANSWER)
_MAX_WORKERS = 4
# A diagnosis is dropped when its time runs out, as it may on a busy machine.
_DIAGNOSIS_TRIES = 3


@dataclass(frozen=True)
class _Sample:
    name: str
    verdict: Verdict
    language: str
    source: str


def check_samples(problem: Problem, grader: Grader) -> Iterator[Finding]:
    root = problem.folder / "solutions"
    samples = []
    for file in sorted(root.rglob("*")):
        parts = file.relative_to(root).parts
        if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts):
            try:
                samples.append(_read_sample(root, file))
            except ProblemError as error:
                yield Finding(False, str(error))
    for verdict in _REQUIRED:
        if not any(sample.verdict is verdict for sample in samples):
            yield Finding(False, f"solutions/{verdict}/ needs at least one solution.")
    for language in dict.fromkeys(sample.language for sample in samples):
        if not (status := grader.status(language)).ready:
            unjudged = ", ".join(each.name for each in samples if each.language == language)
            label, why = LANGUAGES[language].label, status.explanation
            yield Finding(False, f"{label} cannot be judged here. {why}\nNot checked: {unjudged}.")
            samples = [sample for sample in samples if sample.language != language]

    limits = problem.limits
    halved = replace(
        problem,
        limits=replace(
            limits, case_seconds=limits.case_seconds / 2, total_seconds=limits.total_seconds / 2
        ),
    )
    if not (problem.suite and halved.suite):
        return
    progresses = [Progress() for _ in samples]
    sentences = _sentences(problem)

    def judge(sample: _Sample, progress: Progress) -> Finding:
        limited = halved if sample.verdict is Verdict.ACCEPTED else problem
        says = sentences.get(root / sample.name)
        for _ in range(_DIAGNOSIS_TRIES):
            result = grader.submit(limited, sample.language, sample.source, progress)
            finding = _finding(problem, sample, result)
            if not (says and finding.ok) or (result.failure and result.failure.diagnosis == says):
                return finding
        return Finding(False, f"{sample.name}: does not get its sentence from mistakes.toml.")

    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_WORKERS)) as pool:
        try:
            yield from pool.map(judge, samples, progresses)
        finally:
            # On Ctrl-C, the pool would otherwise wait out a slow solution.
            for progress in progresses:
                progress.cancel()


def _sentences(problem: Problem) -> dict[Path, str]:
    try:
        mistakes = read_mistakes(problem)
    except ProblemError:
        return {}  # check_mistakes reports it
    return {specimen.sample: specimen.says for specimen in mistakes.specimens} if mistakes else {}


def _read_sample(root: Path, file: Path) -> _Sample:
    if file.parent.parent != root or file.parent.name not in _EARNABLE:
        raise ProblemError(file, None, f"put it in a folder named one of {', '.join(_EARNABLE)}")
    if file.suffix not in BY_EXTENSION:
        raise ProblemError(file, None, f"a solution's name ends in {' or '.join(BY_EXTENSION)}")
    name = file.relative_to(root).as_posix()
    return _Sample(name, Verdict(file.parent.name), BY_EXTENSION[file.suffix], read_text(file))


def _finding(problem: Problem, sample: _Sample, result: Result) -> Finding:
    failure = result.failure
    where = f" on {show_input(problem, failure.args)}" if failure and failure.args else ""
    earned = f"{result.verdict.label.lower()}{where}"
    if result.verdict is not sample.verdict:
        wanted = sample.verdict.label.lower()
        if sample.verdict is Verdict.ACCEPTED:
            wanted += " within half the time limits"
        why = f" {failure.message}" if failure else ""
        return Finding(False, f"{sample.name}: should earn {wanted}, but earned {earned}.{why}")
    if result.verdict is Verdict.ACCEPTED:
        earned += f" within half the time limits, in {result.cpu_ms / 1000:.2f} s"
    return Finding(True, f"{sample.name}: {earned}.")
