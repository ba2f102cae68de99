"""A learner's own cases, on problems whose values are not plain numbers."""

import pytest
from playwright.sync_api import expect

from judge import paths
from tests.support.axe import violations
from tests.support.shapes import SHAPES, write_shapes


@pytest.fixture(autouse=True)
def problems(tmp_path, monkeypatch):
    write_shapes(tmp_path / "problems", ["tree", "class", "graph"])
    monkeypatch.setattr(paths, "PROBLEMS", tmp_path / "problems")


def run_own_case(tab, source, typed):
    tab.write(source)
    tab.button("Add a case").click()
    tab.page.keyboard.insert_text(typed)
    tab.button("Run").click()
    return tab.result.locator("tbody").last


def test_own_cases_on_a_tree_a_class_and_a_graph(visitor):
    visitor.expect_failed_requests("422")
    tab = visitor.open("tree")
    row = run_own_case(tab, SHAPES["tree"].wrong, "[1,null,null,2]")
    expect(tab.result).to_contain_text("Case 2: root[3] has no parent")
    tab.button("Edit the cases").click()
    tab.page.get_by_label("Case 2", exact=True).fill("[1,2,null,3]")
    tab.button("Run").click()
    expect(row.locator("code")).to_have_text(
        ["root = [1, 2, null, 3]", "[1, null, 2, null, 3]", "[1, null, 2, 3]"]
    )
    expect(row.locator(".message")).to_have_text("root.right.left is 3, but should be missing.")

    tab = visitor.open("class")
    calls = '["Words","add","add","add","add","has"]\n[[],["a"],["b"],["c"],["d"],["a"]]'
    row = run_own_case(tab, SHAPES["class"].wrong, calls)
    expect(row.locator(".message")).to_have_text('Call 5, has("a"), returned false, not true.')
    expected, got = (row.locator(f"[data-slot={name}]") for name in ("expected", "got"))
    expect(got).to_have_text("[null, null, null, null, null, false]")
    assert got.bounding_box()["x"] == expected.bounding_box()["x"]
    assert violations(tab.page, "#console") == []
    expect(tab.draft_state).to_have_text("Saved")
    tab.page.reload()
    expect(tab.page.locator("#own-cases textarea")).to_have_value(calls)

    tab = visitor.open("graph")
    row = run_own_case(tab, "class Solution:\n    def f(self, node):\n        return node", "[[]]")
    expect(row.locator("[data-slot=got]")).to_have_text(
        "a graph that holds an original node (value 1)"
    )


def test_a_wrong_tree_is_drawn_beside_the_expected_one_on_a_phone(new_visitor):
    tab = new_visitor(viewport={"width": 390, "height": 800}).open("tree")
    expect(tab.page.locator("#statement drawn-figure .value-cell").first).to_be_visible()
    tab.submit(SHAPES["tree"].wrong, "Wrong answer")
    for side in "expected", "got":
        figure = tab.result.get_by_role("img", name=f"{side}: [")
        expect(figure).to_contain_text("≠")
        assert "The first difference is at" in figure.get_attribute("aria-label")
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 390
    assert violations(tab.page, "#console") == []
