"""Finding a bug by replay: in a linked list, a tree, a grid search and a dynamic program."""

import re

import pytest
from playwright.sync_api import expect

from judge import paths
from tests.support.axe import violations
from tests.support.shapes import write_shapes

LIST = """\
class Solution:
    def f(self, head):
        previous, current = None, head
        while current:
            current.next = previous
            previous, current = current, current.next
        return previous
"""
TREE = """\
class Solution:
    def f(self, root):
        if root:
            root.left = self.f(root.right)
            root.right = self.f(root.left)
        return root
"""
SEARCH = """\
class Solution:
    def f(self, grid):
        queue, seen, land = deque([(0, 0)]), set(), 0
        while queue:
            r, c = queue.popleft()
            seen.add((r, c))
            land += grid[r][c] == "1"
            print("<b>at</b>", r, c)
            for a, b in (r + 1, c), (r, c + 1):
                if a < len(grid) and b < len(grid[0]) and (a, b) not in seen:
                    queue.append((a, b))
        return land
"""
TABLE = """\
class Solution:
    def f(self, grid):
        rows, columns = len(grid), len(grid[0])
        dp = [[0] * (columns + 1)] * (rows + 1)
        for i in range(1, rows + 1):
            for j in range(1, columns + 1):
                land = int(grid[i - 1][j - 1])
                dp[i][j] = land + dp[i - 1][j] + dp[i][j - 1] - dp[i - 1][j - 1]
        return dp[rows][columns]
"""


@pytest.fixture(autouse=True)
def problems(tmp_path, monkeypatch):
    write_shapes(tmp_path / "problems", ["list", "tree", "grid"])
    (tmp_path / "problems/list/editorial.md").write_text("Like this.\n\n::approach right\n")
    monkeypatch.setattr(paths, "PROBLEMS", tmp_path / "problems")


class Replay:
    def __init__(self, tab, button):
        self.page, self.panel = tab.page, tab.page.locator("#panel-replay")
        self.now = self.page.locator("#replay-now")
        self.variables = self.panel.get_by_role("list", name="Variables")
        button.click()
        expect(self.page.locator("#replay-count")).to_contain_text(re.compile("^1 of"))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def run_to(self, line, times=1):
        self.press("l", *str(line), *["Enter"] * times, "Escape")

    def figure(self, name):
        return self.panel.get_by_role("img", name=re.compile(f"^{name}"))

    def expect_said(self, name, words):
        expect(self.figure(name)).to_have_attribute("aria-label", re.compile(re.escape(words)))


def replay_example(visitor, slug, source):
    tab = visitor.open(slug)
    tab.write(source)
    return tab, Replay(tab, tab.page.locator("#example-cases").get_by_role("button", name="Replay"))


def test_a_list_loses_its_tail_and_the_editorial_keeps_it(visitor):
    tab, fetched = visitor.open("list"), "performance.getEntriesByType('resource').map(e => e.name)"
    tab.submit(LIST, "Wrong answer")
    assert not [name for name in tab.page.evaluate(fetched) if re.search("/replay(/|.css)", name)]
    replay = Replay(tab, tab.result.get_by_role("button", name="Replay"))
    failing = tab.page.locator("#replay-case").input_value()
    replay.press("ArrowRight", "ArrowRight")
    expect(tab.page.locator(".replaying .cm-failing-line")).to_contain_text("next = previous")
    expect(replay.figure("linked nodes")).to_contain_text("head, current")
    expect(replay.panel.locator("[data-tone=lost]")).to_have_count(0)
    replay.press("ArrowRight")
    expect(replay.panel.locator("[data-tone=lost]")).to_have_count(1)
    replay.press("ArrowLeft")
    expect(replay.panel.locator("[data-tone=lost]")).to_have_count(0)
    expect(tab.attempts).to_contain_text("1")

    mended = LIST.replace("current.next = previous", "rest, current.next = current.next, previous")
    mended = mended.replace("= current, current.next", "= current, rest")
    tab.write(mended)
    expect(replay.panel).to_contain_text("Your code has changed")
    tab.button("Record again").click()
    tab.page.get_by_role("slider", name="Time").press("End")
    expect(replay.panel).to_contain_text("The answer is right.")

    tab.submit(mended, "Accepted")
    tab.show("Editorial")
    tab.button("Read the editorial").click()
    replay = Replay(tab, tab.page.locator("#editorial").get_by_role("button", name="Replay"))
    expect(tab.page.locator("#replay-case")).to_have_value(failing)
    tab.page.locator(".replay-listing li").nth(4).click()
    expect(tab.page.locator(".replay-listing [aria-current=true]")).to_contain_text("done, head =")
    tab.button("Back to my code").click()
    expect(tab.editor).to_contain_text("rest, current.next")


def test_a_tree_holds_one_node_twice(visitor):
    tab, replay = replay_example(visitor, "tree", TREE)
    replay.press("ArrowRight", "ArrowDown")
    expect(replay.now).to_contain_text("Next: line 5")
    expect(replay.figure(r"tree \(=: the same node again")).to_contain_text("=2")
    calls = replay.panel.get_by_role("list", name="Tree of calls")
    calls.get_by_role("button", name="f(TreeNode(2)) → TreeNode(2)").first.click()
    stack = replay.panel.get_by_role("list", name="Call stack").get_by_role("button")
    expect(stack).to_have_text(["f(TreeNode(1))", "f(TreeNode(2))"])
    expect(replay.variables).to_contain_text("root = TreeNode(2)")
    stack.first.click()
    expect(replay.variables).to_contain_text("root = TreeNode(1)")
    replay.press("ArrowUp")
    expect(replay.now).to_have_text("ReturnsTreeNode(2)")
    assert violations(tab.page, "#reading") == []


def test_a_search_queues_a_square_twice_on_a_phone(new_visitor):
    visitor = new_visitor(viewport={"width": 390, "height": 800})
    tab, replay = replay_example(visitor, "grid", SEARCH)
    replay.run_to(5, times=4)
    replay.expect_said("queue", '["(1,1)", "(1,1)"]')
    replay.expect_said("grid", "r,c is at [0][1]")
    expect(replay.figure("grid").locator("[data-tone=dot]")).to_have_count(3)
    expect(replay.panel.locator("pre")).to_have_text("<b>at</b> 0 0 <b>at</b> 1 0 <b>at</b> 0 1")
    expect(replay.figure("queue")).to_be_in_viewport()
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_table_changes_in_every_row_and_a_crash_shows_its_index(visitor):
    tab, replay = replay_example(visitor, "grid", TABLE)
    tab.page.locator(".cm-lineNumbers").get_by_text("8", exact=True).click()
    expect(replay.figure("dp").locator(".value-cell[data-tone=used]")).to_have_count(3)
    replay.press("ArrowRight")
    expect(replay.figure("dp").locator(".value-cell[data-tone=changed]")).to_have_count(3)
    replay.run_to(2)
    expect(replay.panel).to_contain_text("Line 2 never runs")

    tab.write(TABLE.replace("[j - 1])", "[j])"))
    tab.button("Run").click()
    crash = tab.result.locator(".crash-variables li")
    expect(crash.nth(0)).to_have_text("j = 2")
    expect(crash.nth(1)).to_have_text("len(grid[i - 1]) = 2")
    assert violations(tab.page, "#console") == []

    tab.page.get_by_label("Language", exact=True).select_option("java")
    tab.button("Replay case 1").click()
    expect(tab.page.locator("#toasts")).to_contain_text("Replay is for Python.")
