"""Tells the learner what an import would do, or did."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from judge.grading.results import Result, Verdict
from judge.practice.school import School
from judge.practice.transfer.earlier.changes import Change
from judge.practice.transfer.earlier.files import LeftOut
from judge.practice.transfer.earlier.findings import Solution

_LONGEST_VALUE = 300


@dataclass(frozen=True)
class Matched:
    """`adds` says in words what is new, and is empty if nothing is."""

    slug: str
    title: str
    installed: bool
    files: tuple[str, ...]
    adds: tuple[str, ...]


@dataclass(frozen=True)
class FailedSolution:
    """Long values are cut short. The attempt has them whole, under the problem's submissions."""

    slug: str
    title: str
    file: str
    verdict: str
    message: str
    input: str | None
    diagnosis: str | None


@dataclass(frozen=True)
class HistoryReport:
    """A preview judges nothing, so it lists nothing as `failed`."""

    summary: str
    anything_new: bool
    matched: tuple[Matched, ...]
    failed: tuple[FailedSolution, ...]
    left_out: tuple[LeftOut, ...]


def report(
    school: School,
    changes: list[Change],
    left_out: list[LeftOut],
    results: Mapping[Solution, Result] | None,
) -> HistoryReport:
    """Without `results`, it is a preview."""
    matched = tuple(
        Matched(
            *(each.slug, each.finding.title, each.finding.tracked is None),
            files=tuple(each.finding.sources),
            adds=_adds(each, results),
        )
        for each in changes
    )
    failed = tuple(
        _failed(school, change, solution, results[solution])
        for change in changes
        for solution in change.solutions
        if results and results[solution].verdict is not Verdict.ACCEPTED
    )
    new = sum(bool(each.adds) for each in matched)
    counts = {
        "solution": sum(len(each.solutions) for each in changes),
        "note": sum(each.note is not None for each in changes),
        "tracked problem": sum(each.tracked is not None for each in changes),
    }
    parts = ", ".join(_count(n, noun) for noun, n in counts.items() if n)
    verb = "Ready to import" if results is None else "Imported"
    summary = f"{verb} your history of {_count(new, 'problem')}{parts and f' ({parts})'}."
    if failed:
        summary += f" {_count(len(failed), 'solution')} failed here."
    if not new:
        summary = "Nothing new to import." if matched else "Nothing here matches a problem."
    return HistoryReport(summary, bool(new), matched, failed, tuple(left_out))


def _adds(change: Change, results: Mapping[Solution, Result] | None) -> tuple[str, ...]:
    adds = ["tracked"] if change.tracked else []
    verdicts = [results[each].verdict for each in change.solutions] if results else []
    right = verdicts.count(Verdict.ACCEPTED)
    if change.solutions and results is None:
        adds.append(f"{_count(len(change.solutions), 'solution')} to judge")
    if right:
        adds.append(_count(right, "right solution"))
    if len(verdicts) > right:
        adds.append(_count(len(verdicts) - right, "failing solution"))
    if change.note is not None:
        adds.append("a note")
    if change.attempts:
        adds.append(_count(change.attempts, "attempt"))
    if change.latest:
        adds.append(f"latest attempt {change.latest.day} {change.latest:%B %Y}")
    if change.marks and not right:
        adds.append("solved (self-reported)")
    return tuple(adds)


def _failed(school: School, change: Change, solution: Solution, result: Result) -> FailedSolution:
    failure, shown = result.failure, None
    if failure and failure.args is not None:
        signature = school.problem(change.slug).signature
        values = [_short(json.dumps(value, ensure_ascii=False)) for value in failure.args]
        names = [f"{each.name} = " for each in signature.parameters]
        if signature.constructor or len(names) != len(values):
            names = [""] * len(values)
        shown = _short(", ".join(map("".join, zip(names, values, strict=True))), 3)
    return FailedSolution(
        *(change.slug, change.finding.title, solution.path, result.verdict.label),
        message=_short(failure.message, 3) if failure else "",
        input=shown,
        diagnosis=failure.diagnosis if failure else None,
    )


def _short(text: str, values: int = 1) -> str:
    room = values * _LONGEST_VALUE
    return text if len(text) <= room else f"{text[:room]}…"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
