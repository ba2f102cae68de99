"""Turns what happened in the sandbox into a verdict and a sentence for the learner."""

import json
from dataclasses import dataclass

from judge.grading.results import Verdict
from judge.languages.signature import Scalar, Value, ValueType
from judge.languages.wire import Fault, FaultKind
from judge.sandbox import Exit, Limits, Reason, Stopped

_LONGEST_SHOWN = 64 * 1024
_SCALARS = {
    Scalar.INT: ((int,), "an integer"),
    Scalar.LONG: ((int,), "an integer"),
    Scalar.FLOAT: ((int, float), "a number"),
    Scalar.BOOL: ((bool,), "a boolean"),
    Scalar.STRING: ((str,), "a string"),
}
_KINDS = {bool: "the boolean", int: "the integer", float: "the float", str: "the string"}
_SIGNALS = {
    "SIGSEGV": "Your code crashed with a segmentation fault: either recursion that never ends "
    "overflowed the stack, or it touched memory that is not its own.",
    "SIGABRT": "Your code aborted (SIGABRT).",
    "SIGFPE": "Your code crashed on arithmetic (SIGFPE), most often an integer division by zero.",
}


@dataclass(frozen=True)
class Outcome:
    """How one case went."""

    verdict: Verdict
    got: Value = None
    message: str | None = None
    line: int | None = None


def of_fault(fault: Fault, limits: Limits) -> Outcome:
    if fault.kind is FaultKind.MEMORY:
        message = f"{_too_much_memory(limits)}\n{fault.message}"
        return Outcome(Verdict.MEMORY_LIMIT, None, message, fault.line)
    compiling = fault.kind is FaultKind.COMPILE
    verdict = Verdict.COMPILE_ERROR if compiling else Verdict.RUNTIME_ERROR
    return Outcome(verdict, None, fault.message, fault.line)


def of_stop(stop: Stopped, limits: Limits) -> Outcome:
    match stop.reason:
        case Reason.STEP_TIME:
            verdict = Verdict.TIME_LIMIT
            message = (
                f"Your code used more than {limits.step_seconds:.3g} s of CPU time on one case. "
                "Look for a loop that never ends, or for work that is done again and again."
            )
        case Reason.TOTAL_TIME:
            verdict = Verdict.TIME_LIMIT
            message = (
                f"Your code used more than {limits.total_seconds:.3g} s of CPU time in total, "
                "though no single case took too long. Does it do as much work for a small "
                "input as for a large one?"
            )
        case Reason.WAITING:
            verdict = Verdict.TIME_LIMIT
            message = (
                f"Your code slept or waited for more than {limits.waiting_seconds:g} s of "
                "wall-clock time. Look for a sleep, a lock or a read from an empty queue."
            )
        case Reason.MEMORY:
            verdict, message = Verdict.MEMORY_LIMIT, _too_much_memory(limits)
        case Reason.THREADS:
            verdict = Verdict.RUNTIME_ERROR
            message = f"Your code ran more than {limits.threads} threads at once."
        case Reason.OUTPUT:
            verdict = Verdict.OUTPUT_LIMIT
            message = (
                f"Your code printed more than {limits.step_output_bytes >> 20} MiB or "
                f"{limits.step_output_lines:,} lines on one case. Is a print in an endless loop?"
            )
        case Reason.LONG_LINE:
            verdict = Verdict.OUTPUT_LIMIT
            message = f"Your code returned a value larger than {limits.line_bytes >> 20} MiB."
        case Reason.EXITED:
            verdict, message = Verdict.RUNTIME_ERROR, _ended(stop.exit or Exit())
    return Outcome(verdict, None, message)


def has_type(value: Value, kind: ValueType) -> bool:
    if kind.depth:
        element = kind.element
        return type(value) is list and all(has_type(item, element) for item in value)
    return type(value) in _SCALARS[kind.scalar][0]


def wrong_value(got: Value, expected: Value) -> Outcome:
    message = f"Expected {_short(expected)}, but your code returned {_short(got)}."
    return Outcome(Verdict.WRONG_ANSWER, _bounded(got), message)


def wrong_type(got: Value, kind: ValueType, printed: bool) -> Outcome:
    if got is None:
        advice = (
            "It printed something: return the answer instead of printing it."
            if printed
            else "Does every path through the method end in a return?"
        )
        message = f"Your code returned None (null), not {_wanted(kind)}. {advice}"
    else:
        shown = f"{_KINDS.get(type(got), 'the list')} {got if type(got) is bool else _short(got)}"
        message = f"Your code returned {shown}, but the answer must be {_wanted(kind)}."
    return Outcome(Verdict.WRONG_ANSWER, _bounded(got), message)


def unfit(text: str, kind: ValueType) -> Outcome:
    message = f"Your code returned {text}, but the answer must be {_wanted(kind)}."
    return Outcome(Verdict.WRONG_ANSWER, text, message)


def _wanted(kind: ValueType) -> str:
    return f"a list of type {kind}" if kind.depth else _SCALARS[kind.scalar][1]


def _short(value: Value, most: int = 80) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= most else text[:most] + "…"


def _bounded(value: Value) -> Value:
    text = _short(value, _LONGEST_SHOWN)
    return value if len(text) <= _LONGEST_SHOWN else text


def _too_much_memory(limits: Limits) -> str:
    return f"Your code needed more than {limits.memory_mb} MiB of memory."


def _ended(exit: Exit) -> str:
    if exit.signal:
        return _SIGNALS.get(exit.signal, f"Your code crashed ({exit.signal}).")
    return f"Your code ended the process (exit status {exit.status}) instead of returning."
