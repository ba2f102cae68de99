"""A result, as `knightschool judge` shows it to a person."""

import json
from collections.abc import Iterator
from textwrap import fill

from judge.catalog.values import show
from judge.cli.terminal import hang, say, say_outcome
from judge.grading import Failure, Result, Verdict
from judge.languages.signature import Args, Signature, Value

_LABEL_COLUMNS = 12
_LONGEST_VALUE = 400
_PROSE_COLUMNS = 76


def print_result(result: Result, signature: Signature, source: str) -> None:
    accepted = result.verdict is Verdict.ACCEPTED
    summary = f"  {result.passed:,} of {result.total:,} cases passed"
    if accepted:
        summary += f", {_show_cpu(result.cpu_ms)} of CPU, {result.peak_kb / 1024:.1f} MiB"
    elif result.verdict in (Verdict.COMPILE_ERROR, Verdict.JUDGE_ERROR):
        summary = ""
    say_outcome(accepted, result.verdict.label, summary)

    rows = [("Note", note) for note in result.notes]
    if result.failure:
        say(f"  {hang(result.failure.message, 2)}")
        rows[:0] = _failure_rows(result.verdict, result.failure, signature, source)
    if rows:
        say()
    for label, text in rows:
        say(f"  {label}".ljust(_LABEL_COLUMNS) + hang(text, _LABEL_COLUMNS))
    for lesson in _lessons(result.failure, signature) if result.failure else ():
        say()
        say(f"  {hang(lesson, 2)}")


def _failure_rows(
    verdict: Verdict, failure: Failure, signature: Signature, source: str
) -> Iterator[tuple[str, str]]:
    lines = source.split("\n")
    if failure.line and 1 <= failure.line <= len(lines):
        code = lines[failure.line - 1].strip()
        if code not in failure.message:
            yield "Line", f"{failure.line}: {code}"
    if failure.args is not None:
        yield "Input", _show_input(signature, failure.args)
        yield "Expected", _show(failure.expected)
        if verdict is Verdict.WRONG_ANSWER and failure.got is not None:
            yield "Got", _show(failure.got)
    if failure.stdout:
        yield "Output", failure.stdout


def _lessons(failure: Failure, signature: Signature) -> Iterator[str]:
    if failure.shrunk_from is not None:
        yield f"Shrunk from {_show_input(signature, failure.shrunk_from)}"
    if failure.diagnosis:
        yield fill(f"Likely cause: {failure.diagnosis}", _PROSE_COLUMNS)


def _show_input(signature: Signature, args: Args) -> str:
    named = zip(signature.parameters, args, strict=True)
    return ", ".join(f"{each.name} = {_show(value)}" for each, value in named)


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
