"""Export and import as the pages offer them, where a recall check keeps its secrets."""

import io

from judge.practice import transfer
from judge.practice.school import School


def export_record(school: School, learner: str) -> bytes:
    # A removed problem's recall check cannot be ended, so it must not hold the export up.
    installed = {problem.slug for problem in school.catalog.problems()}
    out = io.BytesIO()
    transfer.write_record(school.store, learner, out, school.clock(), guarded=installed)
    return out.getvalue()


def export_table(school: School, learner: str) -> bytes:
    problems = school.catalog.problems()
    return transfer.study_table(
        school.store, learner, problems, school.clock(), school.zone, hide_for_recall=True
    )


def import_record(school: School, learner: str, data: bytes) -> transfer.Imported:
    return transfer.merge(school.store, learner, transfer.read_record(data))
