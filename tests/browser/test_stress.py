"""The Stress panel."""

from playwright.sync_api import expect

from tests.support import knight
from tests.support.axe import violations
from tests.support.workspace import solution


def test_a_counterexample_is_drawn_and_kept_and_a_formula_is_proved(tab):
    page, panel = tab.page, tab.page.locator("#panel-stress")
    tab.write(knight.slow(2))
    tab.show("Stress")
    tab.button("Stress test").click()
    expect(panel.get_by_role("progressbar")).to_be_visible()
    tab.button("Stop").click()
    expect(panel).to_contain_text("from small inputs to large")

    tab.write(knight.WRONG.replace("-1", "0 if x == y == 0 else 2"))
    tab.button("Stress test").click()
    expect(panel.get_by_role("heading")).to_have_text("Wrong answer")
    expect(panel.locator(".comparison dd")).to_have_text(["x = 1, y = 0", "3", "2"])
    expect(panel.locator(".pictured")).to_be_visible()
    assert violations(page, "#console") == []
    tab.button("Keep as a case").click()
    expect(page.locator("#own-cases textarea")).to_have_value("x = 1, y = 0")

    tab.write(solution())
    expect(panel).to_contain_text("Code edited since")
    tab.button("Stress test").click()
    expect(panel.get_by_role("heading")).to_have_text("Right on all 180,601 inputs")
    expect(tab.attempts).to_have_text("0")
