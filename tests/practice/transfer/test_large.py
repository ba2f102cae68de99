"""Record files that are large, or made to be, on a server that others are using."""

import io
import json
import random
import tracemalloc
from contextlib import closing, contextmanager

import pytest

from judge.practice import transfer
from judge.practice.school import School
from judge.practice.tracking.tracked import track
from judge.practice.transfer import attempts, guarded, pacing, reading
from judge.practice.transfer.earlier.files import File
from judge.practice.transfer.earlier.importing import HistoryImport, preview
from judge.refusals import Conflict, InvalidInput, StorageError, TooLarge, Unavailable
from judge.settings import Settings
from judge.store import LOCAL_LEARNER as ME
from judge.store import Store, StoreError, notes
from judge.web import create_app
from tests.support.databases import on_both, tables
from tests.support.records import SLUG, attempt, encoded, sample


def record_of(numbers, source="pass", **parts):
    verdicts = "accepted", "wrong_answer", "wrong_answer"
    made = [attempt(n, verdicts[n % 3], "gone" if n % 5 == 0 else SLUG, source) for n in numbers]
    sent, events = [each[0] for each in made], [each[1] for each in made]
    return encoded(sample(submissions=sent, events=events, **parts))


@pytest.fixture
def school(tmp_path):
    with School.open(Settings(tmp_path, import_quota=1)) as school:
        yield school


@pytest.fixture
def small_steps(monkeypatch):
    monkeypatch.setattr(pacing, "_FIRST_TRANSACTION_SECONDS", 0)
    monkeypatch.setattr(pacing, "_TRANSACTION_SECONDS", 0)
    monkeypatch.setattr(attempts, "_SHARED_BATCH", 3)


class Endless(io.RawIOBase):
    """A file of 40 MB that takes no memory."""

    def __init__(self, start):
        self.start, self.taken = start, 0

    def read(self, size):
        piece, self.start = self.start or b"{}," * (size // 3), b""
        self.taken += len(piece)
        return piece if self.taken < 40_000_000 else b""


@pytest.mark.parametrize(
    ("after", "most_bytes"),
    [
        (None, 50_000),
        ('"format": ', 400_000),
        ('"exported": ', 400_000),
        ('"submissions": ', 50_000),
        ('"args": ', 2_000_000),
        ('"text": ', 400_000),
    ],
)
def test_a_list_of_empty_objects_is_refused_early_wherever_it_stands(after, most_bytes):
    whole = json.dumps(sample())
    file = Endless(f"{whole[: whole.index(after) + len(after)] if after else ''}[".encode())
    with pytest.raises(InvalidInput):
        transfer.read_record(file, shared=True)
    assert file.taken < most_bytes


def test_rows_are_held_in_about_the_room_of_the_file():
    data = record_of(range(1, 300, 3)).replace(b"[1, 2]", b"[" + b"{}," * 500 + b"0]")
    transfer.read_record(encoded(sample()))
    tracemalloc.start()
    try:
        record = transfer.read_record(data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert len(record.submissions) == 100 and peak < 4 * len(data)


def test_the_command_takes_the_heaviest_answer_that_the_judge_stores():
    answer = b"[" + b"0," * (2**21 - 2) + b"0]"
    data = encoded(sample()).replace(b'"got": 3', b'"got": ' + answer)
    assert transfer.read_record(data).submissions.size(0) > len(answer)
    with pytest.raises(TooLarge, match="knightschool import"):
        transfer.read_record(data, shared=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_where_the_file_is_cut_into_pieces_does_not_matter(monkeypatch, encoding):
    source = '\\"]}[{\n🐴,' * 3000
    data = json.dumps(json.loads(record_of([1, 2], source)), ensure_ascii=False, indent=1)
    for size in 7, 101, 9001:
        monkeypatch.setattr(reading, "_CHUNK_BYTES", size)
        record = transfer.read_record(data.encode(encoding))
        assert [each.source for each in record.submissions] == [source] * 2
        with pytest.raises(json.JSONDecodeError) as fault:
            json.loads(broken := data.replace('"draft"', "draft"))
        with pytest.raises(InvalidInput, match=f"{fault.value.lineno}, column {fault.value.colno}"):
            transfer.read_record(broken.encode(encoding))


@on_both
def test_an_import_that_stops_anywhere_is_finished_by_repeating_it(
    tmp_path, new_database_url, catalog, small_steps, monkeypatch
):
    numbers = random.Random(1).sample(range(1, 41), 40)
    here, theirs = record_of(numbers[:15], notes=[]), record_of(numbers[10:])
    with (
        closing(Store(tmp_path / "a", new_database_url())) as whole,
        closing(Store(tmp_path / "b", new_database_url())) as store,
    ):
        transfer.merge(whole, ME, transfer.read_record(record_of(numbers)), catalog)
        transfer.merge(store, ME, transfer.read_record(here), catalog)
        write, allowed = store.write, []

        @contextmanager
        def failing(key):
            with write(key) as db:
                yield db
                if not allowed:
                    raise StoreError("The disk is full.")
                allowed.pop()

        monkeypatch.setattr(store, "write", failing)
        for stops in range(1, 100):
            allowed[:] = range(stops)
            try:
                transfer.merge(store, ME, transfer.read_record(theirs, shared=True), catalog)
                break
            except StorageError as error:
                assert "Import it again" in str(error)
            transfer.write_record(
                store, ME, out := io.BytesIO(), transfer.read_record(here).exported
            )
            transfer.read_record(out.getvalue())
        assert stops > 8 and tables(store) == tables(whole)


def test_a_class_writes_between_the_steps_of_a_history(tmp_path, small_steps, monkeypatch):
    rows = "".join(f"Puzzle {name},Done,Imported.\n" for name in "abcd")
    sheet = [File("log.csv", f"Problem,Status,Notes\n{rows}".encode())]
    with School.open(Settings(tmp_path, accounts=True)) as school:
        write, begun = school.store.write, []

        def interrupted(key):
            begun.append(key)
            if len(begun) == 2:
                with write(key) as db:
                    notes.save(db, ME, "puzzle-c", "Typed meanwhile.", 1)
            if len(begun) == 4:
                raise StoreError("The disk is full.")
            return write(key)

        monkeypatch.setattr(school.store, "write", interrupted)
        with pytest.raises(StorageError, match="Import it again"):
            HistoryImport(school, ME, sheet).wait()
        assert "of 1 problem" in HistoryImport(school, ME, sheet).wait().summary
        with school.read() as db:
            written = notes.texts(db, ME)
    both = written.pop("puzzle-c")
    assert "Typed meanwhile." in both and both.count("Imported.") == 1
    assert written == {f"puzzle-{name}": "Imported." for name in "abd"}


def test_no_way_in_tracks_one_problem_too_many(tmp_path):
    def record(numbers):
        kept = [{"problem": f"puzzle-p{n}", "title": f"Puzzle p{n}"} for n in numbers]
        return encoded(sample(version=2, tracked=kept))

    with School.open(Settings(tmp_path)) as school:
        guarded.import_record(school, ME, record(range(5000)))
        before = tables(school.store)
        with pytest.raises(Conflict, match=r"at most 5,000 problems\. Nothing was imported\.$"):
            guarded.import_record(school, ME, record([0, 5000]))
        with pytest.raises(Conflict, match=r"at most 5,000 problems\. Nothing was imported\.$"):
            preview(school, ME, [File("log.csv", b"Problem,Status\nOne more,Done\n")])
        with pytest.raises(Conflict, match=r"at most 5,000 problems\.$"):
            track(school, ME, "One more", None)
        assert guarded.import_record(school, ME, record([0])).summary == "Nothing new to import."
        assert tables(school.store) == before


def test_a_refusal_comes_before_the_first_step(school, small_steps):
    note = {"problem": SLUG, "text": "x" * 65536}
    guarded.import_record(school, ME, record_of([], notes=[note]))
    before = tables(school.store)
    with pytest.raises(Conflict, match="Nothing was imported"):
        guarded.import_record(school, ME, record_of(range(1, 20)))
    assert tables(school.store) == before


def test_the_quota_counts_what_is_here_and_covers_history_but_not_the_command(school):
    first, second = (record_of(range(n, n + 10), "#" * 60_000) for n in (1, 11))
    guarded.import_record(school, ME, first)
    assert guarded.import_record(school, ME, first).summary == "Nothing new to import."
    with pytest.raises(TooLarge, match="quota of 1 MiB"):
        guarded.import_record(school, ME, second)
    written = [File("word-ladder/notes.md", b"Think in layers.")]
    preview(school, ME, written)
    assert transfer.merge(school.store, ME, transfer.read_record(second), school.catalog).events
    with pytest.raises(TooLarge, match="quota of 1 MiB"):
        preview(school, ME, written)


def test_the_api_refuses_a_file_past_the_quota_and_a_history_of_empty_objects(school):
    client = create_app(school).test_client()
    answer = client.post("/api/v1/record", data=b" " * (2**20 + 1))
    assert answer.status_code == 413 and "quota of 1 MiB" in answer.text
    assert "up to 1 MiB" in client.get("/record").text
    answer = client.post("/api/v1/history/preview", data=b'{"files": [' + b"{}," * 200_000)
    assert answer.status_code == 413 and "more files" in answer.text


def test_a_learner_imports_one_file_at_a_time(school):
    class Interrupting(io.BytesIO):
        def read(self, size):
            with pytest.raises(Unavailable, match="still under way"):
                guarded.import_record(school, ME, b"")
            with pytest.raises(Unavailable, match="still under way"):
                preview(school, ME, [])
            return super().read(size)

    for count in 3, 0:
        assert guarded.import_record(school, ME, Interrupting(encoded(sample()))).events == count
