"""Hints, the timer, the editorial's lock and Mark solved."""

from playwright.sync_api import expect

from judge.catalog.prose import hints
from tests.support.workspace import FIRST


def test_the_timer_suggests_hints_and_the_last_one_unlocks_the_editorial(visitor, catalog):
    problem = catalog.get(FIRST)
    visitor.context.clock.install()
    tab = visitor.open()
    page = tab.page
    nudge = page.locator("#nudge")
    tab.show("Editorial")
    expect(page.get_by_text("The editorial is locked")).to_be_visible()

    # Start near the target: playing every tick up to it would take seconds.
    page.evaluate(
        """([key, target]) => localStorage.setItem(
            key, JSON.stringify({elapsed: target - 120000, nudgeAt: target, paused: true}))""",
        [timer_key(page), problem.target_minutes * 60_000],
    )
    page.reload()
    page.clock.run_for(10_000)
    expect(page.locator("#elapsed")).to_have_text(f"{problem.target_minutes - 2}:00")
    expect(nudge).to_be_hidden()
    page.locator("#timer").click()
    page.clock.run_for(121_000)
    tab.button("See hints").click()
    expect(nudge).to_be_hidden()

    for number in range(1, len(hints(problem)) + 1):
        page.get_by_role("button", name=f"Open hint {number}").dblclick()
        expect(page.locator(".hint")).to_have_count(number)
    tab.button("Go to the editorial").click()
    expect(page.locator("#editorial")).to_be_empty()
    tab.button("Read the editorial").click()

    tab.button("Load into editor").last.click()
    page.locator("#editorial .load-case").first.click()
    expect(tab.verdict).to_have_text("Run passed")
    expect(tab.result.locator("tbody")).to_have_count(1)


def timer_key(page):
    expect(page.locator("#timer")).to_be_visible()
    page.locator("#timer").click()
    return page.evaluate("() => Object.keys(localStorage).find(key => key.endsWith('/timer'))")


def test_mark_solved_is_self_reported_and_can_be_undone(tab):
    page = tab.page
    tab.show("Editorial")
    tab.button("Mark solved").click()
    expect(page.locator("#study")).to_contain_text("Self-reported")
    expect(page.locator("#study-due")).to_have_text("tomorrow")
    expect(tab.button("Read the editorial")).to_be_visible()
    tab.expect_mastery(0)

    tab.button("Unmark").click()
    expect(page.get_by_text("The editorial is locked")).to_be_visible()
    expect(page.locator("#study-due")).to_have_text("—")
