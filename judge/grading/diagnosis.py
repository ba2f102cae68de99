"""Names the known mistake that a wrong solution behaves like. It never reads the source."""

import json
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import lru_cache

from judge.catalog import Problem
from judge.catalog.mistakes import Mistakes, Specimen, read_mistakes
from judge.grading.explain import Outcome
from judge.grading.interview import Interview
from judge.grading.results import Failure, Verdict
from judge.grading.trial import Question, Trial
from judge.languages import Program, wire
from judge.languages.signature import Value
from judge.sandbox import Cancelled

log = logging.getLogger(__name__)
# A mark is what is compared of an outcome: one of these, or a wrong answer as JSON.
RIGHT, GAVE_UP, CRASHED = "right", "gave up", "crashed"
_SOLUTION_SECONDS = 0.3
# Specimens run only for code that answered every probe in time, and on each probe only once.
# They need a fraction of this; the rest is so that a busy machine still gives a first diagnosis.
_SPECIMEN_SECONDS = 2.0


def diagnose(trial: Trial, failure: Failure, prepare: Callable[[str], Program]) -> str | None:
    """`prepare` makes a Program of a Python source, such as one of the problem's samples."""
    if failure.args is None:
        return None
    try:
        return _diagnose(trial, failure, prepare)
    except Cancelled:
        raise
    except TimeoutError:
        return None
    except Exception as error:
        # The verdict is settled, and stands without a diagnosis.
        log.warning("Diagnosing a solution to %s failed: %s", trial.problem.slug, error)
        return None


def marks(
    trial: Trial, mistakes: Mistakes, questions: Sequence[Question], seconds: float
) -> list[str]:
    """One per question, in order; fewer if the time runs out or the code crashes."""
    found: list[str] = []
    with Interview(trial, seconds) as interview:
        # Code that crashes mostly does so at once, and may need a new sandbox each time.
        for batch in (questions[:1], questions[1:]):
            if CRASHED not in found:
                found += [_mark(outcome, mistakes.no_answer) for outcome in interview.ask(batch)]
    return found


def _mark(outcome: Outcome, no_answer: Sequence[Value]) -> str:
    if outcome.verdict is Verdict.ACCEPTED:
        return RIGHT
    if outcome.verdict is not Verdict.WRONG_ANSWER:
        return CRASHED
    return GAVE_UP if outcome.got is None or outcome.got in no_answer else json.dumps(outcome.got)


class _Casebook:
    """A problem's mistakes, and the marks that their specimens have earned on the probes."""

    def __init__(self, problem: Problem, mistakes: Mistakes) -> None:
        self.mistakes = mistakes
        questions = [Question.of(args, problem.solve(args)) for args in mistakes.probes]
        self.probes = {question.request: question for question in questions}
        self.marks: dict[str, dict[bytes, str]] = {s.name: {} for s in mistakes.specimens}


@lru_cache(maxsize=64)
def _casebook(problem: Problem) -> _Casebook | None:
    mistakes = read_mistakes(problem)
    return _Casebook(problem, mistakes) if mistakes else None


def _diagnose(trial: Trial, failure: Failure, prepare: Callable[[str], Program]) -> str | None:
    book = _casebook(trial.problem)
    # A crash or a broken limit names its own cause, and has no answer to compare.
    if book is None or failure.args is None or failure.line is not None:
        return None
    failing = Question.of(failure.args, failure.expected)
    questions = {failing.request: failing} | book.probes
    found = marks(trial, book.mistakes, list(questions.values()), _SOLUTION_SECONDS)
    if len(found) < len(questions) or CRASHED in found:
        return None
    theirs = dict(zip(questions, found, strict=True))
    # Code that does not repeat its failure cannot be told by its answers.
    shown = _mark(Outcome(Verdict.WRONG_ANSWER, failure.got), book.mistakes.no_answer)
    if theirs[failing.request] != shown:
        return None
    deadline = time.monotonic() + _SPECIMEN_SECONDS

    def agrees(specimen: Specimen, requests: Sequence[bytes], until: float) -> bool:
        kept = book.marks[specimen.name]
        known = dict(kept)
        if missing := [request for request in requests if request not in known]:
            with closing(prepare(specimen.source)) as program:
                sample = replace(trial, source=specimen.source, program=program)
                asked = [questions[request] for request in missing]
                fresh = marks(sample, book.mistakes, asked, until - time.monotonic())
            known.update(zip(missing, fresh, strict=False))
            kept.update({request: known[request] for request in known.keys() & book.probes.keys()})
            if len(fresh) < len(missing):
                raise TimeoutError
        return all(known[request] == theirs[request] for request in requests)

    def is_alike(specimen: Specimen) -> bool:
        # One input rules out most specimens, nearly always without running them.
        telling = wire.request(specimen.fails_on)
        return (
            theirs[telling] != RIGHT
            and agrees(specimen, [telling], deadline)
            and agrees(specimen, list(book.probes), deadline)
        )

    alike = list(filter(is_alike, book.mistakes.specimens))
    if len({specimen.says for specimen in alike}) != 1:
        return None
    # The failing input may be a large one, and gets no more time than the solution had.
    deadline = time.monotonic() + _SOLUTION_SECONDS
    return next((s.says for s in alike if agrees(s, [failing.request], deadline)), None)
