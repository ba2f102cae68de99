"""A result, as the commands show it to a person."""

import json
from collections.abc import Iterable, Iterator, Sequence
from textwrap import fill

from judge.cli.terminal import Refusal, hang, say, say_check, say_outcome
from judge.grading.results import Failure, Result, RunResult, Verdict
from judge.values import Args, Value, show

_LABEL_COLUMNS = 10
_LONGEST_VALUE = 400
_PROSE_COLUMNS = 76
_UNRUN = (Verdict.COMPILE_ERROR, Verdict.JUDGE_ERROR)
_EXIT_CODES = {Verdict.ACCEPTED: 0, Verdict.JUDGE_ERROR: Refusal.exit_code}


def exit_code(verdict: Verdict) -> int:
    return _EXIT_CODES.get(verdict, 1)


def print_result(result: Result, parameters: Sequence[str], source: str) -> None:
    accepted = result.verdict is Verdict.ACCEPTED
    summary = f"  {result.passed:,} of {result.total:,} cases passed"
    if accepted:
        summary += f", {_show_cpu(result.cpu_ms)} of CPU, {result.peak_kb / 1024:.1f} MiB"
    elif result.verdict in _UNRUN:
        summary = ""
    say_outcome(accepted, result.verdict.label, summary)
    _print_details(result.verdict, result.failure, result.notes, parameters, source)


def print_run(result: RunResult, parameters: Sequence[str], source: str) -> None:
    """The verdict and the first failure come last, where a terminal leaves them in view."""
    failed = [case for case in result.cases if case.verdict is not Verdict.ACCEPTED]
    for number, case in enumerate(result.cases if result.verdict not in _UNRUN else (), 1):
        good = case.verdict is Verdict.ACCEPTED
        say_check(good, f"Case {number}: {_show_input(parameters, case.args)}")
        if failed and case is failed[0] and result.failure and result.failure.args == case.args:
            continue
        rows = [] if good else [("Expected", _show(case.expected))]
        if good or case.verdict is Verdict.WRONG_ANSWER:
            rows.append(("Got", _show(case.got)))
        else:
            rows.append(("Verdict", case.verdict.label))
        _print_rows([*rows, ("Output", case.stdout)] if case.stdout else rows, 8)
    summary = ""
    if result.verdict not in _UNRUN:
        say()
        summary = f"  {len(result.cases) - len(failed)} of {len(result.cases)} cases passed"
    passed = result.verdict is Verdict.ACCEPTED
    # Only a submission is ever called accepted.
    say_outcome(passed, "Passed" if passed else result.verdict.label, summary)
    _print_details(result.verdict, result.failure, (), parameters, source)


def _print_details(
    verdict: Verdict,
    failure: Failure | None,
    notes: Iterable[str],
    parameters: Sequence[str],
    source: str,
) -> None:
    rows = [("Note", note) for note in notes]
    if failure:
        say(f"  {hang(failure.message, 2)}")
        rows[:0] = _failure_rows(verdict, failure, parameters, source)
    if rows:
        say()
    _print_rows(rows, 2)
    for lesson in _lessons(failure, parameters) if failure else ():
        say()
        say(f"  {hang(lesson, 2)}")


def _print_rows(rows: Iterable[tuple[str, str]], indent: int) -> None:
    for label, text in rows:
        say(" " * indent + label.ljust(_LABEL_COLUMNS) + hang(text, indent + _LABEL_COLUMNS))


def _failure_rows(
    verdict: Verdict, failure: Failure, parameters: Sequence[str], source: str
) -> Iterator[tuple[str, str]]:
    lines = source.split("\n")
    if failure.line and 1 <= failure.line <= len(lines):
        code = lines[failure.line - 1].strip()
        if code not in failure.message:
            yield "Line", f"{failure.line}: {code}"
    if failure.args is not None:
        yield "Input", _show_input(parameters, failure.args)
        yield "Expected", _show(failure.expected)
        if verdict is Verdict.WRONG_ANSWER and failure.got is not None:
            yield "Got", _show(failure.got)
    if failure.variables:
        yield "Values", "\n".join(f"{name} = {text}" for name, text in failure.variables.items())
    if failure.stdout:
        yield "Output", failure.stdout


def _lessons(failure: Failure, parameters: Sequence[str]) -> Iterator[str]:
    if failure.shrunk_from is not None:
        yield f"Shrunk from {_show_input(parameters, failure.shrunk_from)}"
    if failure.diagnosis:
        yield fill(f"Likely cause: {failure.diagnosis}", _PROSE_COLUMNS)


def _show_input(parameters: Sequence[str], args: Args) -> str:
    named = zip(parameters, args, strict=False)
    return ", ".join(f"{name} = {_show(value)}" for name, value in named)


def _show_cpu(ms: float) -> str:
    """In the same units as the workspace's `showCpu`."""
    if ms >= 1000:
        return f"{ms / 1000:.2f} s"
    return "under 0.1 ms" if ms < 0.1 else f"{ms:.{1 if ms < 10 else 0}f} ms"


def _show(value: Value) -> str:
    text = json.dumps(value, ensure_ascii=False)
    if len(text) <= _LONGEST_VALUE:
        return text
    return f"{show(value)[:_LONGEST_VALUE]} ({_size(value)}; --json has all of it)"


def _size(value: Value) -> str:
    if not isinstance(value, list):
        return f"{len(str(value)):,} characters"
    if all(isinstance(row, list) and len(row) == len(value[0]) for row in value):
        return f"{len(value)} x {len(value[0])}"
    return f"{len(value):,} items"
