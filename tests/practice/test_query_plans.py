"""On PostgreSQL, a page reads a few rows however many the class has stored."""

from datetime import timedelta

from sqlalchemy import event

from judge.practice.judging import submissions
from judge.practice.reports import problems, progress, timeline
from judge.practice.reports.today import today
from judge.practice.workspace import drafts, notebook, notes
from judge.store import submissions as stored
from judge.store.models import metadata
from tests.support.attempts import store_attempt
from tests.support.databases import on_postgres


def multiply(db, name, column, times):
    """Copies the local learner's rows, with a new value in one column."""
    names = metadata.tables[name].c.keys()
    values = ["md5(n::text)" if each == column else each for each in names]
    db.exec_driver_sql(
        f"INSERT INTO {name} ({', '.join(names)}) SELECT {', '.join(values)} "
        f"FROM {name}, generate_series(1, {times}) n WHERE learner = 'local'"
    )


def rows_read(plan):
    own = (plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)) * plan["Actual Loops"]
    return max([own, *map(rows_read, plan.get("Plans", ()))])


@on_postgres
def test_no_page_reads_many_rows(at, school, clock):
    _, learner, slug = at
    school.pending.close()
    store_attempt(school, slug, clock.now - timedelta(days=1), diagnosis="Signs.")
    drafts.save_draft(*at, "python", "pass", 0)
    notes.save_note(*at, "A note.", 0)
    with school.write() as db:
        db.exec_driver_sql("INSERT INTO learners SELECT md5(generate_series(1, 2000)::text)")
        for name in "submissions", "events", "records", "activity", "mistakes", "drafts", "notes":
            multiply(db, name, "learner", 2000)
        for name in "submissions", "events":
            multiply(db, name, "id", 2000)
        db.exec_driver_sql("ANALYZE")
        engine = db.engine

    asked = []
    event.listen(engine, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
    problems.overview(school, learner)
    today(school, learner)
    progress.report(school, learner)
    drafts.get_draft(*at, "python")
    submissions.list_submissions(*at, before=submissions.list_submissions(*at).next)
    timeline.read_timeline(*at, before=timeline.read_timeline(*at).next)
    notebook.search_notes(school, learner, "a\0")
    store_attempt(school, slug, clock.now)
    with school.read() as db:
        stored.lapsed(db, 1, ())
        stored.with_key(db, learner, "unused")
        queries = [(sql, values) for sql, values in asked if sql.startswith("SELECT")]
        assert len(queries) > 10
        for sql, values in queries:
            [found] = db.exec_driver_sql(f"EXPLAIN (ANALYZE, FORMAT JSON) {sql}", values).scalar()
            assert rows_read(found["Plan"]) < 100, sql
