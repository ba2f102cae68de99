"""Results and pictures on a small screen."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import method

PHONE = {"width": 390, "height": 664}


def add_case(tab, case):
    tab.button("Add a case").click()
    tab.page.keyboard.insert_text(case)


@pytest.mark.parametrize("body", ["return -1", "return 1 // 0"])
def test_a_runs_result_and_picture_are_in_view(new_visitor, body):
    tab = new_visitor(viewport=PHONE).open()
    tab.write(method(body) + "\n" * 40)
    for x in range(8):
        add_case(tab, f"{x} 9")
    tab.editor.press("ControlOrMeta+Enter")
    picture = tab.result.get_by_role("group", name="Picture of")
    for part in picture, tab.verdict, tab.result.locator("tbody").first:
        expect(part).to_be_in_viewport(ratio=0.99)
    if "//" in body:
        line = tab.editor.locator(".cm-failing-line").bounding_box()
        frame = tab.page.locator("#editor").bounding_box()
        assert frame["y"] <= line["y"] < frame["y"] + frame["height"]

    tab.result.locator(".picture-choice").nth(4).click()
    expect(picture).to_have_accessible_name("Picture of x = 2, y = 9")
    expect(picture).to_be_in_viewport(ratio=0.99)
    assert violations(tab.page, "#console") == []


@pytest.mark.parametrize("viewport", [PHONE, {"width": 844, "height": 390}], ids=["up", "across"])
def test_zoom_enlarges_the_picture_and_follows_the_path(new_visitor, viewport):
    tab = new_visitor(viewport=viewport).open("shortest-path-in-binary-matrix")
    tab.write("class Solution:\n    def shortestPathBinaryMatrix(self, grid):\n        return 0\n")
    add_case(tab, str([[0] * 30] * 30))
    tab.button("Run").click()
    tab.result.locator(".picture-choice").last.click()
    expect(tab.button("Zoom")).to_be_visible()
    drawing = tab.result.locator(".close-up")
    usual = drawing.bounding_box()["width"]
    tab.button("Zoom").click()
    assert drawing.bounding_box()["width"] > 2 * usual
    tab.result.get_by_role("slider").press("End")
    for part in drawing.locator(".here"), tab.button("Close"):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert violations(tab.page, ".picture-zoom") == []
    tab.button("Close").click()
    expect(tab.button("Zoom")).to_be_focused()
    assert drawing.bounding_box()["width"] == usual
