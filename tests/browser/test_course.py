"""Topics that wait to be asked for, and the roadmap."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import SECOND, solution


def test_topics_wait_until_asked_for_solved_or_always_wanted(visitor, tab):
    def topic(page):
        return page.get_by_role("link", name="Breadth-first search")

    expect(topic(tab.page)).to_be_hidden()
    tab.button("Show topics").click()
    expect(topic(tab.page)).to_be_visible()
    tab.page.reload()
    expect(tab.button("Show topics")).to_be_visible()
    tab.submit(solution(), "Accepted")
    expect(topic(tab.page)).to_be_visible()

    page = visitor.visit("/problems")
    expect(page.locator(".topics")).to_have_count(1)
    page.get_by_label("Show the topics of unsolved problems too").check()
    expect(page.locator(".topics")).to_have_count(7)
    expect(topic(visitor.open(SECOND).page)).to_be_visible()

    page.get_by_role("link", name="Roadmap").click()
    expect(page.get_by_role("listitem").filter(has_text="1 of 5 solved")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("link", name="BFS on an implicit graph").click()
    expect(page.get_by_role("link", name="Word Ladder")).to_be_visible()
    assert violations(page) == []
