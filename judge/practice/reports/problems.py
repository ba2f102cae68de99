"""Problems, as one learner may see them now."""

from judge.catalog import prose
from judge.catalog.patterns import lesson_file, slug_of
from judge.languages import starter_code
from judge.practice.judging.languages import list_languages
from judge.practice.reports.plans import followed_plans, place_of
from judge.practice.reports.rows import read_records, row_of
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
    return tuple(row_of(school, records, problem.slug) for problem in school.catalog.problems())


def get_problem(school: School, learner: str, slug: str, plan: str = "") -> ProblemView:
    """`plan` chooses among the study plans that hold this problem."""
    problem = school.problem(slug)
    records = read_records(school, learner)
    row = row_of(school, records, slug)
    hints = prose.hints(problem)
    revealed = hints[: row.study.visible.hints]
    has_lesson = row.study.visible.shows("lesson") and lesson_file(school.catalog, problem.pattern)
    school.grader.prepare_cases(problem)
    return ProblemView(
        **vars(row),
        statement_html=prose.statement_html(problem),
        starter=starter_code(problem.signature),
        hints=Hints(len(hints), revealed, tuple(map(prose.render_markdown, revealed))),
        parameters=tuple(ParameterView(p.name, str(p.type)) for p in problem.signature.parameters),
        examples=tuple(ExampleView(each.args, each.expected) for each in problem.examples),
        target_minutes=problem.target_minutes,
        languages=list_languages(school),
        place=place_of(school, followed_plans(school, learner), records, slug, plan),
        lesson=slug_of(problem.pattern) if has_lesson else None,
    )


def overview(school: School, learner: str) -> Overview:
    rows, now = list_problems(school, learner), school.clock()
    due = sorted((row.study.due, row.slug) for row in rows if row.study.due)
    return Overview(rows, tuple(slug for moment, slug in due if moment <= now))
