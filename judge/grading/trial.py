"""One solution to one problem, and the sandboxes in which it is put through cases."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace

from judge.catalog import Problem
from judge.grading import explain
from judge.grading.explain import Outcome
from judge.grading.progress import Progress
from judge.grading.results import CaseResult, Failure, Verdict
from judge.languages import Language, Program, pasted, wire
from judge.languages.signature import Args, Value
from judge.sandbox import Conversation, Limits, Reason, Stopped


@dataclass(frozen=True)
class Question:
    """A case, with its request and its likeliest right reply already encoded."""

    args: Args
    expected: Value
    request: bytes
    reply: bytes

    @classmethod
    def of(cls, args: Args, expected: Value) -> "Question":
        return cls(args, expected, wire.request(args), wire.reply_for(expected))


@dataclass(frozen=True)
class Sitting:
    """What one sandbox made of a run of cases: how many passed, and how the last one went."""

    passed: int
    outcome: Outcome
    stdout: str
    cpu_seconds: float
    peak_kb: int
    loaded: bool
    stopped: Reason | None

    @property
    def failed(self) -> bool:
        return self.outcome.verdict is not Verdict.ACCEPTED

    def failure(self, question: Question) -> Failure:
        """An input is named only if running that input alone fails in the same way."""
        outcome = self.outcome
        failure = Failure(outcome.message or "", stdout=self.stdout, line=outcome.line)
        if outcome.verdict is Verdict.COMPILE_ERROR or not self.loaded:
            return failure
        if self.stopped is Reason.TOTAL_TIME:
            return replace(failure, stdout="")
        return replace(failure, args=question.args, expected=question.expected, got=outcome.got)

    def case_result(self, question: Question) -> CaseResult:
        outcome = self.outcome
        return CaseResult(
            question.args,
            question.expected,
            outcome.got,
            self.stdout,
            outcome.verdict,
            outcome.message,
            outcome.line,
            round(self.cpu_seconds * 1000, 1),
        )


@dataclass(frozen=True)
class Trial:
    problem: Problem
    language: Language
    source: str
    program: Program
    limits: Limits
    progress: Progress

    def question(self, args: Args) -> Question:
        return Question.of(args, self.problem.solve(args))

    @contextmanager
    def sandbox(self) -> Iterator[Conversation]:
        talk = Conversation(self.program.start(), self.limits, lambda: self.progress.cancelled)
        with closing(talk):
            yield talk

    def sit(self, questions: Sequence[Question], counted: bool = False) -> Sitting:
        """Ask the questions in one fresh sandbox, and stop at the first that fails.

        With `counted`, each pass is added to the progress.
        """
        passed, loaded, stopped, progress = 0, False, None, self.progress
        with self.sandbox() as talk:
            # What a waiting sandbox spent on its own start is not the solution's time.
            idle_seconds = talk.cpu_seconds()
            talk.send(b"".join([question.request for question in questions]))
            try:
                outcome = self.load(talk)
                loaded = outcome is None
                for question in questions if loaded else ():
                    line = talk.receive()
                    outcome = None if line == question.reply else self.mark(question, line, talk)
                    if outcome and outcome.verdict is not Verdict.ACCEPTED:
                        break
                    passed += 1
                    progress.passed += counted
                usage = talk.settle()
            except Stopped as stop:
                outcome, stopped = explain.of_stop(stop, self.limits), stop.reason
                # A limit found broken only at the end still has to fail a case.
                if passed == len(questions):
                    passed -= 1
                    progress.passed -= counted
                with suppress(Stopped):
                    talk.settle()
                usage = talk.usage()
        outcome = outcome or Outcome(Verdict.ACCEPTED, questions[-1].expected)
        cpu_seconds = usage.cpu_seconds - idle_seconds
        return Sitting(
            passed, outcome, talk.output.text(), cpu_seconds, usage.peak_kb, loaded, stopped
        )

    def load(self, talk: Conversation) -> Outcome | None:
        """Wait for the source to load. Returns what went wrong, if anything did."""
        line = talk.receive()
        if line == wire.LOADED:
            return None
        reply = wire.parse_reply(line)
        return self.blame(reply if isinstance(reply, wire.Fault) else wire.GARBLED)

    def mark(self, question: Question, line: bytes, talk: Conversation) -> Outcome:
        reply, returns = wire.parse_reply(line), self.problem.signature.returns
        if isinstance(reply, wire.Fault):
            return self.blame(reply)
        if isinstance(reply, wire.Unfit):
            return explain.unfit(reply.text, returns)
        if not explain.has_type(reply.value, returns):
            talk.settle()
            return explain.wrong_type(reply.value, returns, printed=talk.output.size > 0)
        if self.problem.accepts(question.args, question.expected, reply.value):
            return Outcome(Verdict.ACCEPTED, reply.value)
        return explain.wrong_value(reply.value, question.expected)

    def blame(self, fault: wire.Fault) -> Outcome:
        chosen = self.language.label
        if fault.kind is wire.FaultKind.COMPILE and (
            other := pasted.other_language(self.source, chosen)
        ):
            advice = f"This looks like {other}, but the chosen language is {chosen}."
            fault = replace(fault, message=f"{advice}\n{fault.message}")
        return explain.of_fault(fault, self.limits)
