"""Pages that are left open stay true."""

from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import FIRST

PROBLEM = f"/problems/{FIRST}"


def test_open_pages_hide_what_a_check_hides_and_show_it_again(visitor, server):
    visitor.expect_failed_requests("403", "412")
    server.api("PUT", f"{PROBLEM}/notes", {"source": "- [x] zugzwang", "revision": 0})
    server.api("PUT", f"{PROBLEM}/solved")
    topic = server.api("GET", PROBLEM)[1]["topics"][0]
    visitor.context.clock.install()
    notes, search = visitor.visit("/notes"), visitor.visit("/notes?q=zug")
    expect(notes.get_by_role("checkbox", name="zugzwang")).to_be_checked()
    assert violations(notes) == []
    row = visitor.visit("/problems").locator("tr", has_text="Minimum Knight Moves")
    expect(row).to_contain_text(topic, ignore_case=True)

    tab = visitor.open()
    tab.button("Start recall check").click()
    for page in notes, search:
        expect(page.locator("main")).to_contain_text("is hidden")
        expect(page.locator("main")).not_to_contain_text("zugzwang")
    expect(row).not_to_contain_text(topic, ignore_case=True)

    server.api("DELETE", f"{PROBLEM}/recall")
    expect(search.locator(".note")).to_contain_text("zugzwang")


def test_west_of_the_server_tomorrows_check_is_not_due_today(new_visitor, server):
    due = datetime.fromisoformat(server.api("PUT", f"{PROBLEM}/solved")[1]["due"])
    # A zone in which the server's midnight falls at about 18:00.
    hours = (18 - due.hour + 12) % 24 - 12
    visitor = new_visitor(timezone_id=f"Etc/GMT{-hours:+}")
    visitor.context.clock.set_fixed_time(due - timedelta(hours=5))
    page = visitor.visit("/")
    expect(page.locator(".page-heading")).to_contain_text("Nothing is due")
    expect(page.locator("#upcoming")).to_contain_text("Due in 5 h")
