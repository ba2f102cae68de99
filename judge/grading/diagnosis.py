"""Names the known mistake that a wrong solution behaves like. It never reads the source."""

import logging
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from weakref import WeakKeyDictionary

from judge.catalog import EncodedCase, Problem
from judge.catalog.mistakes import Specimen, read_mistakes
from judge.grading.calling import PreparedSolution
from judge.grading.casebook import CRASHED, RIGHT, Casebook, Prepare, mark, marks, open_casebook
from judge.grading.explain import Outcome
from judge.grading.results import Failure, Verdict
from judge.sandbox import Cancelled

log = logging.getLogger(__name__)
_casebooks: WeakKeyDictionary[Problem, Casebook | None] = WeakKeyDictionary()


def diagnose(solution: PreparedSolution, failure: Failure, prepare: Prepare) -> str | None:
    if failure.args is None:
        return None
    try:
        return _diagnose(solution, failure, prepare)
    except Cancelled:
        raise
    except TimeoutError:
        return None
    except Exception as error:
        # The verdict is settled, and stands without a diagnosis.
        log.warning("Diagnosing a solution to %s failed: %s", solution.problem.slug, error)
        return None


def casebook_of(solution: PreparedSolution, prepare: Prepare) -> Casebook | None:
    """That of the solution's problem, or None if it lists no mistakes."""
    problem = solution.problem
    if problem not in _casebooks:
        mistakes = read_mistakes(problem)
        _casebooks[problem] = open_casebook(solution, mistakes, prepare) if mistakes else None
    return _casebooks[problem]


def _diagnose(solution: PreparedSolution, failure: Failure, prepare: Prepare) -> str | None:
    book = casebook_of(solution, prepare)
    # A crash or a broken limit names its own cause, and has no answer to compare.
    if book is None or failure.args is None or failure.line is not None:
        return None
    failing = EncodedCase.of(failure.args, failure.expected)
    cases = {failing.request: failing} | book.probes
    found = marks(solution, book.mistakes, list(cases.values()), solution.budgets.probing_solution)
    if len(found) < len(cases) or CRASHED in found:
        return None
    theirs = dict(zip(cases, found, strict=True))
    # Code that does not repeat its failure cannot be told by its answers.
    shown = mark(
        solution.problem, book.mistakes, failing, Outcome(Verdict.WRONG_ANSWER, failure.got)
    )
    if theirs[failing.request] != shown:
        return None
    deadline = time.monotonic() + solution.budgets.probing_specimens

    def agrees(specimen: Specimen, requests: Sequence[bytes], until: float) -> bool:
        kept = book.marks[specimen.name]
        known = dict(kept)
        if missing := [request for request in requests if request not in known]:
            with closing(prepare(specimen.source)) as program:
                sample = replace(solution, source=specimen.source, program=program)
                asked = [cases[request] for request in missing]
                fresh = marks(sample, book.mistakes, asked, until - time.monotonic())
            known.update(zip(missing, fresh, strict=False))
            kept.update({request: known[request] for request in known.keys() & book.probes.keys()})
            if len(fresh) < len(missing):
                raise TimeoutError
        return all(known[request] == theirs[request] for request in requests)

    def is_alike(specimen: Specimen) -> bool:
        # One input rules out most specimens, nearly always without running them.
        telling = book.telling.get(specimen.name)
        return (
            telling is not None
            and theirs[telling] != RIGHT
            and agrees(specimen, [telling], deadline)
            and agrees(specimen, list(book.probes), deadline)
        )

    alike = list(filter(is_alike, book.mistakes.specimens))
    if len({specimen.says for specimen in alike}) != 1:
        return None
    # The failing input may be a large one, and gets no more time than the solution had.
    deadline = time.monotonic() + solution.budgets.probing_solution
    return next((s.says for s in alike if agrees(s, [failing.request], deadline)), None)
