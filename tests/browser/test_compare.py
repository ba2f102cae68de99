"""The Compare tab."""

import re

from playwright.sync_api import expect

from judge.catalog import Problem
from tests.support.axe import violations
from tests.support.workspace import solution

CUT_LABELS = """svg => [...svg.querySelectorAll("text")].filter(text => {
    const [inner, outer] = [text.getBoundingClientRect(), svg.getBoundingClientRect()];
    return inner.left < outer.left - 0.5 || inner.right > outer.right + 0.5;
}).map(text => text.textContent)"""


def test_compare_is_not_offered_without_inputs_by_size(tab, monkeypatch):
    monkeypatch.setattr(Problem, "has_sizes", False)
    tab.page.reload()
    tab.submit(solution(), "Accepted")
    expect(tab.page.get_by_role("tab", name="Stress")).to_be_visible()
    expect(tab.page.get_by_role("tab", name="Compare")).to_have_count(0)
    expect(tab.button("Compare speed")).to_have_count(0)


def test_from_an_accept_to_a_plot_and_its_table(tab):
    page = tab.page
    panel = page.locator("#panel-compare")
    tab.show("Compare")
    expect(panel).to_contain_text("Get a submission accepted first.")

    tab.submit(solution(), "Accepted")
    tab.button("Compare speed").click()
    curves = panel.locator(".curve")
    expect(curves).to_have_count(5)
    expect(curves.first.locator("text")).to_contain_text("Your code")
    expect(curves.last.locator("text")).to_contain_text("A closed formula")
    expect(panel.locator("strong")).to_contain_text(re.compile("grows like|cannot tell"))
    dashes = "lines => lines.map(line => getComputedStyle(line).strokeDasharray)"
    assert len(set(panel.locator(".line").evaluate_all(dashes))) == 5

    panel.get_by_text("Show as a table").click()
    expect(panel.get_by_role("rowheader").last).to_have_text("300")
    expect(panel.get_by_role("row").last.get_by_role("cell")).to_have_text(
        [re.compile(r"[\d.]+ m?s")] * 5
    )
    assert violations(page, "#panel-compare") == []

    plot = panel.locator(".plot svg")
    for width in (390, 430, 1280):
        before = plot.get_attribute("viewBox")
        page.set_viewport_size({"width": width, "height": 720})
        expect(plot).not_to_have_attribute("viewBox", before)
        assert plot.evaluate(CUT_LABELS) == []

    page.reload()
    tab.show("Compare")
    page.route("**/comparison", lambda route: None)
    tab.button("Compare my last accepted code").click()
    expect(panel.get_by_role("progressbar")).to_be_visible()
    tab.button("Cancel").click()
    expect(tab.button("Compare my last accepted code")).to_be_visible()
