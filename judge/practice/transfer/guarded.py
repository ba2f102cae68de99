"""Export and import as the pages offer them, where what is hidden stays hidden."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from judge.practice import transfer
from judge.practice.school import School
from judge.refusals import Unavailable

# In one process. Each holds a thread and its file, and works for half of the time.
_MOST_IMPORTS = 2
_importing: set[str] = set()
_importing_lock = threading.Lock()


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
    with _turn(learner):
        record = transfer.read_record(file, shared=True)
        quota = school.settings.import_quota
        return transfer.merge(school.store, learner, record, school.catalog, quota_mib=quota)


@contextmanager
def _turn(learner: str) -> Iterator[None]:
    with _importing_lock:
        if learner in _importing:
            raise Unavailable("An import of yours is still under way. Try again once it ends.")
        if len(_importing) >= _MOST_IMPORTS:
            raise Unavailable("Other imports are under way. Try again in a minute.")
        _importing.add(learner)
    try:
        yield
    finally:
        _importing.remove(learner)
