"""Your record: export and import."""

from flask import render_template

from judge.practice.reports.problems import list_problems
from judge.practice.transfer import quota
from judge.practice.transfer.earlier import files, limits
from judge.web.context import learner, school


def show() -> str:
    problems = list_problems(school(), learner())
    limit, too_large = quota.largest_file(school().settings.import_quota)
    return render_template(
        "record.html",
        in_the_way=[row for row in problems if not row.study.visible.shows("export")],
        place=school().store.place,
        limit=limit,
        too_large=too_large,
        history_limits={
            "read": files.READ,
            "passed_over": files.PASSED_OVER,
            "files": limits.MAX_FILES,
            "bytes": limits.MAX_BYTES,
            "file_bytes": limits.MAX_FILE_BYTES,
            "too_many_files": str(limits.too_much(limits.TOO_MANY_FILES)),
            "too_many_bytes": str(limits.too_much(limits.TOO_MANY_BYTES)),
        },
    )
