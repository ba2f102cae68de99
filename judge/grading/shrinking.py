"""Searches for the smallest input on which a solution still fails in the same way."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, islice

from judge.catalog import Problem
from judge.catalog.simpler import WAYS, Weight, simpler, weight
from judge.grading.interview import Interview
from judge.grading.results import Failure, Verdict
from judge.grading.trial import Question, Trial
from judge.languages import wire
from judge.languages.signature import Args

SHRUNK_VERDICTS = (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
# The search may take half as long as it took to find the failure, within these bounds.
_LEAST_SECONDS, _MOST_SECONDS = 0.1, 1.5
_FIRST_SWEPT, _MOST_SWEPT = 200, 2000
_FIRST_BATCH, _LARGEST_BATCH = 16, 128
_CONFIRMATIONS = 3


def shrink(
    trial: Trial,
    verdict: Verdict,
    failure: Failure,
    spent_seconds: float,
    passed: Iterable[Question] = (),
    alone: bool = False,
) -> Failure:
    """`failure`, or one on a smaller input that has been confirmed in a sandbox of its own.

    `passed` need not be asked again. `alone` is for code that is known to keep state.
    """
    if verdict not in SHRUNK_VERDICTS or failure.args is None:
        return failure
    seconds = min(max(spent_seconds / 2, _LEAST_SECONDS), _MOST_SECONDS)
    with Interview(trial, seconds, alone) as interview:
        search = _Search(trial, interview, verdict, failure.args, passed)
        search.run()
    for question in search.found[::-1][:_CONFIRMATIONS]:
        sitting = trial.sit([question])
        if sitting.outcome.verdict is verdict:
            return replace(sitting.failure(question), shrunk_from=failure.args)
    return failure


class _Search:
    def __init__(
        self,
        trial: Trial,
        interview: Interview,
        verdict: Verdict,
        args: Args,
        passed: Iterable[Question],
    ) -> None:
        self._trial, self._interview, self._verdict = trial, interview, verdict
        self._asked = {question.request for question in passed}
        self._best = args
        self.found: list[Question] = []

    def run(self) -> None:
        # If every smaller input can be tried, the first to fail is the smallest there is.
        if self._sweep(_FIRST_SWEPT):
            return
        fruitless = 0
        for way in cycle(WAYS):
            moved = self._try(self._questions(simpler(self._trial.problem, self._best, way)))
            fruitless = 0 if moved else fruitless + 1
            if fruitless == len(WAYS) or self._interview.over:
                break
        self._sweep(_MOST_SWEPT)

    def _sweep(self, most: int) -> bool:
        """Try the lightest inputs that are known. True if no lighter failure can exist."""
        if self._interview.over:
            return True
        problem = self._trial.problem
        known, complete_below = _lightest(problem, most)
        limit = weight(problem, self._best)
        lighter = known[: bisect_left(known, limit, key=lambda pair: pair[0])]
        self._try(question for _, question in lighter if question.request not in self._asked)
        return weight(problem, self._best)[0] < complete_below

    def _try(self, questions: Iterator[Question]) -> bool:
        """Move to the first candidate that fails. False if none does, or the time is up."""
        batch_size = _FIRST_BATCH
        while batch := list(islice(questions, batch_size)):
            for question, outcome in zip(batch, self._interview.ask(batch), strict=False):
                if outcome.verdict is self._verdict:
                    self._best = question.args
                    self.found.append(question)
                    return True
                self._asked.add(question.request)
            batch_size = min(2 * batch_size, _LARGEST_BATCH)
        return False

    def _questions(self, candidates: Iterable[Args]) -> Iterator[Question]:
        for args in candidates:
            if self._interview.over:
                return
            if wire.request(args) not in self._asked:
                yield self._trial.question(args)


@lru_cache(maxsize=32)
def _lightest(problem: Problem, most: int) -> tuple[list[tuple[Weight, Question]], int]:
    """Up to `most` light inputs in order, and the size below which none is missing."""
    sizes = problem.sizes
    if sizes and sizes.count is not None:
        questions = [Question.of(a, problem.solve(a)) for a in islice(sizes.every_input(), most)]
        complete_below = sizes.of(questions[-1].args)
    else:
        questions = [Question.of(case.args, case.expected) for case in problem.suite[:most]]
        complete_below = 0
    weighed = [(weight(problem, question.args), question) for question in questions]
    return sorted(weighed, key=lambda pair: pair[0]), complete_below
