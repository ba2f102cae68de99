"""Nothing typed is lost."""

from playwright.sync_api import expect

from tests.support.workspace import FIRST, SECOND, restartable

DRAFT = f"/problems/{FIRST}/drafts/python"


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
