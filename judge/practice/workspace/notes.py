"""A learner's notes on a problem. They are saved like a draft."""

from judge.catalog.prose.untrusted import Preview, render_untrusted
from judge.practice import history
from judge.practice.inputs import check_size
from judge.practice.learning.study import require
from judge.practice.school import School
from judge.practice.views import Draft
from judge.practice.workspace.revisions import needs_saving
from judge.store import Connection, notes

MAX_NOTE_BYTES = 64 * 1024


def get_note(school: School, learner: str, slug: str) -> Draft:
    school.problem(slug)
    with school.read() as db:
        return _note(db, learner, slug)


def save_note(school: School, learner: str, slug: str, source: str, revision: int) -> Draft:
    """`revision` is that of the note which this text was edited from."""
    school.problem(slug)
    check_size("The note", source, MAX_NOTE_BYTES)
    with school.write(learner) as db:
        current = _note(db, learner, slug)
        if not needs_saving("This note", current, source, revision):
            return current
        notes.save(db, learner, slug, source, revision + 1)
    return Draft(source, revision + 1)


def preview_note(source: str) -> Preview:
    check_size("The note", source, MAX_NOTE_BYTES)
    return render_untrusted(source)


def _note(db: Connection, learner: str, slug: str) -> Draft:
    require(history.load(db, learner, slug), "notes")
    return Draft(*(notes.get(db, learner, slug) or (None, 0)))
