"""Problems, as one learner may see them now."""

from judge.catalog import prose
from judge.languages import starter_code
from judge.practice.languages import list_languages
from judge.practice.plans import place_of
from judge.practice.rows import UNTOUCHED, read_records, show_row
from judge.practice.school import School
from judge.practice.views import (
    ExampleView,
    Hints,
    Overview,
    ParameterView,
    ProblemRow,
    ProblemView,
)


def list_problems(school: School, learner: str) -> tuple[ProblemRow, ...]:
    records = read_records(school, learner)
    return tuple(
        show_row(school, problem, records.get(problem.slug, UNTOUCHED))
        for problem in school.catalog.problems()
    )


def get_problem(school: School, learner: str, slug: str, plan: str = "") -> ProblemView:
    """`plan` chooses among the study plans that hold this problem."""
    problem = school.problem(slug)
    records = read_records(school, learner)
    record = records.get(slug, UNTOUCHED)
    hints = prose.hints(problem)
    revealed = hints[: record.visible_hints]
    return ProblemView(
        **vars(show_row(school, problem, record)),
        statement_html=prose.statement_html(problem),
        starter=starter_code(problem.signature),
        hints=Hints(len(hints), revealed, tuple(map(prose.render_markdown, revealed))),
        parameters=tuple(ParameterView(p.name, str(p.type)) for p in problem.signature.parameters),
        examples=tuple(ExampleView(each.args, each.expected) for each in problem.examples),
        target_minutes=problem.target_minutes,
        languages=list_languages(school),
        place=place_of(school, records, slug, plan),
    )


def overview(school: School, learner: str) -> Overview:
    rows, now = list_problems(school, learner), school.clock()
    due = sorted((row.study.due, row.slug) for row in rows if row.study.due)
    return Overview(rows, tuple(slug for moment, slug in due if moment <= now))
