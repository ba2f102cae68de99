"""Typing, Vim keys, Reset, and the way out for the keyboard."""

from playwright.sync_api import expect


def test_indentation_reset_and_vim(tab):
    page, keys = tab.page, tab.page.keyboard
    lines = tab.editor.locator(".cm-line")
    tab.write("if x:")
    keys.press("Enter")
    keys.type("y")
    keys.press("Tab")
    keys.type("z")
    assert lines.all_text_contents() == ["if x:", "    y   z"]
    keyword = lines.first.get_by_text("if", exact=True)
    colour = "element => getComputedStyle(element).color"
    assert keyword.evaluate(colour) != tab.editor.evaluate(colour)

    keys.press("Escape")
    keys.press("Tab")
    expect(page.get_by_role("separator", name="Height of the editor")).to_be_focused()

    for undo in (tab.button("Undo").click, lambda: keys.press("ControlOrMeta+z")):
        tab.button("Reset").click()
        expect(tab.editor).to_contain_text("class Solution")
        undo()
        expect(lines).to_have_text(["if x:", "    y   z"])

    tab.button("Vim").click()
    page.reload()
    tab.editor.focus()
    keys.type("ggddA!")
    expect(lines).to_have_text(["    y   z!"])
    keys.press("Escape")
    keys.press("Escape")
    keys.press("Tab")
    expect(page.get_by_role("separator", name="Height of the editor")).to_be_focused()
