from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import FIRST, SECOND


def test_from_today_through_the_plan_to_the_next_problem(visitor, server):
    page = visitor.visit("/")
    page.get_by_role("link", name="Day 1: Two knights").click()
    expect(page.locator(".day:target h2")).to_have_text("Day 1 Two knights")
    assert violations(page) == []

    page.get_by_role("link", name="Solve next").click()
    page.get_by_role("link", name="Next problem").click()
    expect(page).to_have_url(f"/problems/{SECOND}?plan=shortest-paths")
    server.api("PUT", f"/problems/{FIRST}/solved")
    page.get_by_role("link", name="Day 1").click()
    expect(page.locator(".tally")).to_contain_text("1 of")
    expect(page.get_by_role("link", name="Solve next")).to_have_attribute(
        "href", f"/problems/{SECOND}"
    )
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_list_says_when_it_cannot_be_filtered(visitor):
    visitor.expect_failed_requests("ERR_FAILED")
    page = visitor.visit("/problems")
    page.route("**/problems?*", lambda route: route.abort(), times=1)
    page.get_by_role("searchbox").fill("minimum knight")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#problems tbody a")).to_have_text(["Minimum Knight Moves"])
    expect(page.locator("#stale")).to_be_hidden()
