"""Today, and a recall check from its start to its summary."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import FIRST, Tab, solution

PROBLEM = f"/problems/{FIRST}"


def solve(server):
    code = {"language": "python", "source": solution() + "# first time\n"}
    assert server.api("POST", f"{PROBLEM}/submissions?wait=60", code)[1]["verdict"] == "accepted"
    server.api("PUT", f"{PROBLEM}/drafts/python", {"source": "# everyday", "revision": 0})


def test_from_today_through_a_check_to_its_summary(visitor, server):
    visitor.expect_failed_requests("412")
    page = visitor.visit("/")
    expect(page.locator("#welcome")).to_be_visible()
    assert violations(page) == []
    solve(server)
    page.reload()
    assert violations(page) == []
    expect(page.locator("#upcoming")).to_contain_text("Practice only")
    page.get_by_role("button", name="Check early").click()

    tab = Tab(page)
    expect(tab.editor).to_contain_text("class Solution")
    expect(page.locator("#elapsed")).not_to_have_text("0:00")
    expect(page.locator("#practice-only")).to_be_visible()
    tab.show("Editorial")
    expect(tab.button("Resume the check")).to_be_visible()
    assert violations(page, "#reading, #timer") == []
    tab.write(solution() + "# second time\n")
    tab.button("Submit").click()

    summary = page.locator("#recall-summary")
    expect(summary).to_contain_text("Rated Easy, because you recalled it")
    expect(summary).to_contain_text("It did not count")
    expect(summary.locator(".removed code")).to_have_text("# first time")
    expect(summary.locator(".added code")).to_have_text("# second time")
    expect(tab.button("Start recall check")).to_be_visible()
    expect(tab.verdict).to_have_text("Accepted")
    expect(tab.editor).to_have_text("# everyday")
    expect(page.locator("#recall-offer")).to_contain_text("Practice only")
    assert violations(page, "#reading") == []

    linked = visitor.visit(f"{PROBLEM}#attempts").locator("#recall-summary")
    expect(linked).to_be_visible()
    expect(linked).to_have_js_property("open", False)


def test_a_workspace_follows_a_check_that_starts_or_ends_elsewhere(visitor, server):
    visitor.expect_failed_requests("412")
    solve(server)
    visitor.context.clock.install()
    tab = visitor.open()
    expect(tab.button("Start recall check")).to_be_visible()
    server.api("POST", f"{PROBLEM}/recall")
    tab.page.clock.fast_forward(5000)
    expect(tab.editor).to_contain_text("class Solution")

    other = visitor.open()
    other.write("# stuck")
    other.button("Give up").click()
    expect(other.page.locator("#give-up-dialog")).to_contain_text("changes neither your mastery")
    other.button("Yes, give up").click()
    for each in (other, tab):
        summary = each.page.locator("#recall-summary")
        expect(summary).to_contain_text("Rated Again, because you gave up")
        expect(summary.locator(".added code")).to_have_text("# stuck")
        expect(each.editor).to_have_text("# everyday")

    other.page.close()
    tab.show("Editorial")
    tab.button("Start recall check").click()
    expect(tab.button("Give up")).to_be_visible()
    expect(tab.editor).to_contain_text("class Solution")
    tab.show("Editorial")
    expect(tab.page.locator("#editorial-recall")).to_contain_text("changes neither your mastery")
    tab.button("Give up and read it").click()
    expect(tab.page.locator("#editorial")).to_contain_text("Bidirectional BFS")
    expect(tab.page.locator("#recall-summary summary")).to_be_visible()
    expect(tab.page.locator("#recall-summary")).to_have_js_property("open", False)
