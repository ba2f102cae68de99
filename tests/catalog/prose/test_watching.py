import re
import shutil
from dataclasses import replace

import pytest

from judge import paths
from judge.catalog import Catalog, prose
from judge.catalog.errors import ProblemError

MANUAL = (paths.PACKAGE.parent / "docs/authors/writing.md").read_text("utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def problem(tmp_path):
    original = Catalog([paths.PROBLEMS]).get("minimum-knight-moves")
    shutil.copytree(original.folder, tmp_path, dirs_exist_ok=True)
    return replace(original, folder=tmp_path)


def test_a_preset_adds_to_the_blocked_squares(problem):
    (problem.folder / "search.toml").write_text(EXAMPLE)
    assert "blocked&quot;: [[4, 4], [4, 5], [4, 3]]" in prose.editorial(problem).html


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("bounds =", "bound =", "bound: unknown key"),
        ("[1, 0],", "[0, 0],", "moves: [0, 0] is not a move"),
        ("[1, 0],", "[1, true],", "moves[0][1]: Input should be a valid integer"),
        ("12, 8]", "22, 8]", "window: may be at most 21"),
        ("[1, 1, 12", "[0, 1, 12", "window: must lie within bounds"),
        ("[1, 1, 12", "[13, 1, 12", "window: must be [left, bottom, right, top]"),
        ('"bfs"', '"dfs"', "presets[0].search: Input should be 'bfs'"),
        ("[9, 5]", "[9, 9]", "presets[0].target: (9, 9) is outside the window"),
        ("[9, 5]", "[4, 3]", "presets[0].target: (4, 3) is blocked"),
        ("start =", "# start =", "presets[0].start: missing"),
    ],
)
def test_a_bad_setting_names_its_file_and_field(problem, old, new, cause):
    (problem.folder / "search.toml").write_text(EXAMPLE.replace(old, new))
    with pytest.raises(ProblemError, match=re.escape(f"search.toml: {cause}")):
        prose.editorial(problem)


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
