"""Problems, as one learner may see them now."""

from judge.catalog import Problem, prose
from judge.languages import starter_code
from judge.practice import history
from judge.practice.languages import list_languages
from judge.practice.school import School
from judge.practice.study import read_record, show_study
from judge.practice.views import (
    ExampleView,
    Hints,
    Overview,
    ParameterView,
    ProblemRow,
    ProblemStatus,
    ProblemView,
    Study,
)
from judge.study import Record


def list_problems(school: School, learner: str) -> tuple[ProblemRow, ...]:
    with school.read() as db:
        records = history.load_all(db, learner)
    return tuple(
        _row(school, problem, records.get(problem.slug, Record()))
        for problem in school.catalog.problems()
    )


def get_problem(school: School, learner: str, slug: str) -> ProblemView:
    problem = school.problem(slug)
    record = read_record(school, learner, slug)
    hints = prose.hints(problem)
    revealed = hints[: record.visible_hints]
    return ProblemView(
        **vars(_row(school, problem, record)),
        statement_html=prose.statement_html(problem),
        starter=starter_code(problem.signature),
        hints=Hints(len(hints), revealed, tuple(map(prose.render_markdown, revealed))),
        parameters=tuple(ParameterView(p.name, str(p.type)) for p in problem.signature.parameters),
        examples=tuple(ExampleView(each.args, each.expected) for each in problem.examples),
        target_minutes=problem.target_minutes,
        languages=list_languages(school),
    )


def get_study(school: School, learner: str, slug: str) -> Study:
    school.problem(slug)
    return show_study(school, read_record(school, learner, slug))


def overview(school: School, learner: str) -> Overview:
    rows, now = list_problems(school, learner), school.clock()
    due = sorted((row.study.due, row.slug) for row in rows if row.study.due)
    return Overview(rows, tuple(slug for moment, slug in due if moment <= now))


def _row(school: School, problem: Problem, record: Record) -> ProblemRow:
    return ProblemRow(
        slug=problem.slug,
        title=problem.title,
        difficulty=problem.difficulty,
        # A topic names the technique that a recall check asks the learner to remember.
        topics=() if record.recall else tuple(problem.topics),
        status=_status(record),
        study=show_study(school, record),
    )


def _status(record: Record) -> ProblemStatus:
    if record.accepted:
        return "solved"
    if record.marked:
        return "self_reported"
    return "attempted" if record.attempts else "new"
