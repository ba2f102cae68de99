"""The Class page, which exists only with accounts on."""

from datetime import timedelta

from flask import Blueprint, render_template, request

from judge.catalog.plans import plans_of
from judge.practice.teaching import assignments
from judge.practice.teaching.work import STATES, STUCK_AFTER_FAILURES
from judge.practice.workspace.note_search import MAX_QUERY_LENGTH
from judge.web.api.classroom import asked_filters, asked_report
from judge.web.context import learner, require_admin, school

blueprint = Blueprint("classroom", __name__)


@blueprint.get("/class")
def show() -> str:
    require_admin()
    report, filters = asked_report(), asked_filters()
    summary = report.assignments[0] if filters.assignment else None
    named = [*report.hidden, *(mistake.problem for mistake in report.mistakes)]
    named += summary.assignment.problems if summary else ()
    return render_template(
        "class.html",
        report=report,
        filters=filters,
        chosen={name: value for name, value in vars(filters).items() if value},
        plans=plans_of(school().catalog).plans,
        titles={slug: school().problem(slug).title for slug in named},
        limit=MAX_QUERY_LENGTH,
        summary=summary,
        states=STATES,
        stuck_after=STUCK_AFTER_FAILURES,
    )


@blueprint.get("/class/assignment")
def assignment() -> str:
    """The form for a new assignment, or for the one with the `id` in the query."""
    require_admin()
    every = {
        each.id: each for each in assignments.list_assignments(school(), learner()).assignments
    }
    which = request.args.get("id", "")
    if which and which not in every:
        raise assignments.missing(which)
    found, today = every.get(which), school().clock().astimezone(school().zone).date()
    ticked = [school().problem(slug) for slug in found.problems] if found else []
    rest = [p for p in school().catalog.problems() if not found or p.slug not in found.problems]
    return render_template(
        "class/assignment.html",
        assignment=found,
        due=found.due if found else today + timedelta(weeks=1),
        zone=str(school().zone),
        plans=plans_of(school().catalog).plans,
        problems=ticked + rest,
        max_title=assignments.MAX_TITLE,
    )
