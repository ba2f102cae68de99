"""Finds the faults that a problem would show only in use, without judging any code."""

from collections.abc import Callable
from operator import attrgetter

from judge.catalog import Problem, ProblemError, prose, suite_of
from judge.catalog.mistakes import read_mistakes

_USES: tuple[Callable[[Problem], object], ...] = (
    prose.statement_html,
    prose.hints,
    prose.editorial,
    suite_of,
    attrgetter("checker", "sizes"),
    read_mistakes,
)


def faults(problem: Problem) -> list[str]:
    found = []
    for use in _USES:
        try:
            use(problem)
        except ProblemError as error:
            found.append(str(error))
    return list(dict.fromkeys(found))
