"""SQLite's files deleted, replaced or emptied, while in use and between starts."""

import shutil
from contextlib import closing

import pytest

from judge.store import FILE_NAME, Store, StoreError, drafts, look_for
from judge.store import LOCAL_LEARNER as ME
from judge.store.sqlite import Sqlite
from judge.store.sqlite_files import LOG_NAME, MAKING_NAME

SLOT = drafts.Slot(ME, "a-problem", "python", "")
LOST = "deleted, moved or replaced while in use"


def save(store, source):
    with store.write(ME) as db:
        drafts.save(db, SLOT, source)


def saved_in(folder):
    with closing(Store(folder)) as store, store.read() as db:
        return drafts.get(db, SLOT)[0]


@pytest.mark.parametrize(
    "mishap",
    [
        shutil.rmtree,
        lambda folder: folder.rename(folder.with_name("moved")),
        lambda folder: (folder / FILE_NAME).unlink(),
        lambda folder: (folder / LOG_NAME).unlink(),
        lambda folder: (folder / FILE_NAME).write_bytes(b""),
    ],
    ids=["folder deleted", "folder moved", "file deleted", "log deleted", "file emptied"],
)
def test_nothing_passes_for_saved_once_a_file_is_lost(store, mishap):
    save(store, "before")
    mishap(store.folder)
    with pytest.raises(StoreError, match=LOST):
        store.try_writing()
    with pytest.raises(StoreError, match=LOST):
        save(store, "after")


def test_an_older_copy_written_over_the_database_is_noticed(open_store):
    earlier = open_store()
    earlier.close()
    copy = (earlier.folder / FILE_NAME).read_bytes()
    store = open_store()
    save(store, "before")
    (store.folder / FILE_NAME).write_bytes(copy)
    with pytest.raises(StoreError, match=LOST):
        save(store, "after")


def test_other_starts_and_their_checkpoints_are_no_loss(store, open_store):
    for text in "x" * 5_000_000, "y":
        with closing(open_store()) as other:
            save(other, text)
        save(store, "still here")
    assert saved_in(store.folder) == "still here"


def test_a_loss_in_the_middle_of_a_transaction_fails_it(store):
    with pytest.raises(StoreError, match=LOST), store.write(ME) as db:
        drafts.save(db, SLOT, "x")
        shutil.rmtree(store.folder)


def test_a_reader_makes_no_new_database_in_the_place_of_a_deleted_one(store):
    (store.folder / FILE_NAME).unlink()
    with pytest.raises(StoreError, match=LOST), store.read():
        pass
    assert not (store.folder / FILE_NAME).exists()


@pytest.mark.parametrize("tries_to_write", [True, False])
def test_a_swapped_database_and_the_one_swapped_out_are_both_whole(store, tmp_path, tries_to_write):
    with closing(Store(tmp_path / "backup")) as backup:
        save(backup, "restored")
    save(store, "set aside")
    (store.folder / FILE_NAME).rename(tmp_path / FILE_NAME)
    (tmp_path / "backup" / FILE_NAME).rename(store.folder / FILE_NAME)
    if tries_to_write:
        with pytest.raises(StoreError, match=LOST):
            save(store, "lost")
        assert (store.folder / LOG_NAME).stat().st_size == 0
    store.close()
    assert (saved_in(store.folder), saved_in(tmp_path)) == ("restored", "set aside")


@pytest.mark.parametrize("content", [b"", b"\n"])
def test_an_empty_database_is_refused_untouched_until_it_is_deleted(tmp_path, content):
    Store(tmp_path).close()
    (tmp_path / FILE_NAME).write_bytes(content)
    (tmp_path / LOG_NAME).write_bytes(b"the last writes")
    for use in Store, look_for, Store:
        with pytest.raises(StoreError, match="is empty or cut short"):
            use(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == content
    assert (tmp_path / LOG_NAME).read_bytes() == b"the last writes"
    (tmp_path / FILE_NAME).unlink()
    Store(tmp_path).close()


@pytest.mark.parametrize("killed", [True, False])
def test_a_first_start_that_is_half_way_locks_no_other_out(tmp_path, killed):
    with closing(Sqlite(tmp_path, 10)) as first:
        assert (tmp_path / FILE_NAME).stat().st_size == 0
        if killed:
            first.close()
        with closing(Store(tmp_path)) as second:
            save(second, "kept")
        if not killed:
            first.prepare()
    assert saved_in(tmp_path) == "kept"
    assert not (tmp_path / MAKING_NAME).exists()
