"""Nothing typed is lost."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import FIRST, SECOND, restartable

PROBLEM = f"/problems/{FIRST}"
DRAFT = f"{PROBLEM}/drafts/python"


def stored(server):
    return server.api("GET", DRAFT)[1]["source"]


@restartable
def test_a_draft_survives_an_instant_reload_and_an_outage(visitor, new_visitor, tab, server):
    visitor.expect_failed_requests("net::ERR_")
    tab.write("# </script> just typed é")
    tab.page.reload()
    expect(tab.editor).to_have_text("# </script> just typed é")
    expect(tab.draft_state).to_have_text("Saved")

    server.kill()
    tab.write("# typed in the outage")
    expect(tab.draft_state).to_have_text("Kept in this browser")
    tab.button("Submit").click()
    expect(tab.result).to_contain_text("The server is not answering")
    server.start()
    expect(tab.draft_state).to_have_text("Saved")
    assert stored(server) == "# typed in the outage"

    server.kill()
    tab.write("# then the tab was closed")
    tab.page.close()
    server.start()
    reopened = visitor.open()
    expect(reopened.editor).to_have_text("# then the tab was closed")
    expect(reopened.draft_state).to_have_text("Saved")
    expect(new_visitor().open().editor).to_have_text("# then the tab was closed")
    expect(visitor.open(SECOND).editor).to_contain_text("startX")


def test_tabs_keep_in_step_and_other_writers_are_never_overwritten(visitor, tab, server):
    visitor.expect_failed_requests("409")
    other = visitor.open()
    tab.write("# one")
    expect(other.editor).to_have_text("# one")
    other.write("# two")
    expect(tab.editor).to_have_text("# two")
    expect(other.draft_state).to_have_text("Saved")
    assert stored(server) == "# two"
    other.page.close()

    for number, (choice, winner) in enumerate(
        [("Keep this one", "mine"), ("Load the other", "theirs")]
    ):
        revision = server.api("GET", DRAFT)[1]["revision"]
        server.api("PUT", DRAFT, {"source": f"# theirs {number}", "revision": revision})
        tab.write(f"# mine {number}")
        expect(tab.draft_state).to_have_text("Not saved")
        assert stored(server) == f"# theirs {number}"
        tab.button(choice).click()
        expect(tab.draft_state).to_have_text("Saved")
        expect(tab.editor).to_have_text(f"# {winner} {number}")
        assert stored(server) == f"# {winner} {number}"
    tab.show("Attempts")
    expect(tab.page.locator("#timeline pre")).to_have_text(["# mine 1", "# theirs 0"])


def test_a_save_whose_answer_is_lost_is_no_conflict(visitor, tab, server):
    visitor.expect_failed_requests("net::ERR_")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    tab.page.route("**/drafts/python", lose_the_answer, times=1)
    tab.write("# first")
    expect(tab.draft_state).to_have_text("Kept in this browser")
    tab.write("# second")
    expect(tab.draft_state).to_have_text("Saved")
    assert stored(server) == "# second"


def test_a_page_older_than_the_last_save_shows_the_newer_code(tab, server):
    tab.write("# older")
    expect(tab.draft_state).to_have_text("Saved")
    late = tab.page.request.get(PROBLEM)
    tab.write("# newer")
    expect(tab.draft_state).to_have_text("Saved")
    tab.page.route(f"**{PROBLEM}", lambda route: route.fulfill(response=late), times=1)
    tab.page.reload()
    expect(tab.editor).to_be_visible()
    assert tab.editor.inner_text() == "# newer"
    tab.write("# newest")
    expect(tab.draft_state).to_have_text("Saved")
    assert stored(server) == "# newest"


def test_code_replaced_twice_in_an_outage_is_restored_in_another_browser(
    visitor, new_visitor, server
):
    visitor.expect_failed_requests("net::ERR_")
    server.api("PUT", f"{PROBLEM}/solved")
    server.api("POST", f"{PROBLEM}/editorial")
    tab = visitor.open()
    tab.write("# <b>my own</b>")
    tab.show("Editorial")
    tab.page.route("**/snapshots", lambda route: route.abort())
    loads = tab.page.locator("[data-action=load]:visible")
    for load in loads.nth(0), loads.nth(1), tab.page.locator("#reset"):
        load.click()
    tab.page.reload()
    tab.page.unroute("**/snapshots")
    tab.page.wait_for_function("() => !Object.keys(localStorage).join().includes('snapshots')")

    other = new_visitor().open()
    other.show("Attempts")
    expect(other.page.locator("#timeline pre")).to_have_text(["# <b>my own</b>"])
    other.page.get_by_text("Unsubmitted code").click()
    assert violations(other.page, "#panel-attempts") == []
    other.button("Restore to editor").click()
    expect(other.editor).to_have_text("# <b>my own</b>")


def test_what_was_typed_in_a_check_outlives_it_even_if_unsaved(visitor, server):
    visitor.expect_failed_requests("412")
    server.api("PUT", f"{PROBLEM}/solved")
    server.api("POST", f"{PROBLEM}/recall")
    tab = visitor.open()
    tab.write("# saved in the check")
    expect(tab.draft_state).to_have_text("Saved")
    tab.page.route("**/recall", lambda route: None)
    server.api("DELETE", f"{PROBLEM}/recall")
    with tab.page.expect_navigation():
        tab.write("# typed as it ended")
    expect(tab.editor).to_contain_text("class Solution")
    tab.show("Attempts")
    kept = tab.page.locator("#timeline pre")
    expect(kept).to_have_text(["# typed as it ended", "# saved in the check"])


def test_cases_from_two_open_browsers_are_joined(new_visitor, server):
    visitors = new_visitor(), new_visitor()
    for each in visitors:
        each.expect_failed_requests("409")
    a, b = (each.open() for each in visitors)

    def saving(tab):
        return tab.page.expect_response(lambda got: got.request.method == "PUT" and got.ok)

    def add(tab, text):
        with saving(tab):
            tab.button("Add a case").click()
            tab.page.keyboard.insert_text(text)
        return server.api("GET", f"{PROBLEM}/cases")[1]["cases"]

    add(a, "1 1")
    assert add(b, "2 2") == ["1 1", "2 2"]
    expect(b.page.locator("#own-cases textarea").last).to_be_focused()
    with saving(a):
        a.page.locator("#own-cases > li > button").click()
    assert add(b, "3 3") == ["2 2", "3 3"]
    with saving(a):
        a.button("Undo").click()
    b.page.reload()
    expect(b.page.locator("#own-cases textarea")).to_have_count(3)


def test_the_submit_keys_do_nothing_in_a_note(tab, server):
    tab.show("Notes")
    note = tab.page.get_by_role("textbox", name="Your notes")
    note.fill("A thought")
    note.press("ControlOrMeta+Shift+Enter")
    expect(tab.page.locator("#note-state")).to_have_text("Saved")
    assert server.api("GET", f"{PROBLEM}/submissions")[1]["submissions"] == []
