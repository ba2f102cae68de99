"""What toolchains build once is built again when it is damaged."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from judge.languages.cache import BuiltFolder

DAMAGE = {
    "cut": lambda folder: os.truncate(folder / "made", 2),
    "zeroed": lambda folder: (folder / "made").write_bytes(bytes(5)),
    "removed": lambda folder: (folder / "made").unlink(),
    "checksums cut": lambda folder: os.truncate(folder / "checksums", 0),
    "checksums removed": lambda folder: (folder / "checksums").unlink(),
    "cache deleted": lambda folder: shutil.rmtree(folder.parent),
}


@pytest.fixture
def builds():
    return []


@pytest.fixture
def built(tmp_path, builds):
    def fill(folder):
        builds.append(folder)
        (folder / "made").write_bytes(b"whole")

    return BuiltFolder(tmp_path / "cache" / "thing", fill)


def test_it_is_built_once_for_all_who_ask(built, builds):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: built.ensure(), range(8))) == {built.path}
    assert len(builds) == 1


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_noticed_and_mended(built, damage):
    DAMAGE[damage](built.ensure())
    assert built.stamp() is None
    assert (built.ensure() / "made").read_bytes() == b"whole"
    assert built.stamp()


def test_a_failed_build_leaves_nothing(tmp_path):
    def fill(folder):
        (folder / "half").touch()
        raise OSError("full")

    with pytest.raises(OSError, match="full"):
        BuiltFolder(tmp_path / "thing", fill).ensure()
    assert not [path for path in tmp_path.iterdir() if path.is_dir()]
