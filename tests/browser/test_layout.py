"""Panes, themes, small screens and accessibility."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import SECOND, method


def page_size(page):
    return page.evaluate(
        "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )


def background(page):
    return page.locator("body").evaluate("body => getComputedStyle(body).backgroundColor")


def test_panes_fit_resize_and_stack_and_the_theme_is_kept(tab):
    page = tab.page
    reading, writing = page.locator("#reading"), page.locator("#writing")
    assert page_size(page) == [1280, 720]
    for pane in (reading, writing, page.locator("#console")):
        expect(pane).to_be_in_viewport(ratio=0.99)

    page.get_by_role("separator", name="Width").hover()
    page.mouse.down()
    page.mouse.move(400, 300)
    page.mouse.up()
    height = writing.bounding_box()["height"]
    page.get_by_role("separator", name="Height").press("ArrowUp")
    page.get_by_role("tab", name="Problem").press("ArrowLeft")
    expect(page.get_by_role("tabpanel", name="Notes")).to_be_visible()

    light = background(page)
    page.emulate_media(color_scheme="dark")
    dark = background(page)
    assert dark != light
    tab.button("Dark theme").click()
    page.reload()
    expect(tab.editor).to_be_visible()
    assert background(page) == light
    assert reading.bounding_box()["width"] == pytest.approx(400, abs=12)
    assert writing.bounding_box()["height"] < height

    page.set_viewport_size({"width": 390, "height": 800})
    above, below = reading.bounding_box(), writing.bounding_box()
    assert below["y"] >= above["y"] + above["height"]
    assert page_size(page)[0] == 390
    page.goto("/problems")
    assert page_size(page)[0] == 390


def test_adding_a_case_stays_in_view_under_many_examples(visitor):
    tab = visitor.open(SECOND)
    expect(tab.page.locator("#example-cases li").last).to_be_attached()
    expect(tab.button("Add a case")).to_be_in_viewport(ratio=1)
    tab.button("Add a case").click()
    field = tab.page.locator("#own-cases textarea").bounding_box()
    assert field["y"] + field["height"] <= tab.page.locator(".cases-footer").bounding_box()["y"]


def test_a_square_in_a_caption_is_never_split(tab):
    tab.button("Mark solved").click()
    tab.show("Editorial")
    tab.button("Read the editorial").click()
    caption = tab.page.locator("#editorial figcaption", has_text="(2, 2)").first
    caption.evaluate("caption => caption.style.width = '1px'")
    square = caption.get_by_text("(2, 2)", exact=True).first
    assert square.evaluate("square => square.getClientRects().length") == 1


def test_axe_finds_nothing_on_any_page_or_panel(visitor):
    visitor.expect_failed_requests("404")
    missing = visitor.visit("/problems/no-such-problem")
    expect(missing.get_by_role("main")).to_contain_text("no-such-problem")
    assert violations(missing) == []
    missing.get_by_role("link", name="Go to the problems").click()
    expect(missing.locator("#problems")).to_be_visible()
    assert violations(missing) == []

    tab = visitor.open()
    page = tab.page
    tab.button("Add a case").click()
    assert violations(page) == []

    tab.submit(method("print(x)  # look", "return 1 // 0"), "Runtime error")
    tab.show("Attempts")
    page.locator(".attempt summary").click()
    assert violations(page) == []

    tab.button("Run").click()
    tab.show("Hints")
    page.get_by_role("button", name="Open hint 1").click()
    expect(page.locator(".hint")).to_be_visible()
    tab.button("Mark solved").click()
    tab.button("Keyboard shortcuts").click()
    assert violations(page) == []

    page.keyboard.press("Escape")
    tab.show("Editorial")
    tab.button("Read the editorial").click()
    expect(page.locator("#editorial figure").first).to_be_visible()
    assert violations(page, "#reading") == []
