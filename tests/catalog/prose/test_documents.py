import shutil
from dataclasses import replace

import pytest

from judge import paths
from judge.catalog import Catalog, prose
from judge.catalog.errors import ProblemError

CATALOG = Catalog([paths.PROBLEMS])


@pytest.fixture
def rewritten(tmp_path):
    """A copy of a real problem with one file replaced."""

    def rewrite(name, text, encoding="utf-8"):
        original = CATALOG.get("minimum-knight-moves")
        shutil.copytree(original.folder, tmp_path, dirs_exist_ok=True)
        (tmp_path / name).write_bytes(text.encode(encoding))
        return replace(original, folder=tmp_path)

    return rewrite


def test_titles_and_costs_are_shown_as_typed(rewritten):
    problem = rewritten("editorial.md", "::approaches")
    first = replace(problem.approaches[0], title="*A* or [b](c)", time="O(|n|)")
    page = prose.editorial(replace(problem, approaches=(first,))).html
    assert "<td>1. *A* or [b](c)</td>\n<td>O(|n|)</td>" in page


def test_answers_come_from_the_reference(rewritten):
    problem = rewritten("editorial.md", "::answers [x, y] x=0..2 y=0..1 | Near |x| = 0.")
    assert "Row y = 1: 3, 2, 1. Row y = 0: 0, 3, 2." in prose.editorial(problem).html
    assert "<figcaption>Near |x| = 0.</figcaption>" in prose.editorial(problem).html
    problem = rewritten("reference.py", "def solve(x, y):\n    return x + y")
    (problem.folder / "editorial.md").write_text("::answers [x, y] x=0..2 y=5..5")
    assert "Row y = 5: 5, 6, 7." in prose.editorial(problem).html


@pytest.mark.parametrize(
    ("directive", "cause"),
    [
        ("::aproach bfs", "unknown directive"),
        ("::approach dfs", "no approach 'dfs'"),
        ("::edge-cases all", "takes no argument"),
        ("::board [301, 0]", "300"),
        ("::answers [x, y]", "two ranges"),
        ("::answers [x, y] x=0..99999999999999999999 y=0..1", "at most 16"),
        ("::answers [x, y] x=3..0 y=0..1", "upwards"),
        ("::answers [x, y] x=0..1 y=0..1 mark=5,5", "outside"),
        ("::moves [x, y] x=1..2 y=1..2", "answer 0"),
    ],
)
def test_a_bad_directive_names_its_file_and_line(rewritten, directive, cause):
    with pytest.raises(ProblemError, match=rf"editorial\.md: line 3: .*{cause}"):
        prose.editorial(rewritten("editorial.md", f"Text.\n\n{directive}\n"))


def test_only_the_editorial_may_show_a_solution(rewritten):
    with pytest.raises(ProblemError, match=r"statement\.md: line 1: .*unknown"):
        prose.statement_html(rewritten("statement.md", "::approach bfs"))
    with pytest.raises(ProblemError, match=r"hints\.md: line 1: .*unknown"):
        prose.hints(rewritten("hints.md", "::approach bfs"))


def test_code_blocks_hold_neither_directives_nor_hint_breaks(rewritten):
    block = "```\n::approach bfs\n\n---\n```"
    assert prose.hints(rewritten("hints.md", f"{block}\n\n---\n\nTwo.")) == (block, "Two.")


def test_an_empty_hint_is_refused(rewritten):
    with pytest.raises(ProblemError, match="hint 2: is empty"):
        prose.hints(rewritten("hints.md", "One.\n\n---\n"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_as_people_save_them(rewritten, encoding):
    problem = rewritten("hints.md", "8 × 8\r\n\r\n---\r\n\r\na\r\nb\r\n", encoding)
    assert prose.hints(problem) == ("8 × 8", "a\nb")
