"""From a first visit to a solved problem."""

from playwright.sync_api import expect

from tests.support.workspace import SECOND, Tab, in_firefox_too, method, restartable, solution


@in_firefox_too
@restartable
def test_fail_take_a_hint_solve_read_and_restart(visitor, server):
    page = visitor.visit("/problems")
    page.get_by_role("link", name="Minimum Knight Moves").click()
    tab = Tab(page)
    tab.expect_mastery(0)

    tab.submit(method("return -7"), "Wrong answer")
    shown = tab.result.locator("dd")
    _, listed = server.api("GET", "/problems/minimum-knight-moves/submissions")
    failure = listed["submissions"][0]["failure"]
    x, y = failure["args"]
    expect(shown).to_have_text([f"x = {x}, y = {y}", str(failure["expected"]), "-7"])

    tab.show("Hints")
    page.get_by_role("button", name="Open hint 1").click()
    expect(page.locator(".hint")).to_have_count(1)
    hint = page.locator(".hint .prose").text_content()
    assert len(hint) > 20

    tab.submit(solution(), "Accepted")
    tab.button("Compare with the editorial").click()
    tab.button("Read the editorial").click()
    expect(page.locator("#editorial")).to_contain_text("Bidirectional BFS")
    expect(tab.draft_state).to_have_text("Saved")
    page.goto("about:blank")

    server.restart()
    page.goto("/problems/minimum-knight-moves")
    expect(tab.attempts).to_have_text("2")
    tab.expect_mastery(1)
    tab.show("Hints")
    expect(page.locator(".hint .prose")).to_have_text([hint])
    tab.show("Editorial")
    expect(page.locator("#editorial")).to_contain_text("Bidirectional BFS")


@in_firefox_too
def test_solve_the_second_problem_by_keyboard_and_find_it_in_the_list(visitor):
    tab = visitor.open(SECOND)
    page, keys = tab.page, tab.page.keyboard
    keys.press("Tab")
    keys.press("Enter")
    expect(tab.editor).to_be_focused()
    tab.write(solution(SECOND))
    keys.press("ControlOrMeta+Enter")
    expect(tab.verdict).to_have_text("Run passed")
    expect(tab.attempts).to_have_text("0")
    keys.press("ControlOrMeta+Shift+Enter")
    expect(tab.verdict).to_have_text("Accepted")
    tab.expect_mastery(1)

    page.get_by_role("link", name="Problems").click()
    titles = page.locator("#problems tbody tr:visible a")
    first, second = "Minimum Knight Moves", "Knight Shortest Path (A*)"
    expect(page.locator(".tally")).to_contain_text("1 of")
    for field, choice, kept, dropped in [
        ("Status", "solved", second, first),
        ("Mastery", "0", first, second),
        ("Topic", "Math", first, second),
    ]:
        select = page.get_by_role("combobox", name=field)
        select.select_option(choice)
        expect(titles.filter(has_text=dropped)).to_have_count(0)
        expect(titles.filter(has_text=kept)).to_have_count(1)
        select.select_option("")
        expect(titles.filter(has_text=dropped)).to_have_count(1)

    keys.press("/")
    keys.type("a* KNIGHT")
    for look in (lambda: None), page.reload:
        look()
        expect(titles.filter(has_text=first)).to_have_count(0)
        expect(titles.first).to_have_text(second)
    page.get_by_role("combobox", name="Status").select_option("attempted")
    expect(page.get_by_text("No problem matches")).to_be_visible()
    page.get_by_role("button", name="Clear filters").click()
    expect(titles.filter(has_text=first)).to_have_count(1)
