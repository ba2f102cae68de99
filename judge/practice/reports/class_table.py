"""The Class page as a CSV file."""

from collections.abc import Iterator

from judge.practice.reports.classroom import ClassFilters, Standing, read_learners, select
from judge.practice.reports.table import Row, as_csv, as_time
from judge.practice.school import School
from judge.practice.teaching import roster
from judge.practice.teaching.work import STATES, Work
from judge.practice.zones import zone_of

_TOTALS = ("Learner", "Last active", "Solved", "Self-reported", "Attempts")
_WORK = ("state", "done", "on time", "not judged here", "stuck on", "mistake")
_UNJUDGED = {"self_reported": "self-reported", "imported": "imported"}


def table(school: School, admin: str, filters: ClassFilters) -> bytes:
    """With every learner and problem that matches. New columns go last, to move no old one."""
    with school.read() as db:
        found = select(school, db, admin, filters)
        slugs = [problem.slug for problem in found.problems]
        learners = read_learners(db, found.people, slugs, slugs)
        works = roster.with_mistakes(db, found.roster, found.hidden)
        zone = zone_of(db, admin, school.zone)

    def rows() -> Iterator[Row]:
        pairs = [f"{p.title}: {what}" for p in found.problems for what in ("mastery", "attempts")]
        names = [f"{each.title or 'Assignment'} (due {each.due})" for each in found.assignments]
        yield [*_TOTALS, *pairs, "Imported", *(f"{n}: {what}" for n in names for what in _WORK)]
        for each in learners:
            about = each.name, as_time(each.last_active, zone)
            totals = each.totals.solved, each.totals.self_reported, each.totals.attempts
            grid = (cell for slug in slugs for cell in _cells(each.standings.get(slug)))
            work = (cell for by in works.values() for cell in _work(school, by.get(each.learner)))
            yield [*about, *totals, *grid, each.totals.imported, *work]

    return as_csv(rows())


def _cells(standing: Standing | None) -> Row:
    if standing is None:
        return "", ""
    return [_UNJUDGED.get(standing.status) or standing.mastery, standing.attempts]


def _work(school: School, work: Work | None) -> Row:
    if work is None:
        return [""] * len(_WORK)
    state = STATES[work.state].lower() + " and late" * (work.late and work.state == "stuck")
    stuck = " | ".join(school.problem(each.problem).title for each in work.stuck)
    mistakes = " | ".join(each.mistake or "(none named)" for each in work.stuck)
    return [state, work.done, work.on_time, work.claimed, stuck, mistakes]
