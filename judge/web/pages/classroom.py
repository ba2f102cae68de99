"""The Class page, which exists only with accounts on."""

from flask import Blueprint, render_template

from judge.practice.note_search import MAX_QUERY_LENGTH
from judge.practice.plans import plans_of
from judge.web.api.classroom import asked_filters, asked_report
from judge.web.context import require_admin, school

blueprint = Blueprint("classroom", __name__)


@blueprint.get("/class")
def show() -> str:
    require_admin()
    report, filters = asked_report(), asked_filters()
    named = (*report.hidden, *(mistake.problem for mistake in report.mistakes))
    return render_template(
        "class.html",
        report=report,
        filters=filters,
        chosen={name: value for name, value in vars(filters).items() if value},
        plans=plans_of(school().catalog).plans,
        titles={slug: school().problem(slug).title for slug in named},
        limit=MAX_QUERY_LENGTH,
    )
