"""Each kind of picture beside a Run, and inputs too large to show whole."""

import json

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import solution


def run(visitor, slug, method, case):
    """Runs code that is wrong on every input, and chooses the picture of `case`."""
    tab = visitor.open(slug)
    tab.write(f"class Solution:\n    def {method}(self, *args):\n        return 12345\n")
    tab.button("Add a case").click()
    tab.page.keyboard.insert_text(case)
    tab.button("Run").click()
    tab.result.locator(".picture-choice").last.click()
    return tab, tab.result.get_by_role("group", name="Picture of")


def test_a_large_grid_is_shortened_copied_whole_and_zoomed(new_visitor):
    visitor = new_visitor(permissions=["clipboard-read", "clipboard-write"])
    grid = [[int(row == 50 and column > 0) for column in range(100)] for row in range(100)]
    typed = ",\n".join(map(json.dumps, grid))
    tab, picture = run(
        visitor, "shortest-path-in-binary-matrix", "shortestPathBinaryMatrix", f"[{typed}]"
    )
    expect(picture).to_contain_text("Cell 1 of 150")
    row = tab.result.locator("tbody").last
    expect(row).to_contain_text("…] (100 × 100)")
    row.get_by_role("button", name="Copy the whole input").click()
    expect(tab.page.get_by_text("Copied the whole input.")).to_be_visible()
    assert tab.page.evaluate("navigator.clipboard.readText()") == f"grid = {grid}"
    assert violations(tab.page, "#console") == []

    tab.button("Zoom").click()
    picture.get_by_role("slider").press("End")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Cell 150 of 150")
    assert violations(tab.page, ".picture-zoom") == []
    tab.page.keyboard.press("Escape")
    expect(tab.button("Zoom")).to_be_focused()
    expect(picture.locator(".close-up .here")).to_have_text("150")

    tab.page.reload()
    expect(tab.page.locator("#own-cases code")).to_contain_text("characters)")
    tab.button("Edit").click()
    expect(tab.page.locator("#own-cases textarea")).to_have_value(f"[{typed}]")


def test_a_track_a_chain_and_a_far_route_step(visitor):
    board = [[-1] * 4, [-1, -1, -1, 3], [-1] * 4, [-1, 15, -1, -1]]
    tab, picture = run(visitor, "snakes-and-ladders", "snakesAndLadders", f"board = {board}")
    summary = "takes 2 moves. Ladders: 2 to 15. Snakes: 12 to 3."
    expect(picture.get_by_role("img", name=summary)).to_be_visible()
    tab.button("Step forward").click()
    expect(picture).to_contain_text("2, up to 15")
    expect(picture.locator(".close-up :is(.snake, .ladder)")).to_have_count(2)
    assert violations(tab.page, "#console") == []

    tab, picture = run(visitor, "word-ladder", "ladderLength", "'ab'\n'cd'\n['ad', 'cd']")
    expect(picture.locator(".chain .changed")).to_have_text(["d", "c"])
    tab.button("Step forward").click()
    expect(picture).to_contain_text("Word 2 of 3")

    tab, picture = run(visitor, "knight-far-away", "minKnightMoves", "1000000000 0")
    expect(picture).to_contain_text("500,000,000 moves, to scale")
    picture.get_by_role("slider").press("End")
    expect(picture).to_contain_text("(1000000000, 0)")


def test_a_large_failure_is_shortened_and_runs_whole(visitor):
    tab = visitor.open("shortest-path-in-binary-matrix")
    right = solution("shortest-path-in-binary-matrix", "bfs")
    fault = (
        "\nright = Solution.shortestPathBinaryMatrix\n"
        "Solution.shortestPathBinaryMatrix = lambda s, g: right(s, g) if len(g) < 100 else 0\n"
    )
    tab.submit(right + fault, "Wrong answer")
    expect(tab.result.locator("dd").first).to_contain_text("…], …] (100 × 100)")
    expect(tab.button("Copy the whole input").first).to_be_in_viewport()
    tab.button("Run this case").click()
    expect(tab.result).to_contain_text("0 of 1 case passed")
    expect(tab.result.locator("tbody")).to_contain_text("(100 × 100)")
