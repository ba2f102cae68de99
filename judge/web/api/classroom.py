"""For admins: the class's grid and its commonest mistakes. It may be a file, so the call answers
for itself.
"""

from dataclasses import replace
from typing import cast

from flask import Response, jsonify

from judge.practice.reports import class_table, classroom
from judge.practice.reports.classroom import ClassFilters, ClassReport
from judge.web.api import record
from judge.web.api.parameters import RequestOption
from judge.web.api.routing import Area, Operation
from judge.web.context import learner, require_admin, school

area = Area("class")


def _filter(name: str, purpose: str) -> RequestOption:
    return RequestOption(name, "query", purpose, "text", {"type": "string", "default": ""}, str)


def _page(name: str, purpose: str) -> RequestOption:
    schema = {"type": "integer", "default": 1}
    return RequestOption(name, "query", purpose, "a whole number", schema, int)


FILTERS = (
    _filter("name", "Only the learners whose name holds these words."),
    _filter("title", "Only the problems whose title holds these words."),
    _filter("plan", "Only the problems of the study plan with this slug, in its order."),
    _filter("assignment", "Only the problems of this assignment, with each learner's `work`."),
    _filter("state", "Only the learners whose work on that assignment is in this state."),
)
PAGES = (
    _page("page", f"Which {classroom.LEARNERS_PER_PAGE} learners."),
    _page("problem_page", f"Which {classroom.PROBLEMS_PER_PAGE} problems."),
)
FORMAT = replace(record.FORMAT, purpose="`csv` gives every page of the grid, as text/csv.")


def asked_filters() -> ClassFilters:
    return ClassFilters(**{each.name: str(each.read()) for each in FILTERS})


def asked_report() -> ClassReport:
    pages = (cast(int, each.read()) for each in PAGES)
    return classroom.report(school(), learner(), asked_filters(), *pages)


def get_class() -> Response:
    """Get each learner's mastery and attempts on each problem, and the commonest mistakes."""
    require_admin()
    if FORMAT.read() == "json":
        return jsonify(asked_report())
    return record.download(class_table.table(school(), learner(), asked_filters()), "class", "csv")


_REFUSED = {
    403: "You are not an admin.",
    404: "There is no such plan or assignment.",
    422: "A filter is too long, or is not a state.",
}
_OPERATION = Operation("GET", 200, None, ClassReport, (*FILTERS, *PAGES, FORMAT), _REFUSED, None)
area.add("/class", get_class, _OPERATION)
