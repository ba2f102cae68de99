"""A mock interview, from the form to the debrief."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import Tab, solution


def test_an_interview_in_two_tabs(visitor):
    visitor.expect_failed_requests("422")
    page = visitor.visit("/interviews")
    page.get_by_label("Difficulty").select_option("easy")
    page.get_by_role("button", name="Start the clock").click()
    expect(page.locator("#start-refused")).to_contain_text("only 0 of the problems")
    page.get_by_label("Difficulty").select_option("hard")
    page.get_by_role("button", name="Start the clock").click()
    page.get_by_role("link", name="Word Ladder").click()

    tab = Tab(page)
    expect(page.get_by_role("heading", name="Word Ladder", level=2)).to_be_visible()
    expect(page.get_by_role("timer")).to_contain_text("44:")
    expect(page.locator("#editor-help")).to_be_disabled()
    expect(page.get_by_role("tab", name="Stress")).to_have_count(0)
    other = visitor.open("word-ladder").page
    tab.submit(solution("word-ladder", "letters"), "Accepted")
    expect(page.get_by_role("textbox", name="Time")).to_be_focused()
    assert violations(page, "#reading") == []
    page.keyboard.type("O(n · L)")
    page.keyboard.press("Tab")
    page.keyboard.type("O(n)\n")
    expect(page.locator("#cost-stated")).to_contain_text("You said O(n · L) time")
    page.reload()
    expect(page.locator("#cost-stated")).to_contain_text("You said O(n · L) time")

    tab.button("End").click()
    tab.button("End and see the debrief").click()
    for each in page, other:
        expect(each.locator("#debrief-summary")).to_contain_text(
            "You solved 1 of 2", timeout=15_000
        )
    expect(page.locator("#debrief-word-ladder")).to_contain_text("Rated Good")
    assert violations(page) == []

    # With an admin's link too, the navigation is two whole rows on a phone.
    page.set_viewport_size({"width": 390, "height": 720})
    nav = page.get_by_role("navigation", name="Main")
    rows = "nav => Object.values(Object.groupBy(nav.children, a => a.offsetTop)).map(r => r.length)"
    assert nav.evaluate(rows) == [4, 4]
    nav.evaluate("nav => nav.append(Object.assign(nav.children[0].cloneNode(), {text: 'Class'}))")
    assert nav.evaluate(rows) == [5, 4]
    assert nav.evaluate("nav => nav.scrollWidth <= nav.clientWidth")
