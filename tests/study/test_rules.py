from datetime import UTC, date, datetime, timedelta
from typing import get_args
from zoneinfo import ZoneInfo

import fsrs
import pytest

from judge.practice.history import local
from judge.study import (
    Event,
    EventKind,
    Memory,
    Part,
    Rating,
    Record,
    apply,
    explain,
    mastery,
    recall_chance,
    replay,
    visible,
)

NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
STEPS = {
    "pass": (EventKind.ACCEPTED, {}),
    "fail": (EventKind.FAILED, {}),
    "hint": (EventKind.HINT, {"hint": 1}),
    "last-hint": (EventKind.HINT, {"hint": 2, "last_hint": True}),
    "read": (EventKind.EDITORIAL_READ, {}),
    "mark": (EventKind.MARKED, {}),
    "unmark": (EventKind.UNMARKED, {}),
    "recall": (EventKind.RECALL_STARTED, {"target_minutes": 20}),
    "give-up": (EventKind.GAVE_UP, {}),
}
UNITS = {"m": "minutes", "d": "days"}


def story(text, at=NOON, zone=UTC):
    """The record after steps such as "fail pass 3d recall 20m pass"."""
    events = []
    for word in text.split():
        if word[0].isdigit():
            at += timedelta(**{UNITS[word[-1]]: int(word[:-1])})
        else:
            kind, detail = STEPS[word]
            events.append(Event(f"{len(events):04}", local(at, zone), kind, **detail))
    return replay(reversed(events))


@pytest.mark.parametrize(
    ("text", "rating"),
    [
        ("pass", Rating.GOOD),
        ("fail fail pass", Rating.GOOD),
        ("fail fail fail pass", Rating.HARD),
        ("hint pass", Rating.HARD),
        ("hint last-hint pass", Rating.AGAIN),
        ("mark read pass", Rating.AGAIN),
        ("mark read unmark 5d pass", Rating.AGAIN),
        ("mark pass", Rating.GOOD),
        ("pass read hint fail", Rating.GOOD),
        ("pass 3d recall 20m pass", Rating.EASY),
        ("pass 3d recall 21m pass", Rating.GOOD),
        ("pass 3d recall fail pass", Rating.GOOD),
        ("pass 3d recall fail fail fail pass", Rating.HARD),
        ("pass 3d recall hint pass", Rating.HARD),
        ("pass 3d recall hint last-hint pass", Rating.AGAIN),
        ("pass 3d recall give-up", Rating.AGAIN),
        ("pass 3d recall 15m recall 15m pass", Rating.GOOD),
        ("hint last-hint read fail fail fail pass 3d recall pass", Rating.EASY),
        ("mark read recall pass", Rating.AGAIN),
        ("mark read 1d recall pass", Rating.EASY),
    ],
)
def test_a_round_is_rated_by_what_happened(text, rating):
    record = story(text)
    assert record.review.rating is rating
    assert record.round is None


# Only an interview locks these.
EVERYTHING = set(get_args(Part)) - {"replay", "stress"}


@pytest.mark.parametrize(
    ("text", "hints", "locked"),
    [
        ("", 0, {"editorial", "lesson"}),
        ("fail hint", 1, {"editorial", "lesson"}),
        ("hint last-hint", 2, {"lesson"}),
        ("pass", 0, set()),
        ("mark", 0, set()),
        ("mark read unmark", 0, {"editorial", "lesson"}),
        ("recall", 0, {"editorial", "lesson"}),
        ("mark recall", 0, EVERYTHING - {"hints"}),
        ("hint last-hint pass recall", 0, EVERYTHING - {"hints"}),
        ("hint last-hint pass recall fail hint", 1, EVERYTHING - {"hints"}),
        ("pass recall hint last-hint", 2, EVERYTHING - {"hints"}),
        ("hint last-hint pass recall hint give-up", 2, set()),
        ("hint pass recall pass", 1, set()),
    ],
)
def test_what_a_learner_may_see(text, hints, locked):
    seen = visible(story(text))
    assert seen.hints == hints
    assert seen.shows("replay") and seen.shows("stress")
    assert {part for part in EVERYTHING if not seen.shows(part)} == locked
    assert all(reason.endswith(".") for reason in seen.locked.values())
    assert bool(seen.session) == bool(seen.since) == ("earlier_work" in locked)


def test_earlier_work_is_hidden_up_to_the_start_of_the_open_check():
    seen = visible(story("pass 1d recall give-up 1d recall 5m fail"))
    assert (seen.session, seen.since) == ("recall check", (NOON + timedelta(days=2), "0003"))


def test_mark_solved_schedules_tomorrow_gives_no_mastery_and_can_be_undone():
    record = story("mark")
    assert (record.self_reported, record.due, mastery(record)) == (True, date(2026, 3, 3), 0)
    assert story("mark unmark") == Record()
    assert story("pass mark") == story("pass")
    assert not story("mark pass").self_reported
    assert mastery(story("mark 1d recall give-up")) == 0


def test_there_is_nothing_to_recall_or_give_up_before_solving():
    assert story("fail recall give-up") == story("fail")


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("mark", None),
        ("mark recall give-up", 0),
        ("mark recall give-up unmark fail", 0),
        ("pass recall give-up", 0),
        ("pass 9d recall give-up", 0),
        ("pass 9d recall give-up recall", 0),
        ("mark recall give-up pass", 1),
        ("pass 9d recall pass", 1),
        ("mark recall pass", 1),
    ],
)
def test_a_problem_that_was_given_up_is_forgotten_until_it_is_solved(text, chance):
    record = story(text)
    assert recall_chance(record, record.memory.reviewed if record.memory else NOON) == chance


def test_a_day_of_resubmitting_and_recalling_farms_nothing():
    record = story("pass" + " 5m pass recall pass" * 20)
    assert record.attempts == 41
    assert record.memory == story("pass").memory
    assert "only one round a day" in explain(record)


def test_resubmitting_on_later_days_is_no_review():
    assert story("pass 9d pass 30d pass").memory == story("pass").memory


def test_the_day_is_the_learners():
    late = datetime(2026, 3, 2, 14, 59, tzinfo=UTC)  # 23:59 in Tokyo
    assert not story("pass 2m recall pass", late).review.counted
    in_tokyo = story("pass 2m recall pass", late, ZoneInfo("Asia/Tokyo"))
    assert in_tokyo.review.counted
    assert mastery(in_tokyo) == 1


def test_days_when_the_clocks_change():
    zone = ZoneInfo("America/New_York")
    long_day = datetime(2026, 11, 1, 4, 10, tzinfo=UTC)  # 00:10, with 25 hours to go
    assert not story("pass 1d recall pass", long_day, zone).review.counted
    before_short_day = datetime(2026, 3, 7, 17, tzinfo=UTC)
    next_noon = story("pass 1380m recall pass", before_short_day, zone)
    assert next_noon.memory.stability == story("pass 1d recall pass").memory.stability


def test_the_schedule_is_that_of_fsrs():
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = fsrs.Card(card_id=1)
    for day, rating in (0, fsrs.Rating.Hard), (2, fsrs.Rating.Easy), (12, fsrs.Rating.Again):
        card, _ = scheduler.review_card(card, rating, NOON + timedelta(days=day))
    record = story("hint pass 2d recall pass 10d recall give-up")
    assert (record.memory.stability, record.due) == (card.stability, card.due.date())


def test_mastery_climbs_on_clean_recalls_and_falls_on_a_lapse():
    def check(record, ending):
        at = datetime.combine(record.due, NOON.timetz())
        return apply(
            apply(record, Event("a", at, EventKind.RECALL_STARTED)), Event("b", at, ending)
        )

    record, bars = story("pass"), [1]
    for _ in range(5):
        record = check(record, EventKind.ACCEPTED)
        bars.append(mastery(record))
    assert bars == sorted(bars)
    assert bars[-1] == 5
    assert (record.due - record.memory.reviewed.date()).days == 365
    assert 1 <= mastery(check(record, EventKind.GAVE_UP)) <= 2


@pytest.mark.parametrize(
    ("stability", "bars"),
    [(0.2, 1), (6.99, 1), (7, 2), (29.9, 2), (30, 3), (89.9, 3), (90, 4), (179.9, 4), (180, 5)],
)
def test_bars_by_stability(stability, bars):
    assert mastery(Record(accepted=True, memory=Memory(stability, 5, NOON, NOON.date()))) == bars


def test_mastery_explains_itself():
    assert explain(story("hint pass")) == (
        "Your last round was rated Hard: you used 1 hint. You should remember this for about a "
        "day; the next bar comes when recall checks raise that to 7 days."
    )
    assert "should remember" not in explain(story("pass recall give-up"))
    assert "marked this solved" in explain(story("mark"))
