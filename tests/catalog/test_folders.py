import pytest

from judge.catalog import Catalog, ProblemError, load_problem, suite_of
from tests.support.tiny_problem import METADATA, edited_metadata, write_problem


@pytest.mark.parametrize(
    ("old", "new", "field", "reason"),
    [
        ("title =", "titel =", "titel", "unknown key"),
        ('pattern = "Arithmetic"', "", "pattern", "missing"),
        ('"easy"', '"simple"', "difficulty", "'medium'"),
        ("minutes = 1", "minutes = true", "target_minutes", "integer"),
        ("minutes = 1", 'minutes = "1"', "target_minutes", "integer"),
        ('type = "int"', 'type = "number"', "signature.parameters[0].type", "unknown type"),
        ('name = "a"', 'name = "class"', "signature.parameters[0].name", "cannot be a name"),
        ('name = "b"', 'name = "a"', "signature.parameters[1].name", "twice"),
        ("[-9, 9]", "[9, -9]", "signature.parameters[0].range", "[lowest, highest]"),
        ("[-9, 9]", '["low", 9]', "signature.parameters[0].range[0]", "number"),
        (", range = [-9, 9]", "", "signature.parameters[0]", "needs a range"),
        ('type = "int"', 'type = "int[]"', "signature.parameters[0]", "lengths"),
        ("abs(b)", "abs(c)", "signature.relations[0]", "c is neither"),
        ("<= 12", "<=", "signature.relations[0]", "not a Python expression"),
        ("total_seconds = 2", "total_seconds = 0.5", "limits", "less than"),
        ("args = [2, 1]", "args = [2, 10]", "examples[0].args", "−9 ≤ a, b ≤ 9"),
        ("expected = 3", "expected = 3.0", "examples[0].expected", "integer"),
        ("args = [-9, 3]", "args = [-9, 4]", "edge_cases[0].args", "|a| + |b| ≤ 12"),
        ('"Add"', '"Add', None, "line 1"),
    ],
)
def test_a_fault_names_its_file_and_field_and_spares_the_rest(tmp_path, old, new, field, reason):
    folder = write_problem(tmp_path, edited_metadata(old, new), slug="broken")
    write_problem(tmp_path, slug="sound")
    catalog = Catalog([tmp_path])
    assert [problem.slug for problem in catalog.problems()] == ["sound"]
    (error,) = catalog.broken
    assert (error.file, error.field) == (folder / "problem.toml", field)
    assert reason in error.reason


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_editors_save_them(tmp_path, encoding):
    files = {
        "problem.toml": METADATA.replace('"Add"', '"Café"'),
        "reference.py": "# café\ndef solve(a, b):\n    return a + b\n",
    }
    saved = {name: text.replace("\n", "\r\n").encode(encoding) for name, text in files.items()}
    problem = load_problem(write_problem(tmp_path, saved))
    assert (problem.title, problem.solve([1, 2])) == ("Café", 3)


def test_folders_that_are_not_problems(tmp_path):
    write_problem(tmp_path / "one")
    write_problem(tmp_path / "two")
    write_problem(tmp_path / "two", slug="Bad Name")
    (tmp_path / "two" / "empty").mkdir()
    (tmp_path / "two" / ".git").mkdir()
    catalog = Catalog([tmp_path / "one", tmp_path / "two", tmp_path / "nowhere"])
    assert catalog.get("add").folder == tmp_path / "one" / "add"
    assert catalog.get("empty") is None
    reasons = ["name the folder", "taken", "missing", "cannot be listed"]
    for error, reason in zip(catalog.broken, reasons, strict=True):
        assert reason in error.reason


def test_a_root_may_be_a_problem(tmp_path):
    assert Catalog([write_problem(tmp_path)]).get("add").title == "Add"


def test_listing_is_by_order_and_then_title(tmp_path):
    write_problem(tmp_path, edited_metadata('"Add"', '"Bee"'), slug="a")
    write_problem(tmp_path, edited_metadata('"Add"', '"ant"'), slug="b")
    write_problem(tmp_path, edited_metadata('"Add"', '"Zebra"\norder = 1'), slug="c")
    assert [problem.slug for problem in Catalog([tmp_path]).problems()] == ["c", "b", "a"]


def test_python_files_run_only_when_needed(tmp_path):
    problem = load_problem(write_problem(tmp_path, {"reference.py": "\n1 / 0", "cases.py": None}))
    assert problem.read_input("1 2") == [1, 2]
    with pytest.raises(ProblemError, match=r"reference\.py: ZeroDivisionError.*\(line 2\)"):
        problem.solve([1, 2])


def test_the_suite_is_examples_then_cheap_cases_without_repeats(tmp_path):
    cases = "def cases(rng):\n    return [(5, 5), (2, 1), (0, 0), [5, 5]]\n"
    cost = "def cost(a, b):\n    return abs(a)\n"
    problem = load_problem(write_problem(tmp_path, {"cases.py": cases + cost}))
    suite = [(case.args, case.expected) for case in suite_of(problem)]
    assert suite == [([2, 1], 3), ([0, 0], 0), ([5, 5], 10), ([-9, 3], -6)]
