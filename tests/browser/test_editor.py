"""Typing, Vim keys, Reset, and the way out for the keyboard."""

from playwright.sync_api import expect

from tests.support.workspace import SECOND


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


def test_a_reset_can_be_undone_after_a_reload_and_loses_nothing_typed_since(tab):
    tab.write("# an hour of work")
    tab.button("Reset").click()
    expect(tab.draft_state).to_have_text("Saved")
    tab.page.reload()
    expect(tab.editor).to_contain_text("class Solution")
    tab.button("Undo reset").click()
    expect(tab.editor).to_have_text("# an hour of work")
    expect(tab.page.locator("#bring-back")).to_be_hidden()

    tab.button("Reset").click()
    tab.write("# a fresh start")
    tab.button("Undo reset").click()
    expect(tab.editor).to_have_text("# an hour of work")
    tab.page.reload()
    tab.button("Swap back").click()
    expect(tab.editor).to_have_text("# a fresh start")


def test_no_width_wraps_inside_an_operator(tab):
    tab.write("def f(x: int, y: int) -> int: a -= -1")
    splits = """line => {
        const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
        const letters = [];
        while (walker.nextNode()) {
            for (let at = 0; at < walker.currentNode.length; at++) {
                const range = new Range();
                range.setStart(walker.currentNode, at);
                range.setEnd(walker.currentNode, at + 1);
                letters.push(range);
            }
        }
        const top = (range) => [...range.getClientRects()].at(-1).top;
        const endings = new Set();
        for (let width = 15; width < 45; width++) {
            line.style.width = `${width}ch`;
            letters.slice(1).forEach((next, at) => {
                if (top(next) > top(letters[at]) + 5) endings.add(String(letters[at]));
            });
        }
        return [...endings];
    }"""
    assert tab.editor.locator(".cm-line").evaluate(splits) == [" "]


def test_a_wrapped_line_hangs_right_of_its_indentation(visitor):
    tab = visitor.open(SECOND)
    row_starts = """line => {
        const range = document.createRange();
        range.setStart(line.firstChild, line.textContent.search(/\\S/));
        range.setEnd(line, line.childNodes.length);
        const starts = new Map();
        for (const { top, left } of range.getClientRects()) {
            if (!starts.has(top)) starts.set(top, left);
        }
        return [...starts.values()];
    }"""
    firsts = []
    for indent in (" " * 8, "\t\t"):
        tab.write(indent + "word " * 40)
        first, *rest = tab.editor.locator(".cm-line").evaluate(row_starts)
        assert min(rest) > first
        firsts.append(first)
    assert abs(firsts[0] - firsts[1]) < 1
