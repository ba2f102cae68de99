"""The one loop that calls a solution: it sends cases to a sandbox, and marks what comes back."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from judge.catalog import EncodedCase
from judge.grading import explain
from judge.grading.explain import Outcome
from judge.grading.prepared import PreparedSolution
from judge.grading.results import CaseResult, Failure, Verdict
from judge.grading.watching import Watch
from judge.languages import other_language, wire
from judge.sandbox import Conversation, Reason, Stopped

__all__ = ["BatchResult", "Caller", "PreparedSolution", "run_batch"]

# For a reply that is the expected one to the byte, and so is never parsed.
_AS_EXPECTED = Outcome(Verdict.ACCEPTED)


class Caller:
    """A solution in one fresh sandbox. `limits` change those of the solution's."""

    def __init__(
        self, solution: PreparedSolution, done: Callable[[], bool] = bool, **limits: float
    ) -> None:
        """Waiting raises Cancelled once the job is cancelled, or `done()` is true."""
        self._solution = solution
        self._limits = replace(solution.limits, **limits)  # type: ignore[arg-type]
        self.talk = Conversation(
            solution.program.start(), self._limits, lambda: solution.progress.cancelled or done()
        )
        self.loaded = False
        self.stopped: Reason | None = None

    @property
    def usable(self) -> bool:
        return self.loaded and self.stopped is None

    def call(self, cases: Sequence[EncodedCase]) -> Iterator[Outcome]:
        """Each case's outcome. A failure to load, or a broken limit, is the last one."""
        talk = self.talk
        talk.send(b"".join([case.request for case in cases]))
        try:
            if not self.loaded and (line := talk.receive()) != wire.LOADED:
                reply = wire.parse_reply(line)
                yield self._blame(reply if isinstance(reply, wire.Fault) else wire.GARBLED)
                return
            self.loaded = True
            for case in cases:
                line = talk.receive()
                yield _AS_EXPECTED if line == case.reply else self._mark(case, line)
        except Stopped as stop:
            yield self._stop(stop)

    def settle(self) -> Outcome | None:
        """A limit that was broken between the host's last two looks, if any."""
        try:
            self.talk.settle()
        except Stopped as stop:
            return None if self.stopped else self._stop(stop)
        return None

    def close(self) -> None:
        self.talk.close()

    def _stop(self, stop: Stopped) -> Outcome:
        self.stopped = stop.reason
        return explain.of_stop(stop, self._limits)

    def _mark(self, case: EncodedCase, line: bytes) -> Outcome:
        reply, problem = wire.parse_reply(line), self._solution.problem
        if isinstance(reply, wire.Fault):
            return self._blame(reply)
        args, signature = case.args, problem.signature
        kind = signature.answer(args)
        if isinstance(reply, wire.Unfit):
            return explain.unfit(signature.verb, reply.text, kind)
        if misfit := kind.misfit(reply.value):
            self.talk.settle()
            printed = self.talk.output.size > 0
            return explain.wrong_type(signature.verb, reply.value, kind, misfit, printed)
        expected = case.expected
        if difference := problem.difference(args, expected, reply.value):
            return explain.wrong_value(signature, args, expected, reply.value, difference)
        return Outcome(Verdict.ACCEPTED, reply.value)

    def _blame(self, fault: wire.Fault) -> Outcome:
        chosen = self._solution.language.label
        if fault.kind is wire.FaultKind.COMPILE and (
            other := other_language(self._solution.source, chosen)
        ):
            advice = f"This looks like {other}, but the chosen language is {chosen}."
            fault = replace(fault, message=f"{advice}\n{fault.message}")
        return explain.of_fault(fault, self._limits)


@dataclass(frozen=True)
class BatchResult:
    """What one sandbox made of some cases: how many passed, and how the last one went."""

    passed: int
    last: EncodedCase
    outcome: Outcome
    stdout: str
    cpu_seconds: float
    peak_kb: int
    loaded: bool
    stopped: Reason | None

    def failure(self) -> Failure:
        """An input is named only if running that input alone fails in the same way."""
        outcome = self.outcome
        failure = Failure(outcome.message or "", stdout=self.stdout, line=outcome.line)
        failure = replace(failure, diagnosis=outcome.diagnosis, variables=outcome.variables)
        if outcome.verdict is Verdict.COMPILE_ERROR or not self.loaded:
            return failure
        if self.stopped is Reason.TOTAL_TIME:
            return replace(failure, stdout="")
        return replace(failure, args=self.last.args, expected=self.last.expected, got=outcome.got)

    def case_result(self) -> CaseResult:
        outcome, expected = self.outcome, self.last.expected
        return CaseResult(
            self.last.args,
            expected,
            expected if outcome is _AS_EXPECTED else outcome.got,
            self.stdout,
            outcome.verdict,
            outcome.message,
            outcome.line,
            round(self.cpu_seconds * 1000, 1),
        )


def run_batch(
    solution: PreparedSolution, cases: Sequence[EncodedCase], counted: bool = False
) -> BatchResult:
    """In one fresh sandbox, up to the first failure. With `counted`, passes add to the progress."""
    passed, outcome, progress = 0, _AS_EXPECTED, solution.progress
    with closing(Caller(solution)) as caller:
        # What a waiting sandbox spent on its own start is not the solution's time.
        idle_seconds = caller.talk.cpu_seconds()
        watch = Watch(
            solution, caller.talk, cases, lambda: passed if caller.loaded else None, counted
        )
        caller.talk.on_tick = watch.on_tick
        for outcome in caller.call(cases):
            if outcome.failed:
                break
            passed += 1
            progress.passed += counted
            progress.slow = False
        outcome = caller.settle() or outcome
        # A limit found broken only at the end still has to fail a case.
        if outcome.failed and passed == len(cases):
            passed -= 1
            progress.passed -= counted
        usage = caller.talk.usage()
    outcome = watch.located(outcome, caller.stopped)
    return BatchResult(
        passed,
        cases[min(passed, len(cases) - 1)],
        outcome,
        caller.talk.output.text(),
        usage.cpu_seconds - idle_seconds,
        usage.peak_kb,
        caller.loaded,
        caller.stopped,
    )
