from contextlib import closing
from datetime import date, timedelta

from sqlalchemy import inspect

from judge.practice import tallies
from judge.practice.judging import submissions
from judge.practice.learning import rounds
from judge.practice.reports import progress
from judge.practice.reports.progress import ActiveDay, Streak
from judge.store import Store, drafts
from judge.store.models import learners, metadata
from tests.support.attempts import store_attempt
from tests.support.databases import on_both, tables
from tests.support.knight import RIGHT, SLUG, WRONG, slow

OTHER = "knight-shortest-path"
ODD = "It's \x00 \ud800 <b>odd</b>."


def report(school):
    return progress.report(school, "local")


def fill(school, clock):
    """Two learners, whose attempts land out of order and on both sides of midnight in Tokyo."""
    with school.write() as db:
        db.execute(learners.insert(), {"id": "other"})
        drafts.save(db, drafts.Slot("local", SLUG, "python", ""), ODD)
    for hours in 4, 2, 30, 1:
        moment = clock.now + timedelta(hours=hours)
        store_attempt(school, SLUG, moment, diagnosis=ODD)
        store_attempt(school, "removed", moment, diagnosis="Gone.")
        store_attempt(school, OTHER, moment, accepted=hours > 3)
        store_attempt(school, SLUG, moment, diagnosis="Theirs.", learner="other")
    clock.advance(hours=31)
    rounds.mark_solved(school, "local", SLUG)


@on_both
def test_verdicts_are_tallied_and_a_cancelled_submission_is_not(at, school):
    sample = (school.problem(SLUG).folder / "solutions/wrong_answer").glob("*.py")
    sources = [min(sample).read_text("utf-8")] * 2 + [RIGHT]
    first, *_ = [submissions.submit(*at, "python", source, wait=60) for source in sources]
    submissions.cancel(school, "local", submissions.submit(*at, "python", slow(5)).id)
    found = report(school)
    assert found.activity == (ActiveDay(date(2026, 3, 2), 3, 1),)
    assert [(m.diagnosis, m.times) for m in found.mistakes] == [(first.failure.diagnosis, 2)]
    with school.write() as db:
        tallies.rebuild(db, "local")
    assert report(school) == found


@on_both
def test_a_verdict_is_not_stored_without_its_tally(at, school, monkeypatch):
    def refuse(*_):
        monkeypatch.setattr(tallies, "count", count)
        raise OSError("No room")

    count = tallies.count
    monkeypatch.setattr(tallies, "count", refuse)
    submissions.submit(*at, "python", WRONG, wait=60)
    found = report(school)
    assert found.activity[0].attempts == sum(row.study.attempts for row in found.problems) == 1


@on_both
def test_rebuilding_gives_the_running_tallies_and_touches_no_one_else(school, clock):
    fill(school, clock)
    before = tables(school.store)
    with school.write() as db:
        db.exec_driver_sql("UPDATE activity SET attempts = 99 WHERE learner = 'local'")
        db.exec_driver_sql("DELETE FROM mistakes WHERE problem = 'removed'")
        tallies.rebuild(db, "local")
    assert tables(school.store) == before


@on_both
def test_a_filled_database_of_the_first_schema_opens_whole(school, clock, tmp_path, first_schema):
    fill(school, clock)
    expected = tables(school.store)
    assert len(expected["activity"]) == 6 and len(expected["mistakes"]) == 3

    with first_schema.connect() as db:
        for name in "learners", "submissions", "events", "records", "drafts":
            db.execute(metadata.tables[name].delete())
            columns = [column["name"] for column in inspect(db).get_columns(name)]
            rows = [{each: row._asdict()[each] for each in columns} for row in expected[name]]
            db.execute(metadata.tables[name].insert(), rows)
    with closing(Store(tmp_path, first_schema.url)) as migrated:
        assert tables(migrated) == expected


@on_both
def test_a_streak_lasts_until_a_whole_day_is_missed(school, clock):
    assert report(school).streak == Streak(0, 0, False)
    for ago in 400, 399, 398, 365, 364, 1, 0, -3:
        store_attempt(school, SLUG, clock.now - timedelta(days=ago))
    found = report(school)
    assert found.streak == Streak(2, 3, True)
    assert [(found.today - each.day).days for each in found.activity] == [364, 1, 0]
    clock.advance(hours=26, minutes=59)  # The last minute of the next day in Tokyo.
    assert report(school).streak == Streak(2, 3, False)
    clock.advance(minutes=1)
    assert report(school).streak == Streak(0, 3, False)


def test_reviews_fall_on_the_learners_days_and_overdue_ones_on_today(school, clock):
    store_attempt(school, OTHER, clock.now - timedelta(days=40), accepted=True)
    rounds.mark_solved(school, "local", SLUG)
    reviews = report(school).reviews
    assert (len(reviews), reviews[-1].day) == (30, date(2026, 3, 31))
    assert [(each.day.day, each.problems) for each in reviews if each.problems] == [
        (2, (OTHER,)),
        (3, (SLUG,)),
    ]


def test_a_topic_averages_all_its_problems(school, clock):
    store_attempt(school, SLUG, clock.now, accepted=True)
    topics = {each.topic: each for each in report(school).topics}
    shared = set(school.problem(SLUG).topics) & set(school.problem(OTHER).topics)
    assert shared
    for name, each in topics.items():
        size = sum(name in problem.topics for problem in school.catalog.problems())
        solved = int(name in school.problem(SLUG).topics)
        assert (each.problems, each.solved, each.mastery) == (size, solved, solved / size)


@on_both
def test_a_recall_check_hides_its_problems_mistakes_and_topics(at, school, clock):
    fill(school, clock)
    store_attempt(school, OTHER, clock.now, diagnosis="Once.")
    before = report(school)
    assert [(m.diagnosis, m.times) for m in before.mistakes] == [(ODD, 4), ("Once.", 1)]
    assert before.mistakes[0].latest == clock.now - timedelta(hours=1)

    rounds.start_recall(*at)
    during = report(school)
    assert [m.diagnosis for m in during.mistakes] == ["Once."]
    counted = [sum(each.problems for each in found.topics) for found in (before, during)]
    assert counted[0] - counted[1] == len(school.problem(SLUG).topics)

    rounds.give_up_recall(*at)
    assert report(school).mistakes == before.mistakes
