"""The patterns, what builds on what, where a learner stands in each, and their lessons."""

import logging
from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from judge.catalog import ProblemError, prose
from judge.catalog.patterns import lesson_file, load_patterns, slug_of
from judge.practice.reports.problems import list_problems
from judge.practice.reports.rows import read_records
from judge.practice.school import School
from judge.practice.views import ProblemRow
from judge.refusals import Locked, NotFound
from judge.study.visibility import lessons_locked

log = logging.getLogger(__name__)
_DIFFICULTIES = ("easy", "medium", "hard")


@dataclass(frozen=True)
class PatternView:
    """`builds_on` holds slugs, all of a lower `level`. `mastery` is the mean number of bars over
    `problems`, which leave out any whose topics are hidden.
    """

    slug: str
    name: str
    level: int
    builds_on: tuple[str, ...]
    problems: tuple[ProblemRow, ...]
    solved: int
    mastery: float


@dataclass(frozen=True)
class Roadmap:
    """`broken` names the file and field of each fault."""

    patterns: tuple[PatternView, ...]
    broken: tuple[str, ...]


@dataclass(frozen=True)
class Lesson:
    """`html` is None if the pattern has no lesson, or its file needs mending."""

    pattern: PatternView
    html: str | None


def roadmap(school: School, learner: str) -> Roadmap:
    patterns, faults = load_patterns(school.catalog)
    for fault in faults:
        log.warning("The roadmap needs mending: %s", fault)
    rows = defaultdict(list)
    for row in list_problems(school, learner):
        if row.pattern:
            rows[slug_of(row.pattern)].append(row)
    views = []
    for slug, pattern in patterns.items():
        own = sorted(rows[slug], key=lambda row: _DIFFICULTIES.index(row.difficulty))
        bars = fmean(row.study.mastery for row in own) if own else 0
        solved = sum(row.study.solved for row in own)
        views.append(PatternView(**vars(pattern), problems=tuple(own), solved=solved, mastery=bars))
    return Roadmap(tuple(views), tuple(fault.where for fault in faults))


def lesson(school: School, learner: str, slug: str) -> Lesson:
    pattern = next((p for p in roadmap(school, learner).patterns if p.slug == slug), None)
    if pattern is None:
        raise NotFound(f"There is no pattern called {slug[:80]!r}.")
    if reason := lessons_locked(read_records(school, learner).values()):
        raise Locked(reason)
    file = lesson_file(school.catalog, pattern.name)
    try:
        return Lesson(pattern, prose.lesson_html(file) if file else None)
    except ProblemError as error:
        log.warning("A lesson needs mending: %s", error)
        return Lesson(pattern, None)
