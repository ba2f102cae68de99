"""Watch the search: its answers against the reference solver, and its controls."""

import json
import random
from itertools import pairwise, product
from typing import get_args

from playwright.sync_api import expect

from judge.catalog.prose.watching import Search, Setting
from judge.catalog.tables import read_table
from tests.support.axe import violations
from tests.support.workspace import FIRST, SECOND

SEARCHES = get_args(Search)
SOLVE = """async ([board, pairs, names]) => {
  const { search } = await import("/static/js/search/algorithms.js");
  const paths = pairs.map((pair) => names.map((name) => search(name, board, ...pair).path));
  return JSON.stringify(paths);
}"""


def paths_found(page, board, pairs):
    found = json.loads(page.evaluate(SOLVE, [board, pairs, SEARCHES]))
    return [dict(zip(SEARCHES, each, strict=True)) for each in found]


def open_board(visitor, slug):
    tab = visitor.open(slug)
    tab.button("Mark solved").click()
    tab.show("Editorial")
    tab.button("Read the editorial").click()
    return tab.page.get_by_role("group", name="Watch the search")


def press(board, name):
    board.get_by_role("button", name=name).click()


def square(board, x, y):
    return board.locator(f"[data-square='{x},{y}']")


def test_the_searches_agree_with_the_reference(visitor, catalog):
    page = visitor.visit("/")
    for slug in (FIRST, SECOND):
        problem = catalog.get(slug)
        setting = read_table(problem.folder / "search.toml", Setting)
        left, bottom, right, top = setting.window
        squares = list(product(range(left, right + 1), range(bottom, top + 1)))
        # The window's corners are where treating it as an edge would change an answer.
        ends = [(left, bottom), (right, top)]
        pairs = [*product(ends, squares), ((left + 1, bottom + 1), ends[0])]
        pairs += random.Random(4).sample(list(product(squares, squares)), 100)
        found = paths_found(page, setting.model_dump(), pairs)
        misled = set()
        for (start, target), paths in zip(pairs, found, strict=True):
            offset = [target[0] - start[0], target[1] - start[1]]
            fewest = problem.solve([*start, *target] if setting.bounds else offset)
            for name, path in paths.items():
                assert (tuple(path[0]), tuple(path[-1])) == (start, target)
                assert all((c - a, d - b) in setting.moves for (a, b), (c, d) in pairwise(path))
                assert len(path) - 1 >= fewest
                if len(path) - 1 > fewest:
                    misled.add(name)
        assert misled == {"manhattan"}

    walled_in = {"moves": [[1, 0], [0, 1], [-1, 0], [0, -1]], "bounds": None}
    walled_in["blocked"] = walled_in["moves"]
    assert paths_found(page, walled_in, [[[3, 3], [0, 0]]]) == [dict.fromkeys(SEARCHES)]


def test_a_search_plays_pauses_steps_and_resets(visitor):
    board = open_board(visitor, FIRST)
    count, status = board.locator(".watch-count"), board.get_by_role("status")
    press(board, "Step")
    expect(count).to_have_text("1")
    expect(board.get_by_role("gridcell", name="frontier")).to_have_count(8)

    board.page.clock.install()
    press(board, "Play")
    board.page.clock.run_for(200)
    press(board, "Pause")
    paused = count.inner_text()
    board.page.clock.run_for(1000)
    assert count.inner_text() == paused != "1"
    press(board, "Play")
    board.page.clock.run_for(9000)
    expect(status).to_contain_text("Found 4 moves")
    expect(count).to_have_text(board.locator("[data-search=bfs] .watch-expanded").inner_text())
    expect(board).to_contain_text("out of view")
    press(board, "Reset")
    expect(board.get_by_role("gridcell", name="expanded")).to_have_count(0)

    board.locator("[name=preset]").select_option(label="An estimate that misleads")
    press(board, "Finish")
    expect(status).to_contain_text("Wrong: 6 moves, where 4 will do")

    square(board, 1, 1).click()
    expect(board.locator(".watch-note")).to_be_hidden()
    for key in ("ArrowLeft", "ArrowUp", "s", "ArrowRight", "Enter"):
        board.page.keyboard.press(key)
    expect(status).to_contain_text("From (0, 2) to (1, 2)")
    expect(board.locator("[data-search=bfs] .watch-moves")).to_have_text("3")


def test_the_board_works_by_touch_and_without_motion(new_visitor):
    phone = {"width": 390, "height": 800}
    board = open_board(new_visitor(viewport=phone, has_touch=True, reduced_motion="reduce"), SECOND)
    status = board.get_by_role("status")
    square(board, 2, 2).tap()
    press(board, "Play")
    assert status.inner_text().startswith("Found 4 moves")
    board.locator("[name=end]").select_option("start")
    square(board, 3, 3).tap()
    expect(board.locator("[data-search=bfs] .watch-moves")).to_have_text("2")
    expect(board.locator("[data-search=euclidean]")).to_contain_text("Unproven")

    for title, verdict in [
        ("An estimate that misleads", "Wrong: 6 moves, where 4 will do"),
        ("Euclidean, with two squares blocked", "Wrong: 8 moves, where 6 will do"),
    ]:
        board.locator("[name=preset]").select_option(label=title)
        press(board, "Play")
        expect(status).to_contain_text(verdict)
    square(board, 7, 7).tap()
    expect(status).to_contain_text("is blocked")
    assert board.page.evaluate("() => document.documentElement.scrollWidth") == phone["width"]

    assert violations(board.page, ".watch") == []
