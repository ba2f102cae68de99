"""`problems check` on a folder: several at a time, none again without need, and its plans."""

import re

from tests.support.tiny_problem import solution, write_problem

PLAN = 'title = "Week"\ndays = [{ name = "One", about = "Sums.", problems = ["add"] }]\n'


def checked(said):
    return re.findall(r"^(\S+) \([\d.]+ s\)$", said, re.M)


def test_problems_checked_at_once_are_reported_in_order_and_only_passes_are_kept(
    problems, tmp_path
):
    root = tmp_path / "mine"
    write_problem(root, slug="a")
    write_problem(root, {"solutions/accepted/bad.py": solution("a")}, "b")
    write_problem(root, slug="c")
    said = problems("check", root, "--jobs", 2, exits=1)
    assert checked(said) == ["a", "b", "c"]
    assert said.index("b (") < said.index("bad.py: should earn accepted") < said.index("c (")
    again = problems("check", root, "--jobs", 2, exits=1)
    assert checked(again) == ["b"]
    assert again.splitlines()[-1] == said.splitlines()[-1]


def test_a_pass_stands_until_an_edit_or_all(problems, tmp_path):
    folder = write_problem(tmp_path)
    assert checked(problems("check", folder)) == ["add"]
    assert "add: skipped" in problems("check", folder)
    assert checked(problems("check", folder, "--all")) == ["add"]
    assert "plus.py: of 1 mutants" in problems("check", folder, "--mutants")
    assert "add: skipped" in problems("check", folder, "--mutants")
    assert "add: skipped" in problems("check", folder)
    (folder / "hints.md").write_text("Only one.")
    assert "has 1" in (said := problems("check", folder, "--mutants", exits=1))
    assert "mutants" not in said.replace(str(folder), "")


def test_a_folder_of_plans_may_name_problems_from_another(problems, tmp_path):
    other, plans = write_problem(tmp_path / "other").parent, tmp_path / "plans"
    plans.mkdir()
    (plans / "week.toml").write_text(PLAN)
    assert "week.toml: days[0].problems[0]: " in problems("check", plans, exits=1)
    said = problems("check", plans, "--problems", other)
    assert "The plan week names only installed" in said and "1 passed, 0 failed" in said
