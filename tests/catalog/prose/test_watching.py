import re
import shutil
from dataclasses import replace

import pytest

from judge import paths
from judge.catalog import Catalog, prose
from judge.catalog.errors import ProblemError
from judge.catalog.prose.watching import read_setting

MANUAL = (paths.PACKAGE.parent / "docs/watch.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def problem(tmp_path):
    original = Catalog([paths.PROBLEMS]).get("minimum-knight-moves")
    shutil.copytree(original.folder, tmp_path, dirs_exist_ok=True)
    return replace(original, folder=tmp_path)


def test_a_preset_adds_to_the_blocked_squares():
    assert read_setting(EXAMPLE).presets[0].blocked == ((4, 4), (4, 5), (4, 3))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("bounds =", "bound =", "unknown key 'bound'"),
        ("[1, 0],", "[0, 0],", "is not one"),
        ("[1, 0],", "[1, true],", "2 whole numbers"),
        ("12, 8]", "22, 8]", "at most 21"),
        ("[1, 1, 12", "[0, 1, 12", "within bounds"),
        ("[1, 1, 12", "[13, 1, 12", "left, bottom, right, top"),
        ('"bfs"', '"dfs"', "preset 1: search must be one of bfs"),
        ("[9, 5]", "[9, 9]", "outside the window"),
        ("[9, 5]", "[4, 3]", "is blocked"),
        ("start =", "# start =", "start is missing"),
    ],
)
def test_a_bad_setting_names_its_fault(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        read_setting(EXAMPLE.replace(old, new))


def test_a_missing_file_is_named(problem):
    (problem.folder / "search.toml").unlink()
    with pytest.raises(ProblemError, match=r"::search: .* no search\.toml"):
        prose.editorial(problem)


def test_a_title_stays_text_in_a_file_saved_on_windows(problem):
    text = EXAMPLE.replace("Round the wall", r"\"><img>").replace("\n", "\r\n")
    (problem.folder / "search.toml").write_bytes(text.encode("utf-16"))
    editorial = prose.editorial(problem)
    assert "<img>" not in editorial.html
    assert "from (1, 4) to (9, 5)" in editorial.markdown
