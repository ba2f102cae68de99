"""Your record: export and import."""

from flask import render_template

from judge.practice.problems import list_problems
from judge.practice.transfer import MAX_RECORD_BYTES, TOO_LARGE
from judge.web.context import learner, school


def show() -> str:
    problems = list_problems(school(), learner())
    return render_template(
        "record.html",
        recalls=[row for row in problems if row.study.recall_open],
        place=school().store.place,
        limit=MAX_RECORD_BYTES,
        too_large=TOO_LARGE,
    )
