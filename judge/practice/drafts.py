"""Work in progress: the editor's text, and the learner's own Run cases."""

from collections.abc import Sequence

from judge.languages import MAX_SOURCE_BYTES
from judge.practice import history
from judge.practice.errors import StaleDraft
from judge.practice.inputs import check_case_count, check_language, check_size
from judge.practice.school import School
from judge.practice.views import Draft, SavedCases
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
    school.problem(slug)
    check_language(language)
    check_size("The draft", source, MAX_DRAFT_BYTES)
    with school.write(learner) as db:
        slot = _slot(db, learner, slug, language)
        current = _draft(db, slot)
        # Not a conflict, whatever the revision: this is how a retry after a lost answer looks.
        if current.source == source:
            return current
        if current.revision != revision:
            raise StaleDraft(current)
        return Draft(source, drafts.save(db, slot, source))


def get_cases(school: School, learner: str, slug: str) -> SavedCases:
    school.problem(slug)
    with school.read() as db:
        return SavedCases(tuple(drafts.get_cases(db, learner, slug)))


def save_cases(school: School, learner: str, slug: str, cases: Sequence[str]) -> SavedCases:
    """Cases are kept as typed, half-finished or not; Run is what validates them."""
    school.problem(slug)
    check_case_count(cases)
    check_size("The text of the cases", "".join(cases), MAX_CASES_BYTES)
    with school.write(learner) as db:
        drafts.save_cases(db, learner, slug, list(cases))
    return SavedCases(tuple(cases))


def _slot(db: Connection, learner: str, slug: str, language: str) -> drafts.Slot:
    """A recall check has a draft of its own, so it starts blank and overwrites nothing."""
    recall = history.load(db, learner, slug).recall
    return drafts.Slot(learner, slug, language, recall.id if recall else "")


def _draft(db: Connection, slot: drafts.Slot) -> Draft:
    return Draft(*(drafts.get(db, slot) or (None, 0)))
