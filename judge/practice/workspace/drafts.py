"""Work in progress: the editor's text, and the learner's own Run cases."""

from collections.abc import Sequence

from judge.catalog import Problem
from judge.languages import LANGUAGES, MAX_SOURCE_BYTES
from judge.practice import history
from judge.practice.inputs import check_case_count, check_language, check_size
from judge.practice.school import School
from judge.practice.views import Draft, Kept, SavedCases, TypedCode
from judge.practice.workspace import snapshots
from judge.practice.workspace.revisions import needs_saving
from judge.store import Connection, drafts

# Roomier than a submission, so that code which is too long to submit is still kept.
MAX_DRAFT_BYTES = 4 * MAX_SOURCE_BYTES
MAX_CASES_BYTES = 256 * 1024


def get_draft(school: School, learner: str, slug: str, language: str) -> Draft:
    school.problem(slug)
    check_language(language)
    with school.read() as db:
        return _draft(db, _slot(db, learner, slug, language))


def save_draft(
    school: School, learner: str, slug: str, language: str, source: str, revision: int
) -> Draft:
    """`revision` is that of the draft which this text was edited from."""
    problem = school.problem(slug)
    check_language(language)
    check_size("The draft", source, MAX_DRAFT_BYTES)
    with school.write(learner) as db:
        slot = _slot(db, learner, slug, language)
        current = _draft(db, slot)
        if not needs_saving("This draft", current, source, revision):
            return current
        before, now = TypedCode(language, current.source or ""), school.clock()
        if snapshots.is_wiped(problem, before, source):
            snapshots.keep(db, learner, problem, before, now)
        return Draft(source, drafts.save(db, slot, source, now))


def keep_snapshot(school: School, learner: str, slug: str, code: TypedCode) -> Kept:
    problem = school.problem(slug)
    check_language(code.language)
    check_size("The code", code.source, MAX_DRAFT_BYTES)
    with school.write(learner) as db:
        return Kept(snapshots.keep(db, learner, problem, code, school.clock()))


def left_in_check(db: Connection, learner: str, problem: Problem, check_id: str) -> list[TypedCode]:
    """What was written in a recall check, in each language, the last edited first."""
    left = (TypedCode(*each) for each in drafts.of_check(db, learner, problem.slug, check_id))
    return [
        code
        for code in left
        if code.language in LANGUAGES and not snapshots.is_untouched(problem, code)
    ]


def get_cases(school: School, learner: str, slug: str) -> SavedCases:
    school.problem(slug)
    with school.read() as db:
        return _cases(db, learner, slug)


def save_cases(
    school: School, learner: str, slug: str, cases: Sequence[str], revision: int | None = None
) -> SavedCases:
    """Cases are kept as typed, half-finished or not; Run is what validates them."""
    school.problem(slug)
    check_case_count(cases)
    check_size("The text of the cases", "".join(cases), MAX_CASES_BYTES)
    with school.write(learner) as db:
        current = _cases(db, learner, slug)
        if not needs_saving("This list of cases", current, tuple(cases), revision):
            return current
        drafts.save_cases(db, learner, slug, list(cases))
    return SavedCases(tuple(cases), current.revision + 1)


def _cases(db: Connection, learner: str, slug: str) -> SavedCases:
    cases, revision = drafts.get_revised_cases(db, learner, slug)
    return SavedCases(tuple(cases), revision)


def _slot(db: Connection, learner: str, slug: str, language: str) -> drafts.Slot:
    """A recall check or interview has its own draft, so it starts blank and overwrites nothing."""
    session = history.load(db, learner, slug).session
    return drafts.Slot(learner, slug, language, session.id if session else "")


def _draft(db: Connection, slot: drafts.Slot) -> Draft:
    return Draft(*(drafts.get(db, slot) or (None, 0)))
