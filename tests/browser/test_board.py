"""A failure: shrunk, diagnosed and drawn."""

import pytest
from playwright.sync_api import expect

from judge import paths
from tests.support.axe import violations
from tests.support.budgets import UNHURRIED
from tests.support.workspace import FIRST, SECOND, solution


def wrong(name):
    folder = paths.PROBLEMS / FIRST / "solutions" / "wrong_answer"
    return (folder / f"{name}.py").read_text("utf-8")


def picture(tab, of=""):
    return tab.page.get_by_role("group", name=f"Picture of {of}")


@pytest.fixture
def budgets():
    return UNHURRIED


def test_a_failure_is_shrunk_diagnosed_and_drawn_in_view(tab):
    tab.submit(wrong("true_division"), "Wrong answer")
    expect(tab.result.locator("dd").first).to_have_text("x = 0, y = 0")
    expect(tab.result.locator(".shrunk")).to_have_text("Shrunk from x = 2, y = 1")
    expect(picture(tab, "x = 0, y = 0")).to_contain_text("No moves")

    tab.write(wrong("first_quadrant_only"))
    tab.button("Submit").click()
    diagnosis = tab.result.locator(".diagnosis", has_text="quadrant")
    expect(diagnosis).to_contain_text("Likely cause:")
    expect(tab.page.locator("#announcer")).to_contain_text("quadrant")
    board = picture(tab, tab.result.locator("dd").first.text_content())
    for part in (board, diagnosis, tab.result.locator("dl"), tab.button("Run this case")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert violations(tab.page, "#console") == []

    tab.show("Stress")
    tab.button("Stress test").click()
    board = tab.page.locator("#stress-result").get_by_role("group", name="Picture of x = 1, y = 1")
    expect(board).to_be_in_viewport(ratio=0.99)


def test_any_run_case_is_drawn_and_a_long_path_steps_and_plays(visitor):
    tab = visitor.open(SECOND)
    tab.write(solution(SECOND))
    for case in ("1 1 2 2", "1 1 1000 1000"):
        tab.button("Add a case").click()
        tab.page.keyboard.type(case)
    tab.button("Run").click()
    board = picture(tab)
    slider, edges = board.get_by_role("slider"), board.locator(".close-up .edge")
    expect(board.get_by_role("img", name="takes 666 moves")).to_be_in_viewport(ratio=0.99)
    expect(board.locator(".overview")).to_be_visible()
    expect(edges).to_have_count(2)

    slider.press("ArrowRight")
    expect(board).to_contain_text("Move 1 of 666")
    slider.press("Space")
    expect(tab.button("Pause")).to_be_visible()
    expect(edges).to_have_count(0)
    slider.press("End")
    expect(tab.button("Play")).to_be_visible()
    expect(slider).to_have_attribute("aria-valuetext", "Move 666 of 666: (1000, 1000)")
    expect(edges).to_have_count(2)
    expect(board.locator(".close-up .stop").last).to_have_text("665")

    tab.result.get_by_role("button", name="targetX = 2, targetY = 2").last.click()
    expect(board).to_contain_text("Move 0 of 4")
    expect(board.locator(".close-up .stop")).to_have_text(["1", "2", "3", "4"])
    tab.button("Step forward").click()
    expect(board.locator(".close-up .stop")).to_have_text(["0", "2", "3", "4"])
    tab.button("As text").click()
    text = board.get_by_role("region")
    expect(text).to_contain_text("The board ends close by, at the left and bottom.")
    expect(text.get_by_role("listitem")).to_have_count(5)
    expect(text.get_by_role("listitem").last).to_have_text("(2, 2)")


def test_a_failed_drawing_is_retried_and_a_walled_in_target_is_drawn(visitor, tab):
    visitor.expect_failed_requests("ERR_FAILED")
    tab.page.route("**/picture", lambda route: route.abort())
    tab.submit(wrong("true_division"), "Wrong answer")
    expect(tab.result).to_contain_text("Could not draw this case.")

    walled = {"start": [0, 0], "target": [2, 2], "path": [], "bounds": [0, 0, 2, 2]}
    drawing = {"kind": "board", "picture": {**walled, "blocked": [[1, 2], [2, 1]]}}
    tab.page.route("**/picture", lambda route: route.fulfill(json=drawing))
    tab.button("Draw again").click()
    board = picture(tab).get_by_role("img", name="No path leads there.")
    expect(board.locator(".edge")).to_have_count(4)
    expect(board.locator(".blocked")).to_be_visible()
