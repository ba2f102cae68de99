"""Hints open in order, and stay open."""

from judge.catalog import prose
from judge.practice import history
from judge.practice.learning.study import act, require
from judge.practice.school import School
from judge.practice.views import Hint
from judge.refusals import Conflict, NotFound
from judge.study import EventKind, visible


def reveal_hint(school: School, learner: str, slug: str, number: int) -> Hint:
    hints = prose.hints(school.problem(slug))
    if not 1 <= number <= len(hints):
        raise NotFound(f"There is no such hint: this problem has {len(hints)}, counted from 1.")
    with school.write(learner) as db:
        record = history.load(db, learner, slug)
        require(record, "hints")
        opened, last = visible(record).hints, number == len(hints)
        if number > opened + 1:
            raise Conflict(f"Hints open in order. Open hint {opened + 1} first.")
        if number > opened:
            act(school, db, learner, slug, EventKind.HINT, hint=number, last_hint=last)
    return Hint(number, hints[number - 1], prose.render_markdown(hints[number - 1]))
