import tomllib

import pytest

from judge.catalog import Catalog, cache, load_problem, suite_of
from tests.support.tiny_problem import edited_metadata, write_problem

# Each build leaves a mark beside the problem's folder.
CASES = """\
from pathlib import Path
def cases(rng):
    here = Path(__file__).parent
    with open(here.parent / "builds", "a") as log:
        log.write("x")
    return [(int((here / "number.txt").read_text()), 0)]
"""
SUITE = [([2, 1], 3), ([4, 0], 4), ([-9, 3], -6)]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KNIGHTSCHOOL_CACHE", str(tmp_path / "cache"))
    return write_problem(tmp_path / "root", {"cases.py": CASES, "number.txt": "4"})


def suite(folder):
    return [(case.args, case.expected) for case in suite_of(load_problem(folder))]


def test_a_suite_is_built_when_first_needed_and_only_then(folder):
    Catalog([folder.parent])
    assert not (folder.parent / "builds").exists()
    assert suite(folder) == suite(folder) == SUITE
    assert (folder.parent / "builds").read_text() == "x"


@pytest.mark.parametrize(
    ("name", "old", "new", "case"),
    [
        ("number.txt", "4", "5", ([5, 0], 5)),
        ("cases.py", ", 0)", ", 1)", ([4, 1], 5)),
        ("reference.py", "a + b", "a * b", ([4, 0], 0)),
        ("problem.toml", "[-9, 3]", "[-9, 2]", ([-9, 2], -7)),
    ],
)
def test_an_edit_is_seen_even_if_made_under_a_running_server(folder, name, old, new, case):
    suite(folder)
    running = load_problem(folder)
    running.solve([1, 1])
    (folder / name).write_text((folder / name).read_text().replace(old, new))
    assert suite_of(running)
    assert case in suite(folder)
    assert len(list(cache.folder().iterdir())) == 1


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[:-3], lambda b: b[:-3] + b"7]]"])
def test_a_damaged_cache_is_rebuilt(folder, damage):
    suite(folder)
    (file,) = cache.folder().iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert suite(folder) == suite(folder) == SUITE
    assert (folder.parent / "builds").read_text() == "xx"


def test_a_cache_that_cannot_be_written_is_done_without(folder, tmp_path):
    (tmp_path / "cache").write_text("a file")
    assert suite(folder) == SUITE


def test_a_large_root_parses_only_what_changed(folder, monkeypatch):
    for number in range(25):
        write_problem(folder.parent, edited_metadata("Add", f"Add {number}"), f"add-{number}")
    first = Catalog([folder.parent])
    write_problem(folder.parent, edited_metadata("Add", "Sum"), "add-3")
    write_problem(folder.parent, edited_metadata('"Add"', "2020-01-01"), "add-4")
    parsed, loads = [], tomllib.loads
    monkeypatch.setattr(tomllib, "loads", lambda text: parsed.append(text) or loads(text))
    second = Catalog([folder.parent])
    assert len(parsed) == 2
    assert second.get("add-3").title == "Sum"
    assert [error.field for error in second.broken] == ["title"]
    assert vars(second.get("add-5")) == vars(first.get("add-5"))
