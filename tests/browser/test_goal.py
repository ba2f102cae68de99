"""Setting, changing and dropping a goal, with Today open in another tab."""

from datetime import date, timedelta

from playwright.sync_api import expect

from tests.support.axe import violations


def test_a_goal_turns_today_into_a_list_until_it_is_dropped(visitor):
    today, page = visitor.visit("/"), visitor.visit("/plans")
    page.get_by_role("link", name="work to a date").click()
    page.get_by_label("Date").fill(str(date.today() + timedelta(days=3)))
    page.get_by_label("Minutes a day").fill("25")
    page.get_by_role("button", name="Set goal").click()
    expect(page.get_by_text("The plan does not fit.")).to_be_visible()
    assert violations(page) == []
    expect(today.locator("#list li")).to_have_count(1)
    assert violations(today) == []

    page.get_by_label("Minutes a day").fill("240")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("The plan fits.")).to_be_visible()
    page.get_by_role("button", name="Drop goal").click()
    expect(page.get_by_role("link", name="Set a goal")).to_be_visible()
    expect(page.locator("#next-new")).to_be_visible()
