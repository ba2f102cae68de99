from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from judge.practice.school import School
from judge.settings import Settings
from tests.support.attempts import store_attempt
from tests.support.axe import violations
from tests.support.knight import SLUG

OTHER = "knight-shortest-path"
MISTAKE = "You count <b>squares</b>, not moves."


def test_progress_from_empty_to_filled(server, visitor):
    page = visitor.visit("/progress")
    expect(page.locator("#streak")).to_contain_text("Submit today to start one")
    expect(page.locator("#reviews").get_by_role("link", name="Solve a problem")).to_be_visible()
    assert violations(page) == []

    now = datetime.now(UTC)
    with School.open(Settings(server.data_dir)) as school:
        title, other = school.problem(SLUG).title, school.problem(OTHER).title
        for _ in range(9):
            store_attempt(school, SLUG, now - timedelta(days=20), diagnosis=MISTAKE)
            store_attempt(school, OTHER, now - timedelta(days=30))
        store_attempt(school, SLUG, now - timedelta(days=10), accepted=True)
    page.reload()
    expect(page.locator("#activity")).to_contain_text("19 attempts on 3 days")
    expect(page.locator(".calendar rect:not(.shade-0)")).to_have_count(3)
    expect(page.locator("#mistakes li")).to_contain_text(f"9 times {MISTAKE}")
    expect(page.locator("#reviews dl")).to_have_text(f"Today {title}", use_inner_text=True)
    assert violations(page) == []

    top = page.locator("#study-table tbody a").first
    page.get_by_role("button", name="Attempts").click()
    expect(top).to_have_text(title)  # 10 is more than 9, though not as text.
    expect(top).to_have_attribute("href", f"/problems/{SLUG}#attempts")
    for order, first in ("descending", title), ("ascending", other):
        page.get_by_role("button", name="Latest attempt").press("Enter")
        for look in (lambda: None), page.reload:
            look()
            expect(page.locator(f"th[aria-sort={order}]")).to_have_text("Latest attempt")
            expect(top).to_have_text(first)
    for _ in range(2):  # Blanks come last either way.
        page.get_by_role("button", name="Recall today").click()
        expect(top).to_have_text(title)

    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    expect(page.locator("#streak")).to_be_visible()

    assert server.api("POST", f"/problems/{SLUG}/recall")[0] < 300
    for path in "/progress", "/api/v1/progress/report":
        status, content = server.request("GET", path)
        assert status == 200 and b"not moves" not in content
    page.reload()
    expect(page.locator("#mistakes")).to_contain_text(f"mistakes on {title} are hidden")
    expect(page.locator("#mistakes")).not_to_contain_text("None to show")
