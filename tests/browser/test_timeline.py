from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import FIRST, Tab, method, solution

PROBLEM = f"/problems/{FIRST}"


def test_attempts_on_different_pages_are_diffed_and_restored(server, visitor):
    tab = Tab(visitor.visit(f"{PROBLEM}#attempts"))
    page = tab.page
    expect(page.get_by_role("heading", name="No attempts yet")).to_be_visible()
    assert violations(page, "#panel-attempts") == []

    def submit(source):
        body = {"language": "python", "source": source}
        server.api("POST", f"{PROBLEM}/submissions?wait=30", body)

    submit(method("# <b>first</b>", "return 1").replace("\n", "\r\n"))
    server.api("PUT", f"{PROBLEM}/hints/1")
    for _ in range(9):
        server.api("PUT", f"{PROBLEM}/solved")
        server.api("DELETE", f"{PROBLEM}/solved")
    submit(method("return 2"))
    submit(solution())
    tab.show("Attempts")
    expect(page.locator(".timeline-round")).to_contain_text("First go rated Hard You used 1 hint.")

    boxes = page.locator("#timeline").get_by_role("checkbox")
    expect(boxes).to_have_count(2)
    boxes.nth(1).check()
    tab.button("Show older").click()
    expect(page.get_by_text("Opened hint 1")).to_be_visible()
    boxes.nth(2).check()
    assert violations(page, "#panel-attempts") == []
    tab.button("Show diff").click()
    expect(page.locator(".removed code")).to_have_text(["# <b>first</b>", "return 1"])
    expect(page.locator(".added code")).to_have_text(["return 2"])
    expect(page.locator(".diff-gutter > :last-child")).to_have_text(["", "", "−", "−", "+"])
    assert violations(page, "#attempt-diff") == []

    tab.button("Restore older").click()
    expect(tab.editor).to_contain_text("<b>first</b>")
    tab.button("Undo").click()
    expect(tab.editor).not_to_contain_text("<b>first</b>")

    page.locator(".attempt summary").first.click()
    tab.button("Diff with previous").click()
    expect(page.locator(".removed code").last).to_have_text("return 2")
    page.keyboard.press("Escape")

    for name in ("Notes", "Editorial"):
        page.goto(f"{PROBLEM}#{name.lower()}")
        expect(page.get_by_role("tabpanel", name=name)).to_be_visible()
    tab.show("Problem")
    assert "#" not in page.evaluate("() => location.href")

    expect(tab.draft_state).to_have_text("Saved")
    tab.show("Attempts")
    # The page asks for its everyday draft and notes before it learns of the recall check.
    visitor.expect_failed_requests("412", "/notes")
    server.api("POST", f"{PROBLEM}/recall")
    page.evaluate("() => dispatchEvent(new Event('focus'))")
    expect(page.locator(".attempt, #attempt-diff .diff")).to_have_count(0)
    page.wait_for_load_state()
    tab.show("Attempts")
    expect(page.locator("#timeline li")).to_contain_text(["Started a recall check"])
    expect(page.locator("#timeline li")).to_have_count(1)
    expect(page.get_by_text("Everything before this recall check")).to_be_visible()
