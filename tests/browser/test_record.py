import json

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.records import SLUG, encoded, sample


def test_import_then_export(visitor, server):
    visitor.expect_failed_requests("422", "403")
    page = visitor.visit("/record")
    outcome = page.locator("#import-outcome")
    assert violations(page) == []

    def upload(data):
        file = {"name": "record.json", "mimeType": "application/json", "buffer": data}
        page.get_by_label("Record file").set_input_files(file)
        page.get_by_role("button", name="Import", exact=True).click()

    upload(encoded(sample())[:-9])
    expect(outcome).to_contain_text("The file is damaged")
    upload(encoded(sample()))
    expect(outcome).to_contain_text("Imported 3 submissions")
    upload(encoded(sample(notes=[{"problem": SLUG, "text": "Another."}])))
    expect(outcome).to_contain_text("now holds both texts")
    assert violations(page) == []
    for path in "/", "/problems", f"/problems/{SLUG}", "/progress", "/notes", "/explanations":
        assert server.request("GET", path)[0] == 200, path

    with page.expect_download() as download:
        page.get_by_role("link", name="Download record").click()
    assert download.value.suggested_filename.endswith(".json")
    assert len(json.loads(download.value.path().read_text())["submissions"]) == 3

    server.api("POST", f"/problems/{SLUG}/recall")
    page.get_by_role("link", name="Download record").click()
    expect(page.locator("#toasts")).to_contain_text("A recall check is in progress")
    page.reload()
    expect(page.get_by_text("first finish or give up")).to_be_visible()
    assert violations(page) == []
