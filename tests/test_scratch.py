import os
import subprocess
import sys
import tempfile

from judge import scratch
from judge.catalog import cache as catalog_cache
from judge.grading import Grader

HOLD = """
import pathlib, sys
from judge.scratch import temporary_folder
with temporary_folder(pathlib.Path(sys.argv[1])) as folder:
    (folder / "file").touch()
    print(flush=True)
    sys.stdin.read()
"""


def age(*paths):
    for path in paths:
        os.utime(path, (0, 0), follow_symlinks=False)


def test_a_folder_goes_only_once_its_process_is_dead(tmp_path):
    command = [sys.executable, "-c", HOLD, tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        [folder] = tmp_path.iterdir()
        age(folder)
        scratch.sweep(tmp_path)
        assert (folder / "file").exists()
        holder.kill()
    scratch.sweep(tmp_path)
    assert not folder.exists()


def test_a_grader_clears_leftovers_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setenv("KNIGHTSCHOOL_CACHE", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    left = [tmp_path / ".building-x", tmp_path / f"{scratch.PREFIX}x"]
    young, other = tmp_path / f"{scratch.PREFIX}young", tmp_path / "knightschool-mine"
    for folder in *left, young, other, catalog_cache.folder():
        folder.mkdir()
    left.append(catalog_cache.folder() / ".saving-x")
    left[-1].touch()
    (other / "file").touch()
    (link := tmp_path / f"{scratch.PREFIX}link").symlink_to(other)
    age(*left, other, link)
    Grader().close()
    assert not any(path.exists() for path in left)
    assert young.exists() and (link / "file").exists()
