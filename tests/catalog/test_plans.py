import re

import pytest

from judge import paths
from judge.catalog import Catalog
from judge.catalog.plans import load_plans
from tests.support.tiny_problem import write_problem

PLAN = 'title = "Café"\n[[days]]\nname = "One"\nabout = "Sums."\nproblems = ["add"]\n'


def load(root, **files):
    write_problem(root)
    for name, text in files.items():
        (root / f"{name}.toml").write_bytes(text.encode() if isinstance(text, str) else text)
    return load_plans(Catalog([root]))


def test_a_plan_lists_its_problems_in_order(catalog):
    found = load_plans(catalog)
    assert found.broken == ()
    slugs = tuple(problem.slug for problem in catalog.problems())
    assert [(plan.problems, plan.featured) for plan in found.plans] == [(slugs, slugs[:2])]


def test_the_manuals_plan_loads_and_comes_before_the_shipped_one(tmp_path):
    manual = (paths.PACKAGE.parent / "docs/authors/format.md").read_text("utf-8")
    manual = manual[manual.index("## Study plans") :]
    (tmp_path / "warm-up.toml").write_text(re.search("```toml\n(.*?)```", manual, re.S)[1])
    (tmp_path / "shortest-paths.toml").write_text(PLAN)
    found = load_plans(Catalog([paths.PROBLEMS, tmp_path]))
    assert [plan.slug for plan in found.plans] == ["warm-up", "shortest-paths"]
    (error,) = (error for error in found.broken if error.file.parent == tmp_path)
    assert "taken by" in error.reason


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ("title", "titel", "titel"),
        ('"Café"', "7", "title"),
        ('"One"', '" "', "days[0].name"),
        ('about = "Sums."\n', "", "days[0].about"),
        ('["add"]', "[]", "days[0].problems"),
        ('["add"]', '"add"', "days[0].problems"),
        ('["add"]', '["add", "add"]', "days[0].problems[1]"),
        ("[[days]]", "[[days", None),
    ],
)
def test_a_broken_plan_is_reported_and_the_others_load(tmp_path, old, new, field):
    found = load(tmp_path, bad=PLAN.replace(old, new), good=PLAN)
    assert [plan.slug for plan in found.plans] == ["good"]
    assert [(error.file.name, error.field) for error in found.broken] == [("bad.toml", field)]


def test_a_missing_problem_is_reported_and_the_plan_goes_on(tmp_path):
    text = 'featured = ["lost"]\n' + PLAN.replace('["add"]', '["gone", "add"]')
    found = load(tmp_path, plan=text)
    assert [(plan.featured, plan.problems) for plan in found.plans] == [((), ("add",))]
    assert [error.field for error in found.broken] == ["featured[0]", "days[0].problems[0]"]
    assert "'gone'" in found.broken[1].reason


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_plan_is_read_as_people_save_it(tmp_path, encoding):
    saved = load(tmp_path, plan=PLAN.replace("\n", "\r\n").encode(encoding))
    assert saved.plans and saved == load(tmp_path, plan=PLAN)


def test_other_toml_files_are_not_plans(tmp_path):
    beside = load(tmp_path, pyproject="[project]", _draft="?")
    for found in beside, load_plans(Catalog([tmp_path / "add"])):
        assert (found.plans, found.broken) == ((), ())
