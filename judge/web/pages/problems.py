"""The problem list."""

from dataclasses import fields

from flask import render_template, request

from judge.catalog.plans import plans_of
from judge.practice.preferences import read_preferences
from judge.practice.reports.listing import Filters, list_page
from judge.practice.workspace.note_search import MAX_QUERY_LENGTH
from judge.web.context import learner, school


def show() -> str:
    asked = {field.name: request.args.get(field.name, "") for field in fields(Filters)}
    filters = Filters(**asked)
    return render_template(
        "problems.html",
        listing=list_page(school(), learner(), filters, request.args.get("page", 1, type=int)),
        filters=filters,
        show_topics=read_preferences(school(), learner()).show_topics,
        chosen={name: value for name, value in asked.items() if value},
        limit=MAX_QUERY_LENGTH,
        broken=school().catalog.broken,
        broken_plans=plans_of(school().catalog).broken,
    )
