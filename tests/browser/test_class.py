import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from judge.practice.learning import rounds
from judge.practice.school import School
from judge.settings import Settings
from tests.support.accounts import make_account, make_accounts
from tests.support.attempts import store_attempt
from tests.support.axe import violations
from tests.support.workspace import FIRST, SECOND, Tab, solution

HOSTILE = "=<b>Zoë</b>"


@pytest.fixture
def school(server):
    with School.open(Settings(server.data_dir)) as school:
        yield school


@pytest.mark.parametrize("server", ["accounts"], indirect=True)
def test_a_class_from_empty_to_two_pages(school, server, visitor):
    make_account(school, "Teacher", admin=True).enter(visitor.context, server)
    page = visitor.visit("/")
    page.get_by_role("link", name="Class", exact=True).click()
    expect(page.get_by_role("link", name="Invite people")).to_have_attribute("href", "/people")

    zoe, *_ = make_accounts(school, [HOSTILE, *(f"Learner {n:02}" for n in range(50))])
    store_attempt(school, FIRST, datetime.now(UTC), diagnosis="Signs.", learner=zoe.learner)
    store_attempt(school, FIRST, datetime.now(UTC), accepted=True, learner=zoe.learner)
    rounds.mark_solved(school, zoe.learner, SECOND)
    page.reload()
    row = page.get_by_role("row").filter(has_text=HOSTILE)
    expect(row.get_by_role("cell", name="Mastery: 1 of 5 2 attempts")).to_be_visible()
    expect(row.get_by_role("cell", name="Self-reported", exact=True)).to_be_visible()
    expect(page.locator("#whole-class")).to_contain_text("1 of 52 solved")
    expect(page.locator("#mistakes li")).to_contain_text("1 learner Signs.")

    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.locator("#grid").evaluate("grid => (grid.scrollIntoView(), grid.scrollTo(9999, 9999))")
    expect(page.get_by_role("columnheader").last).to_be_in_viewport()
    expect(page.get_by_role("rowheader").last).to_be_in_viewport()
    expect(row).not_to_be_in_viewport()
    page.set_viewport_size({"width": 1280, "height": 720})

    page.get_by_label("Study plan").select_option("shortest-paths")
    page.get_by_role("button", name="Filter").click()
    page.wait_for_url("**plan=shortest-paths")
    page.get_by_role("link", name="Next learners").click()
    expect(page.get_by_role("rowheader")).to_have_text(
        ["Whole class", "Learner 49", "Teacher Admin"]
    )
    expect(page.get_by_label("Study plan")).to_have_value("shortest-paths")

    page.get_by_label("Learner’s name").fill("zoe")
    page.keyboard.press("Enter")
    expect(page.get_by_role("rowheader")).to_have_text(["Whole class", HOSTILE])
    assert violations(page) == []
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    _, line = Path(download.value.path()).read_text("utf-8-sig").splitlines()
    assert line.startswith(f'"\'{HOSTILE}",')


@pytest.mark.parametrize("server", ["accounts"], indirect=True)
def test_an_assignment_from_setting_it_to_removing_it(school, server, new_visitor):
    teacher, learner = new_visitor(), new_visitor()
    make_account(school, "Teacher", admin=True).enter(teacher.context, server)
    ada, stuck = make_accounts(school, ["Ada", "Stuck one"])
    ada.enter(learner.context, server)
    for _ in range(3):
        store_attempt(school, FIRST, datetime.now(UTC), diagnosis="Signs.", learner=stuck.learner)

    page = teacher.visit("/class")
    page.get_by_role("link", name="Set an assignment").click()
    page.get_by_label("Title (optional)").fill(HOSTILE)
    page.get_by_label("Find a problem").fill("minimum knight")
    page.get_by_role("checkbox").check()
    assert violations(page) == []
    page.get_by_role("button", name="Set it").click()
    row = page.locator("#roster tbody tr")
    expect(row).to_contain_text([re.compile(r"Stuck one.*Signs\.", re.S), "Not started"])

    today = learner.visit("/")
    assigned = today.locator(".assigned")
    expect(assigned).to_contain_text(f"Assigned: {HOSTILE}")
    assigned.get_by_role("link", name="Solve").click()
    Tab(today).submit(solution(), "Accepted")
    today.goto("/")
    expect(assigned).to_contain_text("You have done all of it.")
    page.reload()
    expect(row.filter(has_text="Ada").locator(".badge")).to_have_text("Done")

    page.get_by_role("link", name="Change or remove").click()
    page.locator("#remove").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.locator("#assignments")).to_contain_text("None yet.")
    today.reload()
    expect(assigned).to_have_count(0)
