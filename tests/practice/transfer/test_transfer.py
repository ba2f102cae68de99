import csv
import io
import json
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from datetime import UTC, timedelta, timezone
from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from judge import paths
from judge.catalog import Catalog
from judge.grading.results import Failure, Result, Verdict
from judge.languages import starter_code
from judge.practice import history, tallies, transfer
from judge.practice.transfer.note_merging import NOTE_DIVIDER, merge_note
from judge.practice.workspace.notes import MAX_NOTE_BYTES
from judge.practice.workspace.snapshots import MAX_SNAPSHOTS
from judge.refusals import Conflict, InvalidInput
from judge.store import LOCAL_LEARNER as ME
from judge.store import Store, new_id, submissions
from judge.store.models import metadata
from judge.store.submissions import SubmissionRow
from judge.study import Event, EventKind, replay
from tests.support.databases import on_both, tables
from tests.support.records import SLUG, START, encoded, sample

CATALOG = Catalog([paths.PROBLEMS])
ACTS = st.tuples(
    st.sampled_from([SLUG, "gone"]),
    st.integers(0, 2000),
    st.sampled_from([-480, 0, 345]),
    # An interview's events are refused without their interview.
    st.sampled_from([kind for kind in EventKind if not kind.startswith("interview")]),
    st.integers(1, 3),
    st.booleans(),
)


@pytest.fixture
def new_store(tmp_path, new_database_url):
    names = count()
    with ExitStack() as stack:
        yield lambda: stack.enter_context(
            closing(Store(tmp_path / str(next(names)), new_database_url()))
        )


@pytest.fixture
def store(new_store):
    return new_store()


def export(store):
    out = io.BytesIO()
    transfer.write_record(store, ME, out, START)
    return out.getvalue()


def take(store, record):
    data = record if isinstance(record, bytes) else encoded(record)
    return transfer.merge(store, ME, transfer.read_record(data), CATALOG)


def live(db, slug, event):
    """Stores an event the way that studying does."""
    if event.kind in (EventKind.ACCEPTED, EventKind.FAILED):
        failure = Failure("\ud800", [[1.0]], 10**30, diagnosis="Signs.")
        result = Result(Verdict.WRONG_ANSWER, 0, 1, 1.5, failure=failure)
        if event.kind is EventKind.ACCEPTED:
            result = Result(Verdict.ACCEPTED, 1, 1, 2.5)
        row = SubmissionRow(ME, event.id, slug, "python", "♞\0", event.at, result=asdict(result))
        submissions.add(db, row)
        tallies.count(db, ME, slug, event, result.failure and result.failure.diagnosis)
    history.append(db, ME, slug, event)


def wherever_judged(store):
    """The tables, without the marks that tell what came from a file."""

    def plain(row):
        found = {name: value for name, value in row._asdict().items() if "_here" not in name}
        found.get("detail", {}).pop("from_file", None)
        return found

    return {name: list(map(plain, rows)) for name, rows in tables(store).items()}


@on_both
def test_replay_and_export_then_import_both_give_the_stored_state(new_store):
    stores = whole, left, right, copy = [new_store() for _ in range(4)]

    @settings(max_examples=30, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
    @given(st.lists(ACTS, min_size=5, max_size=25))
    def check(acts):
        for store in stores:
            with store.write() as db:
                for name in metadata.tables.keys() - {"learners"}:
                    db.execute(metadata.tables[name].delete())
        with whole.write() as db, left.write() as one, right.write() as other:
            for index, (slug, hours, offset, kind, hint, last) in enumerate(acts):
                at = START + timedelta(hours=hours)
                at = at.astimezone(timezone(timedelta(minutes=offset)))
                event = Event(new_id(), at, kind, hint, last, 20)
                live(db, slug, event)
                live(one if index % 2 else other, slug, event)
            for slug, record in history.load_all(db, ME).items():
                assert record == replay(history.events(db, ME, slug))
        take(copy, export(whole))
        assert wherever_judged(copy) == wherever_judged(whole)
        take(left, export(right))
        assert wherever_judged(left) == wherever_judged(whole)
        assert take(left, export(whole)).summary == "Nothing new to import."
        assert wherever_judged(left) == wherever_judged(whole)

    check()


@on_both
def test_a_merge_loses_nothing_and_settles(store, new_store):
    other, mine = new_store(), sample()
    mine["notes"][0]["text"], mine["drafts"][0]["source"] = "Mine.", "my draft"
    mine["cases"][0]["cases"] = ["[0, 0]"]
    take(store, mine)
    take(other, sample())
    assert len(take(store, sample()).remarks) == 2
    merged = json.loads(export(store))
    assert merged["notes"][0]["text"] == "Mine.\n\n---\n\n*Imported:*\n\nFold by symmetry, café."
    assert merged["drafts"][0]["source"] == "my draft"
    assert [each["source"] for each in merged["snapshots"]] == ["draft"]
    assert merged["cases"][0]["cases"] == ["[0, 0]", "[1, 2]"]
    before = tables(store)
    take(other, merged)
    take(store, export(other))
    take(store, sample())
    assert tables(store) == before


def drafted(source):
    return sample(drafts=[{**sample()["drafts"][0], "source": source}])


@pytest.mark.parametrize("order", [1, -1])
def test_a_real_draft_beats_an_untouched_one(new_store, order):
    for untouched in starter_code(CATALOG.get(SLUG).signature)["python"], "\n":
        store = new_store()
        remarks = [take(store, drafted(source)).remarks for source in [untouched, "real"][::order]]
        merged = json.loads(export(store))
        assert (merged["drafts"][0]["source"], merged["snapshots"]) == ("real", [])
        assert remarks == [(), ()]


def with_snapshots(numbers):
    common = {"problem": SLUG, "language": "java", "recall": "", "at": START.isoformat()}
    kept = [{"id": f"{n + 100:032x}", "source": f"// {n} ♞\0", **common} for n in numbers]
    return sample(version=2, snapshots=kept)


@on_both
def test_snapshots_travel_and_never_push_out_those_here(store, new_store):
    assert take(store, with_snapshots(range(MAX_SNAPSHOTS - 1))).snapshots == MAX_SNAPSHOTS - 1
    take(copy := new_store(), export(store))
    assert tables(copy) == tables(store)
    imported = take(store, with_snapshots([0, 70, 71, 72]))
    assert imported.snapshots == 1 and "no room for 2" in imported.remarks[0]
    assert set(tables(copy)["snapshots"]) < set(tables(store)["snapshots"])


NOTE = "# Idea\n\nFold by symmetry first.\nThen use BFS.\n\nMind (1, 1).\n"


@pytest.mark.parametrize(
    "edited",
    [
        NOTE.replace("Then", "Bound the board.\nThen"),
        NOTE.replace("use BFS", "use a two-ended BFS"),
        NOTE.replace("Mind", "A new paragraph.\n\nMind"),
    ],
)
def test_a_note_that_grew_in_its_middle_stays_one_note(edited):
    assert merge_note(edited, NOTE) == edited
    assert merge_note(NOTE, edited) == edited


def test_only_the_line_that_was_reworded_is_appended():
    edited = NOTE.replace("BFS", "the formula")
    assert merge_note(edited, NOTE) == f"{edited}{NOTE_DIVIDER}Then use BFS."


@settings(max_examples=200, derandomize=True, deadline=None)
@given(*[st.lists(st.sampled_from([*"abcd", "e f", "a b", ""]), max_size=8).map("\n".join)] * 2)
def test_merged_notes_lose_no_word_and_a_second_import_adds_nothing(here, theirs):
    merged = merge_note(here, theirs)
    assert set(merged.split()) >= {*here.split(), *theirs.split()}
    assert merge_note(merged, theirs) == merged


def test_a_note_that_only_looks_the_same_is_not_doubled(store):
    take(store, sample())
    note = {"problem": SLUG, "text": "Fold by\xa0symmetry, cafe\u0301."}
    assert take(store, sample(notes=[note])).notes == 0


@on_both
def test_a_refusal_late_in_the_file_changes_nothing(store):
    note = {"problem": SLUG, "text": "x" * MAX_NOTE_BYTES}
    take(store, sample(submissions=[], events=[], notes=[note]))
    before = tables(store)
    with pytest.raises(Conflict, match="together over the limit"):
        take(store, sample())
    assert tables(store) == before


@on_both
def test_unjudged_code_is_kept_but_never_queued_and_its_verdict_can_follow(store, new_store):
    early = sample()
    early["submissions"][1]["result"] = None
    del early["events"][1]
    take(store, early)
    with store.read() as db:
        assert submissions.lapsed(db, float("inf"), ()) == []
    take(store, sample())
    take(direct := new_store(), sample())
    assert tables(store) == tables(direct)


@on_both
def test_a_submission_being_judged_is_left_to_its_judge(store):
    kept = transfer.read_record(encoded(sample())).submissions[1]
    row = SubmissionRow(ME, kept.id, SLUG, "python", kept.source, kept.created, None, "t", 1.0)
    with store.write() as db:
        submissions.add(db, row)
    take(store, sample())
    with store.read() as db:
        assert submissions.get(db, ME, row.id) == row
        assert history.load(db, ME, SLUG).attempts == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 3', "newer release"),
        ("knightschool-record", "other", "not a Knight School record"),
        ('{"format"', '// mine\n{"format"', "starts with '// mine"),
        ('"]}]}', '"]', "at line 1"),
        ('"got": 3', '"got": NaN', "not finite"),
        ('"got": 3', '"got": ' + "[" * 40 + "]" * 40, "nested"),
        ('"got": 3', '"got": ' + "9" * 5000, "too many digits"),
        ('"args": [1, 2]', '"args": 7', r"submissions\[0\].result.failure.args"),
        ('"passed": 1', '"passed": -1', "passed"),
        ("Signs.", "\\ud800", "lone surrogate"),
        ("python", "cobol", "no language 'cobol'"),
        ("gone", "../gone", "problem"),
        ("2026-", "9999-", "the year"),
        ("+00:00", "", "UTC offset"),
        ('"kind": "failed"', '"kind": "accepted"', "do not agree"),
        ('"kind": "failed"', '"kind": "failed", "state": {}', "state is not a field"),
        (f"{2:032x}", f"{1:032x}", "repeats"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(InvalidInput, match=cause):
        transfer.read_record(json.dumps(sample()).replace(old, new).encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_saved_by_an_editor_reads_the_same(encoding):
    text = json.dumps(sample(), ensure_ascii=False, indent=1).replace("♞", "\\u265e")
    saved = text.replace("\n", "\r\n").encode(encoding)
    assert transfer.read_record(saved) == transfer.read_record(encoded(sample()))


@on_both
def test_the_table_keeps_text_as_text(store, catalog):
    take(store, sample())
    problem = replace(catalog.get(SLUG), title='\t=1+1;"é"', topics=("@a",))
    data = transfer.study_table(store, ME, [problem], START, UTC, guarded=True)
    assert data.startswith(b"\xef\xbb\xbf") and data.count(b"\r\n") == 3
    _, row, gone = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert (row[1], row[3]) == ('\'=1+1;"é"', "'@a")
    assert row[4:] == ["solved", "2", "1", "2026-01-05 12:02", "2026-01-07", "100"]
    assert gone[:2] == ["gone", "(not installed)"]
