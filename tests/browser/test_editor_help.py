"""Completion, marks, formatting, the settings, and the switch that turns help off."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import in_firefox_too, method


def lines(tab):
    return tab.editor.locator(".cm-line").all_text_contents()


def offered(tab, name):
    return tab.page.locator(".cm-tooltip-autocomplete").get_by_role("option", name=name, exact=True)


def type_until_offered(tab, text, name):
    tab.page.keyboard.type(text)
    expect(offered(tab, name)).to_be_visible()
    # The list ignores keys for a moment after it opens.
    tab.page.wait_for_timeout(100)


def write_and_await_help(tab, source):
    with tab.page.expect_response("**/editor-help.js"):
        tab.write(source)
    tab.page.evaluate("async () => void await import('/static/vendor/editor-help.js')")


def test_completion_in_each_language_takes_no_key_until_an_entry_is_chosen(tab):
    page, keys = tab.page, tab.page.keyboard
    expect(tab.editor).to_contain_text("class Solution")
    loaded = page.evaluate("() => performance.getEntriesByType('resource').map((r) => r.name)")
    assert [url.rpartition("/")[2] for url in loaded if "/vendor/" in url] == ["editor.js"]

    write_and_await_help(tab, "todo = deque()\n")
    type_until_offered(tab, "heappu", "heappush")
    keys.press("Enter")
    type_until_offered(tab, "todo.popl", "popleft")
    keys.press("ArrowDown")
    keys.press("Enter")
    assert lines(tab) == ["todo = deque()", "heappu", "todo.popleft"]
    type_until_offered(tab, " + tod", "todo")
    keys.press("Escape")
    keys.press("Tab")
    expect(page.get_by_role("separator", name="Height of the editor")).to_be_focused()

    tab.button("Vim").click()
    type_until_offered(tab, "odeq", "deque")
    keys.press("Escape")
    expect(offered(tab, "deque")).to_be_hidden()
    keys.type("ggdd")
    assert lines(tab) == ["heappu", "todo.popleft + tod", "deq"]
    tab.button("Vim").click()

    # Choosing a language would start its compiler, which completion does not need.
    page.route("**/warm-up", lambda route: route.fulfill(json={}))
    for language, declared, typed, name in (
        ("java", "Map<Integer, Integer> seen;\n", "seen.getO", "getOrDefault"),
        ("cpp", "TreeNode* root;\n", "root->left->", "right"),
    ):
        page.get_by_label("Language", exact=True).select_option(language)
        tab.write(declared)
        type_until_offered(tab, typed, name)


@in_firefox_too
def test_faults_are_marked_and_code_is_formatted_until_help_is_off(new_visitor):
    tab = new_visitor(ruff=True).open()
    page, keys = tab.page, tab.page.keyboard
    marks = tab.editor.locator(".cm-lintRange-error")
    tab.write(method("return Counter(x) +"))
    expect(marks).to_have_text(["+"])
    keys.press("Alt+Shift+F")
    expect(page.locator("#toasts")).to_contain_text("syntax error")

    tab.write(method("return Counter( x )+stepz"))
    expect(marks).to_have_text(["stepz"])
    keys.press("F8")
    expect(page.get_by_text("Undefined name 'stepz'")).to_be_visible()
    keys.press("Alt+Shift+F")
    expect(tab.editor).to_contain_text("return Counter(x) + stepz")
    keys.press("ControlOrMeta+z")
    expect(tab.editor).to_contain_text("return Counter( x )+stepz")

    switch = page.get_by_label("Complete, check and format")
    tab.button("Editor settings").click()
    page.evaluate("() => document.body.toggleAttribute('data-no-help')")
    expect(switch).to_be_disabled()
    expect(marks).to_have_count(0)
    page.evaluate("() => document.body.toggleAttribute('data-no-help')")
    expect(marks).to_have_text(["stepz"])
    switch.uncheck()
    expect(marks).to_have_count(0)
    page.reload()
    tab.editor.press("Alt+Shift+F")
    expect(page.locator("#toasts")).to_contain_text("Help is off")


def test_settings_reach_other_tabs_and_enter_follows_the_code(visitor):
    other, tab = visitor.open(), visitor.open()
    page, keys = tab.page, tab.page.keyboard
    size = "element => parseFloat(getComputedStyle(element).fontSize)"
    usual = tab.editor.evaluate(size)
    tab.button("Editor settings").click()
    assert violations(page, "#writing") == []
    page.get_by_label("Font size").select_option("150")
    page.get_by_label("Indentation").select_option("2")
    page.get_by_label("Wrap long lines").uncheck()
    page.get_by_label("Complete, check and format").uncheck()
    expect(other.editor).to_have_css("white-space", "pre")
    page.reload()
    assert round(tab.editor.evaluate(size) / usual, 2) == 1.5

    tab.write("def f(x):\n    y = 1")
    keys.type("\nif x:\nreturn (x +\n1)  # done\nif y: return\nreturned = 2\nreturn 3\nz")
    assert [len(line) - len(line.lstrip()) for line in lines(tab)] == [0, 4, 4, 6, 13, 4, 4, 4, 0]
