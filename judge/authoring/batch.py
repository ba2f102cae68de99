"""Checks many problems: several at a time, and none again that has passed as it now is."""

import multiprocessing
import os
import sys
import time
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cache as once
from functools import partial
from itertools import chain
from multiprocessing.util import Finalize
from pathlib import Path

from judge import paths
from judge.authoring.checks import Finding, check_problem
from judge.authoring.mutants import check_mutants
from judge.catalog import Problem, ProblemError, cache, contents, load_problem
from judge.grading import Grader
from judge.languages import LANGUAGES

_ENGINE = ("authoring", "catalog", "grading", "languages", "sandbox", "values")
# Each is remembered on its own, and is reached only if those before it pass.
_STAGES = {"checks": check_problem, "mutants": check_mutants}
# The findings by stage, and the seconds that they took.
_Run = tuple[dict[str, list[Finding]], float]


@dataclass(frozen=True)
class Report:
    """`seconds` is None if it was not checked again, and then `findings` are the old ones."""

    slug: str
    findings: list[Finding]
    seconds: float | None


def check_all(
    problems: Sequence[Problem], grader: Grader, jobs: int, mutants: bool, again: bool
) -> Iterator[Report]:
    """A report for each, in order. With `again`, even those that have not changed are checked."""
    tools = [sys.version, _engine(), *(grader.offer(name).detail for name in LANGUAGES)]
    keys = {p: cache.digest(map(str.encode, [*tools, _content(p.folder)])) for p in problems}
    stages = list(_STAGES)[: 1 + mutants]
    passed = {p: {} if again else cache.load(_name(p), keys[p]) or {} for p in problems}
    due = {p: left for p in problems if (left := [s for s in stages if s not in passed[p]])}
    with closing(_run_all(due, grader, min(jobs, len(due)))) as runs:
        for problem in problems:
            old = passed[problem]
            findings = [Finding(True, text) for stage in stages for text in old.get(stage, ())]
            if problem not in due:
                yield Report(problem.slug, findings, None)
                continue
            found, seconds = next(runs)
            sound = {s: [f.text for f in its] for s, its in found.items() if _is_sound(its)}
            cache.save(_name(problem), keys[problem], old | sound)
            yield Report(problem.slug, [*findings, *chain(*found.values())], seconds)


def _run_all(
    due: dict[Problem, list[str]], grader: Grader, jobs: int
) -> Generator[_Run, None, None]:
    if jobs <= 1:
        yield from (_run(problem, stages, grader) for problem, stages in due.items())
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))
    try:
        work = partial(_run_apart, private=grader.private)
        yield from pool.map(work, [problem.folder for problem in due], due.values())
    finally:
        pool.shutdown(cancel_futures=True)


def _run(problem: Problem, stages: list[str], grader: Grader) -> _Run:
    began, found = time.monotonic(), {}
    for stage in stages:
        found[stage] = list(_STAGES[stage](problem, grader))
        if not _is_sound(found[stage]):
            break
    return found, time.monotonic() - began


def _run_apart(folder: Path, stages: list[str], private: tuple[Path, ...]) -> _Run:
    try:
        problem = load_problem(folder)
    except ProblemError as error:  # It was edited while it waited for its turn.
        return {stages[0]: [Finding(False, str(error))]}, 0
    return _run(problem, stages, _own_grader(private))


def _is_sound(findings: list[Finding]) -> bool:
    return all(finding.ok for finding in findings)


@once
def _own_grader(private: tuple[Path, ...]) -> Grader:
    grader = Grader(private)
    Finalize(None, grader.close, exitpriority=0)
    return grader


def _name(problem: Problem) -> str:
    return f"passed-{cache.digest([os.fsencode(problem.folder)])[:16]}"


@once
def _engine() -> str:
    return "".join(_content(paths.PACKAGE / part) for part in _ENGINE)


def _content(folder: Path) -> str:
    files = contents.files(folder)
    return cache.digest(part for name, content in files for part in (os.fsencode(name), content))
