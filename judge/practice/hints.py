"""Hints open in order, and stay open."""

from judge.catalog import prose
from judge.practice import history
from judge.practice.errors import Conflict, NotFound
from judge.practice.school import School
from judge.practice.study import act
from judge.practice.views import Hint
from judge.study import Kind


def reveal_hint(school: School, learner: str, slug: str, number: int) -> Hint:
    hints = prose.hints(school.problem(slug))
    if not 1 <= number <= len(hints):
        raise NotFound(f"There is no such hint: this problem has {len(hints)}, counted from 1.")
    with school.write(learner) as db:
        visible = history.load(db, learner, slug).visible_hints
        if number > visible + 1:
            raise Conflict(f"Hints open in order. Open hint {visible + 1} first.")
        if number > visible:
            act(school, db, learner, slug, Kind.HINT, hint=number, last_hint=number == len(hints))
    return Hint(number, hints[number - 1], prose.render_markdown(hints[number - 1]))
