"""Turns what happened in the sandbox into a verdict and a sentence for the learner."""

import json
from dataclasses import dataclass

from judge.grading.results import Verdict
from judge.languages.wire import Fault, FaultKind
from judge.sandbox import Exit, Limits, Reason, Stopped
from judge.values import Args, Difference, Misfit, Signature, Value, ValueType

_LONGEST_SHOWN = 64 * 1024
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
    diagnosis: str | None = None
    variables: dict[str, str] | None = None

    @property
    def failed(self) -> bool:
        return self.verdict is not Verdict.ACCEPTED


def of_fault(fault: Fault, limits: Limits) -> Outcome:
    if fault.kind is FaultKind.MEMORY:
        message = f"{_too_much_memory(limits)}\n{fault.message}"
        return Outcome(Verdict.MEMORY_LIMIT, None, message, fault.line)
    compiling = fault.kind is FaultKind.COMPILE
    verdict = Verdict.COMPILE_ERROR if compiling else Verdict.RUNTIME_ERROR
    return Outcome(verdict, None, fault.message, fault.line, variables=fault.variables)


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


def wrong_value(
    signature: Signature, args: Args, expected: Value, got: Value, difference: Difference
) -> Outcome:
    shown = _short(expected), _short(got)
    # Two long answers often begin alike, and only the difference tells anything.
    telling = shown[0] != shown[1] or not difference.words
    sentences = [
        f"Expected {shown[0]}, but your code {signature.verb} {shown[1]}." if telling else "",
        difference.words,
        signature.advice(args, got),
    ]
    return Outcome(Verdict.WRONG_ANSWER, _bounded(got), " ".join(filter(None, sentences)))


def wrong_type(verb: str, got: Value, kind: ValueType, misfit: Misfit, printed: bool) -> Outcome:
    if got is None:
        advice = (
            "It printed something: return the answer instead of printing it."
            if printed
            else "Does every path through the method end in a return?"
        )
        message = f"Your code {verb} None (null), not {kind.wanted}. {advice}"
    elif misfit.at or (type(got) is int and kind.misfit(0) is None):
        fault = misfit.of("answer" if misfit.at else "the answer")
        message = f"Your code {verb} {_short(got)}, but {fault}."
    else:
        shown = f"{_KINDS.get(type(got), 'the list')} {got if type(got) is bool else _short(got)}"
        message = f"Your code {verb} {shown}, but the answer must be {kind.wanted}."
    return Outcome(Verdict.WRONG_ANSWER, _bounded(got), message)


def unfit(verb: str, text: str, kind: ValueType) -> Outcome:
    message = f"Your code {verb} {text}, but the answer must be {kind.wanted}."
    return Outcome(Verdict.WRONG_ANSWER, text, message)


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
