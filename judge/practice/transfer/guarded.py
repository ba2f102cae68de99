"""Export and import as the pages offer them, where what is hidden stays hidden."""

import io
from typing import IO

from judge.practice import transfer
from judge.practice.school import School
from judge.practice.transfer.pacing import turn


def export_record(school: School, learner: str) -> bytes:
    # A removed problem's recall check cannot be ended, so it must not hold the export up.
    installed = {problem.slug for problem in school.catalog.problems()}
    out = io.BytesIO()
    transfer.write_record(school.store, learner, out, school.clock(), guarded=installed)
    return out.getvalue()


def export_table(school: School, learner: str) -> bytes:
    problems = school.catalog.problems()
    return transfer.study_table(
        school.store, learner, problems, school.clock(), school.zone, guarded=True
    )


def import_record(school: School, learner: str, file: bytes | IO[bytes]) -> transfer.Imported:
    with turn(learner):
        record = transfer.read_record(file, shared=True)
        quota = school.settings.import_quota
        return transfer.merge(school.store, learner, record, school.catalog, quota_mib=quota)
