from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from judge.practice import history
from judge.practice.judging import submissions
from judge.practice.reports import problems
from judge.store import LOCAL_LEARNER, Store, new_id
from judge.store import submissions as stored
from judge.study import Event, EventKind, Record, replay
from tests.support.databases import on_both

START = datetime(2026, 3, 2, tzinfo=UTC)
EVENTS = st.builds(
    lambda hours, offset, *rest: Event(
        new_id(), (START + timedelta(hours=hours)).astimezone(timezone(offset)), *rest
    ),
    st.integers(0, 200),
    st.sampled_from([timedelta(hours=-8), timedelta(0), timedelta(hours=5, minutes=45)]),
    st.sampled_from(EventKind),
    st.integers(0, 3),
    st.booleans(),
    st.sampled_from([0, 600]),
)


@on_both
def test_the_stored_record_is_the_fold_in_whatever_order_events_land(tmp_path, database_url):
    slugs = map(str, count())

    @settings(derandomize=True, deadline=None, max_examples=40, database=None)
    @given(st.lists(EVENTS, min_size=5, max_size=15))
    def check(events):
        slug = next(slugs)
        with store.write() as db:
            for event in events:
                history.append(db, LOCAL_LEARNER, slug, event)
            assert history.load(db, LOCAL_LEARNER, slug) == replay(events)
            assert replay(history.events(db, LOCAL_LEARNER, slug)) == replay(events)

    with closing(Store(tmp_path, database_url)) as store:
        check()


def test_no_query_grows_with_the_number_of_attempts(at, school):
    """Counts the instructions that SQLite runs, which unlike time is exact."""
    _, learner, slug = at
    minutes = count(1)

    def attempt(db, moment):
        row = stored.SubmissionRow(learner, new_id(), slug, "python", "", moment, key=new_id())
        stored.add(db, row)
        history.append(db, learner, slug, Event(row.id, moment, EventKind.FAILED))

    def steps_after(attempts):
        with school.write() as db:
            for _ in range(attempts):
                moment = START + timedelta(minutes=next(minutes))
                attempt(db, moment)
        steps = []

        def watch(db):
            db.connection.set_progress_handler(lambda: steps.append(1), 1)

        with school.read() as db:
            watch(db)
        problems.overview(school, learner)
        submissions.list_submissions(*at, before=submissions.list_submissions(*at).next)
        with school.write() as db:
            watch(db)
            stored.lapsed(db, 1, ())
            stored.with_key(db, learner, "unused")
            attempt(db, moment - timedelta(seconds=1))
        return len(steps)

    school.pending.close()  # Its keeper's queries would be counted too.
    few = steps_after(50)
    assert steps_after(450) < 1.2 * few


def test_a_stored_state_keeps_its_offsets_to_the_second():
    state = history.encode(Record()) | {"latest_attempt": "2026-03-02T21:00:00+00:00"}
    state["memory"] = {
        "stability": 2.5,
        "difficulty": 5.0,
        "reviewed": "2026-03-02T21:00:00-00:44:30",
        "due": "2026-03-05",
    }
    assert history.encode(history.decode(state)) == state
    at = datetime(2026, 3, 2, tzinfo=timezone(timedelta(seconds=19_815)))
    record = replay([Event(new_id(), at, EventKind.FAILED)])
    assert history.decode(history.encode(record)) == record
