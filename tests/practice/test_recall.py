"""Today, and the summary of a recall check."""

import pytest

from judge.practice import drafts, recall, rounds
from judge.practice.errors import Locked, NotFound
from judge.practice.submissions import submit
from judge.practice.today import today
from tests.support.databases import on_both
from tests.support.workspace import FIRST, SECOND, solution


def accept(at, source):
    made = submit(*at, "python", source, wait=60)
    assert made.verdict == "accepted"
    return made


def changes(summary):
    return [(line.kind, line.text) for line in summary.diff if line.kind != "same"]


@on_both
def test_a_summary_tells_what_a_check_changed(at, clock, open_school):
    accept(at, solution() + "# old\n")
    with pytest.raises(NotFound):
        recall.summary(*at)

    clock.advance(days=3)
    rounds.start_recall(*at)
    assert recall.status(open_school(), *at[1:]).started == clock.now
    with pytest.raises(Locked):
        recall.summary(*at)
    clock.advance(minutes=1)
    made = accept(at, solution() + "# new\n")
    clock.advance(minutes=1)
    accept(at, solution() + "# afterwards\n")
    first = recall.summary(*at)
    assert (first.rating, first.counted, first.submission) == ("easy", True, made.id)
    assert (first.mastery_before, first.mastery_after) == (1, 2)
    assert changes(first) == [("removed", "# old"), ("added", "# new")]

    clock.advance(minutes=1)
    rounds.start_recall(*at)
    drafts.save_draft(*at, "python", solution(), 0)
    clock.advance(minutes=1)
    rounds.give_up_recall(*at)
    second = recall.summary(*at)
    assert (second.rating, second.counted, second.due) == ("again", False, first.due)
    assert changes(second) == [("removed", "# afterwards")]

    clock.advance(days=20)
    rounds.start_recall(*at)
    clock.advance(minutes=1)
    rounds.give_up_recall(*at)
    lapse = recall.summary(*at)
    assert (lapse.counted, lapse.mastery_before, lapse.mastery_after) == (True, 2, 1)


def test_a_check_says_whether_it_counts_and_an_untouched_one_leaves_the_starter(at, clock):
    accept(at, solution())
    rounds.start_recall(*at)
    assert not recall.status(*at).counts
    clock.advance(days=1)
    assert recall.status(*at).counts
    rounds.give_up_recall(*at)
    summary = recall.summary(*at)
    assert summary.counted
    assert ("same", "class Solution:") in [(line.kind, line.text) for line in summary.diff]


@on_both
def test_today_puts_the_most_forgotten_first(at, clock):
    school, learner, _ = at
    second = school, learner, SECOND

    def listed(part):
        return [row.slug for row in getattr(today(school, learner), part)]

    assert today(school, learner).first_visit
    assert today(school, learner).next_new.slug == FIRST
    accept(at, solution())
    assert today(school, learner).next_new.slug == SECOND
    assert (listed("due"), listed("upcoming")) == ([], [FIRST])

    rounds.mark_solved(*second)
    clock.advance(days=5)
    assert listed("due") == [FIRST, SECOND]
    rounds.start_recall(*second)
    assert (listed("in_progress"), listed("due")) == ([SECOND], [FIRST])
    clock.advance(minutes=1)
    rounds.give_up_recall(*second)
    assert recall.summary(*second).diff is None

    # The first has been due for longer, but the lapsed one fades faster.
    clock.advance(days=10)
    rows = today(school, learner).due
    assert [row.slug for row in rows] == [SECOND, FIRST]
    assert rows[0].study.due > rows[1].study.due
    assert 0 < rows[0].study.recall_chance < rows[1].study.recall_chance < 0.9
