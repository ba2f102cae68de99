"""Today, and the summary of a recall check."""

import csv
from math import inf

import pytest

from judge.languages import starter_code
from judge.practice.judging.submissions import cancel, submit
from judge.practice.learning import rounds
from judge.practice.reports import recall, timeline
from judge.practice.reports.table import study_table
from judge.practice.reports.today import stamp, today
from judge.practice.workspace import drafts
from judge.refusals import Conflict, Locked, NotFound
from judge.store import new_id, submissions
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

    # The first has been due for longer, but the second was given up.
    clock.advance(days=10)
    rows = today(school, learner).due
    assert [row.slug for row in rows] == [SECOND, FIRST]
    assert rows[0].study.due > rows[1].study.due
    assert 0 == rows[0].study.recall_chance < rows[1].study.recall_chance < 0.9


def test_the_table_gives_no_chance_of_recall_after_giving_up(at, clock):
    school, learner, _ = at
    rounds.mark_solved(*at)
    rounds.start_recall(*at)
    rounds.give_up_recall(*at)
    table = study_table(
        school.store, learner, [school.problem(FIRST)], clock.now, None, guarded=True
    )
    [row] = csv.DictReader(table.decode("utf-8-sig").splitlines())
    assert row["Chance of recall (%)"] == "0"


def unjudged(at, clock, language="python", source="pass"):
    """A submission that another process holds for as long as the test likes."""
    school, learner, slug = at
    clock.advance(minutes=1)
    row = submissions.SubmissionRow(
        learner, new_id(), slug, language, source, clock.now, token=new_id(), lease=inf
    )
    with school.write(learner) as db:
        submissions.add(db, row)
    clock.advance(minutes=1)
    return row


@on_both
def test_a_check_cannot_be_given_up_under_a_submit_that_may_pass_it(at, clock):
    rounds.mark_solved(*at)
    unjudged(at, clock)  # From before the check, so it cannot end it.
    rounds.start_recall(*at)
    waiting = unjudged(at, clock)
    with pytest.raises(Conflict, match="still being judged"):
        rounds.give_up_recall(*at)
    assert recall.status(*at).started
    cancel(*at[:2], waiting.id)
    rounds.give_up_recall(*at)
    entries = timeline.read_timeline(*at).entries
    assert [entry.round.rating for entry in entries if entry.round] == ["again"]


def test_an_offer_knows_that_a_round_has_counted_today(at, clock):
    def counted():
        return recall.status(*at).counted_today, today(*at[:2]).counted_today

    rounds.mark_solved(*at)
    assert counted() == (False, ())
    rounds.start_recall(*at)
    rounds.give_up_recall(*at)
    clock.advance(hours=2, minutes=59)  # 23:59 in Tokyo
    assert counted() == (True, (FIRST,))
    clock.advance(minutes=1)
    assert counted() == (False, ())


def test_the_stamp_changes_when_an_open_page_would_be_wrong(at, clock):
    def changed_by(step):
        before = stamp(*at[:2])
        step()
        return stamp(*at[:2]) != before

    assert changed_by(lambda: rounds.mark_solved(*at))
    assert changed_by(lambda: rounds.start_recall(*at))
    assert changed_by(lambda: rounds.give_up_recall(*at))
    assert not changed_by(lambda: clock.advance(hours=2, minutes=59))
    assert changed_by(lambda: clock.advance(minutes=1))


def test_the_diff_is_of_the_language_that_the_check_was_written_in(at, clock):
    school, learner, slug = at
    starter = starter_code(school.problem(slug).signature)

    def give_up(**typed):
        clock.advance(minutes=1)
        rounds.start_recall(*at)
        for language, source in typed.items():
            drafts.save_draft(*at, language, source, drafts.get_draft(*at, language).revision)
            clock.advance(minutes=1)
        rounds.give_up_recall(*at)
        return recall.summary(*at)

    in_java = unjudged(at, clock, "java", "// old")
    with school.write(learner) as db:
        submissions.finish(db, in_java, {"verdict": "accepted"}, cancelled=False)
    accept(at, solution())

    summary = give_up(python="# a", java="// stuck here")
    assert (summary.language_before, summary.language) == ("java", "java")
    assert changes(summary) == [("removed", "// old"), ("added", "// stuck here")]
    summary = give_up(cpp="// stuck", python=starter["python"])
    assert (summary.language_before, summary.language) == ("python", "cpp")
    assert ("added", "// stuck") in changes(summary)
