from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import FIRST

API = f"/api/v1/problems/{FIRST}"
NOTE = "# Idea\n\nFold by **symmetry**, like Erdős. <img src=x>\n\n```python\nreturn abs(x)\n```"


def open_notes(visitor):
    tab = visitor.open()
    tab.show("Notes")
    return tab, tab.page.get_by_role("textbox", name="Your notes")


def expect_state(tab, text):
    expect(tab.page.locator("#note-state")).to_have_text(text)


def test_a_note_is_written_previewed_and_found(visitor):
    page = visitor.visit("/notes")
    expect(page.get_by_role("heading", name="No notes yet")).to_be_visible()
    assert violations(page) == []

    tab, box = open_notes(visitor)
    box.fill(NOTE)
    expect_state(tab, "Saved")
    assert violations(tab.page, "#reading") == []
    tab.button("Preview").click()
    expect(tab.page.locator("#note-preview .k")).to_have_text("return")
    expect(tab.page.locator("#note-preview img")).to_have_count(0)
    assert violations(tab.page, "#reading") == []
    for width in (1280, 390):
        tab.page.set_viewport_size({"width": width, "height": 720})
        for row in ("html", ".site-header nav", "#reading [role=tablist]"):
            assert tab.page.locator(row).evaluate("e => e.scrollWidth - e.clientWidth") == 0, row

    page.goto("/notes")
    expect(page.locator(".note strong")).to_have_text("symmetry")
    expect(page.locator(".note .k")).to_have_text("return")
    expect(page.locator(".note img")).to_have_count(0)
    assert violations(page) == []

    page.goto("/notes?q=erdos")
    expect(page.locator("mark")).to_have_text("Erdős")
    assert violations(page) == []
    page.locator(".note a").click()
    expect(page.get_by_role("textbox", name="Your notes")).to_have_value(NOTE)
    page.goto("/explanations")
    assert violations(page) == []


def test_an_outage_a_conflict_and_a_recall_check_lose_nothing(visitor):
    visitor.expect_failed_requests("ERR_FAILED", "409", "403")
    elsewhere = visitor.context.request
    tab, box = open_notes(visitor)
    expect(box).to_be_visible()
    visitor.context.route("**/notes", lambda route: route.abort())
    box.fill("mine")
    expect_state(tab, "Kept in this browser")
    assert elsewhere.put(f"{API}/notes", data={"source": "theirs", "revision": 0}).ok
    tab.page.close()
    visitor.context.unroute("**/notes")

    tab, box = open_notes(visitor)
    expect(box).to_have_value("mine")
    tab.button("Keep both").click()
    expect_state(tab, "Saved")
    assert elsewhere.get(f"{API}/notes").json()["source"] == "mine\n\n---\n\ntheirs"

    assert elsewhere.put(f"{API}/solved").ok
    assert elsewhere.post(f"{API}/recall").ok
    with tab.page.expect_response(lambda response: response.status == 403):
        box.fill("typed too late")
    expect(tab.page.locator("#note-hidden")).to_have_js_property("hidden", False)
    expect(tab.page.locator("#note-text")).to_have_value("")
    assert elsewhere.delete(f"{API}/recall").ok
    tab.page.close()
    tab, box = open_notes(visitor)
    expect_state(tab, "Saved")
    assert elsewhere.get(f"{API}/notes").json()["source"] == "typed too late"
