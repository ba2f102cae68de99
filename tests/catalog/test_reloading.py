"""An edited folder is picked up without a restart."""

import shutil

from judge.catalog import Catalog, prose, suite_of
from judge.catalog.plans import plans_of
from tests.support.tiny_problem import METADATA, write_problem


def test_an_untouched_problem_stays_the_same_one(tmp_path):
    write_problem(tmp_path)
    catalog = Catalog([tmp_path], fresh_seconds=0)
    first, version = catalog.get("add"), catalog.version
    assert (catalog.get("add"), catalog.problems(), catalog.version) == (first, [first], version)


def test_edited_text_and_code_are_used(tmp_path):
    folder = write_problem(tmp_path)
    catalog = Catalog([tmp_path], fresh_seconds=0)
    assert "Add two" in prose.statement_html(catalog.get("add"))
    assert suite_of(catalog.get("add"))[0].expected == 3
    (folder / "statement.md").write_text("Multiply.\n")
    assert "Multiply" in prose.statement_html(catalog.get("add"))
    (folder / "reference.py").write_text("def solve(a, b):\n    return a * b\n")
    assert suite_of(catalog.get("add"))[0].expected == 2


def test_a_folder_is_added_broken_mended_and_removed(tmp_path, caplog):
    catalog = Catalog([tmp_path], fresh_seconds=0)
    folder = write_problem(tmp_path)
    assert catalog.get("add").title == "Add"
    (folder / "problem.toml").write_text(METADATA.replace('"easy"', '"simple"'))
    assert (catalog.get("add"), catalog.problems()) == (None, [])
    assert [error.field for error in catalog.broken] == ["difficulty"]
    assert caplog.text.count("problem.toml: difficulty") == 1
    (folder / "problem.toml").write_text(METADATA.replace('"Add"', '"Sum"'))
    assert (catalog.get("add").title, catalog.broken) == ("Sum", [])
    shutil.rmtree(folder)
    assert (catalog.get("add"), catalog.problems(), catalog.broken) == (None, [], [])


def test_a_new_plan_in_a_folder_of_plans_is_found(tmp_path):
    write_problem(tmp_path / "problems")
    (tmp_path / "plans").mkdir()
    catalog = Catalog([tmp_path / "problems", tmp_path / "plans"], fresh_seconds=0)
    assert plans_of(catalog).plans == ()
    day = 'days = [{ name = "One", about = "Sums.", problems = ["add"] }]'
    (tmp_path / "plans" / "sums.toml").write_text(f'title = "Sums"\n{day}\n')
    assert [plan.problems for plan in plans_of(catalog).plans] == [("add",)]
