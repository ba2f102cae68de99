import pytest
from playwright.sync_api import expect

from tests.support.accounts import PASSWORD, make_account
from tests.support.axe import violations
from tests.support.workspace import FIRST, Tab, solution

pytestmark = pytest.mark.parametrize("server", ["accounts"], indirect=True)

PHONE = {"width": 390, "height": 800}
LONG_NAME = "Augusta Ada King-Noel of Lovelace"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def fill(page, **fields):
    for label, text in fields.items():
        page.get_by_label(label.replace("_", " "), exact=True).fill(text)


def sign_in(page, name):
    fill(page, Name=name, Password=PASSWORD)
    press(page, "Sign in")
    expect(page.get_by_role("button", name=f"Account: {name}")).to_be_visible()


def check(page):
    assert violations(page) == []
    assert page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def check_header(page):
    brand, leave = (page.locator(part).bounding_box() for part in (".brand", "#sign-out"))
    assert leave["y"] < brand["y"] + brand["height"] and leave["x"] + leave["width"] <= 390
    assert page.locator("header nav").evaluate("nav => nav.scrollWidth <= nav.clientWidth")


def test_from_an_invite_to_a_reset(server, new_visitor):
    make_account(server, "Grace", admin=True)
    teacher, learner = new_visitor(viewport=PHONE), new_visitor(viewport=PHONE)
    teacher.expect_failed_requests("401")
    learner.expect_failed_requests("401")  # Today is still open when the account is disabled.
    people = teacher.visit("/people")
    fill(people, Name="Grace", Password="wrong")
    press(people, "Sign in")
    expect(people.get_by_role("alert")).to_have_text("The name or the password is wrong.")
    check(people)
    sign_in(people, "Grace")
    fill(people, People="30")
    press(people, "Make link")

    page = learner.visit(people.get_by_label("Copy this invite link").input_value())
    fill(page, Name=LONG_NAME, Password=PASSWORD, Password_again="something else")
    press(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("differ")
    check(page)
    fill(page, Password_again=PASSWORD)
    press(page, "Join")
    page.wait_for_url("/")
    page.goto(f"/problems/{FIRST}")
    Tab(page).submit(solution(), "Accepted")
    check_header(page)

    press(page, f"Account: {LONG_NAME}")
    page.get_by_role("link", name="Account").click()
    fill(page, What_it_is_for="Laptop")
    press(page, "Make token")
    bearer = {"Authorization": f"Bearer {page.get_by_label('Copy your token').input_value()}"}
    assert server.api("GET", f"/problems/{FIRST}", headers=bearer)[1]["study"]["solved"]
    expect(page.locator("#tokens")).to_contain_text("Laptop")
    check(page)
    press(page, "Revoke Laptop")
    expect(page.locator("#tokens")).to_have_text("You have no tokens.")
    new = "a different password"
    fill(page, Current_password=PASSWORD, New_password=new, New_password_again=new)
    press(page, "Change password")
    expect(page.locator("#toasts")).to_contain_text("Your password is changed.")
    press(page, "Sign out")
    page.wait_for_url("/sign-in")
    page.go_back()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()

    people.reload()
    expect(people.locator("#invites")).to_contain_text("1 of 30 used")
    press(people, f"Reset password: {LONG_NAME}")
    press(people, "Reset password")
    page.goto(people.get_by_label("Give this link").input_value())
    check(people)
    check_header(people)
    check(page)
    fill(page, New_password=PASSWORD, New_password_again=PASSWORD)
    press(page, "Save and sign in")
    page.wait_for_url("/")
    press(people, f"Disable: {LONG_NAME}")
    press(people, "Disable")
    expect(people.locator("#people")).to_contain_text("Disabled")
    page.reload()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def test_a_shared_computer_loses_no_text_and_mixes_none(server, visitor):
    ada, bob = make_account(server, "Ada"), make_account(server, "Bob")
    ada.enter(visitor.context, server)
    visitor.expect_failed_requests("401")

    def saved(person):
        paths = (f"/problems/{FIRST}/{part}" for part in ("drafts/python", "notes"))
        return [server.api("GET", path, headers=person.bearer)[1]["source"] for path in paths]

    tab = visitor.open()
    tab.show("Notes")
    note, bar = tab.page.locator("#note-text"), tab.page.get_by_role("region", name="Signed out")
    expect(note).to_be_visible()
    server.api("DELETE", "/session", headers=ada.cookie)
    tab.write("# first")
    expect(bar).to_contain_text("Ada is signed out")
    expect(tab.editor).to_be_focused()
    assert violations(tab.page, "#session-ended") == []
    fill(tab.page, Your_password=PASSWORD)
    press(tab.page, "Sign in")
    expect(tab.draft_state).to_have_text("Saved")
    expect(bar).to_be_hidden()
    assert saved(ada)[0] == "# first"

    visitor.context.clear_cookies()
    tab.write("# Ada's code")
    note.fill("Ada's note")
    expect(tab.draft_state).to_have_text("Kept in this browser")
    other = visitor.visit(f"/problems/{FIRST}")
    sign_in(other, "Bob")
    expect(tab.page.locator("main")).to_be_hidden()
    for part in ("drafts/python", "notes"):
        with tab.page.expect_response(f"**/{part}") as retry:
            pass
        assert retry.value.status == 401
    bobs = Tab(other)
    expect(bobs.editor).to_contain_text("class Solution")
    bobs.show("Notes")
    expect(other.locator("#note-text")).to_be_visible()
    expect(other.locator("#note-text")).to_have_value("")
    tab.page.close()
    bobs.write("# Bob's code")
    press(other, "Sign out")
    other.wait_for_url("/sign-in")
    assert saved(bob)[0] == "# Bob's code" and not saved(bob)[1]

    sign_in(other, "Ada")
    again = visitor.open()
    expect(again.draft_state).to_have_text("Saved")
    again.show("Notes")
    expect(again.page.locator("#note-state")).to_have_text("Saved")
    assert saved(ada) == ["# Ada's code", "Ada's note"]


def test_from_a_new_name_to_an_erased_account(server, new_visitor):
    grace, ada = make_account(server, "Grace", admin=True), make_account(server, "Ada")
    make_account(server, "Ben")
    teacher, learner = new_visitor(), new_visitor(timezone_id="Asia/Tokyo", viewport=PHONE)
    teacher.expect_failed_requests("401", "409")
    learner.expect_failed_requests("401")
    grace.enter(teacher.context, server)
    ada.enter(learner.context, server)

    def write_and_save(text):
        page = learner.visit(f"/problems/{FIRST}")
        with page.expect_response(lambda r: "/drafts/" in r.url and r.request.method == "PUT"):
            Tab(page).write(text)
        assert text in stored(page)
        return page

    def stored(page):
        return page.evaluate("() => JSON.stringify([{...localStorage}, {...sessionStorage}])")

    page = write_and_save("# private")
    press(page, "Sign out")
    page.wait_for_url("/sign-in")
    assert "private" not in stored(page) and ada.learner not in stored(page)
    sign_in(page, "Ada")

    page.goto("/account")
    press(page, "Use this browser's: Asia/Tokyo")
    expect(page.get_by_text("Your time zone is saved.")).to_be_visible()
    fill(page, Your_name="Augusta")
    press(page, "Rename")
    expect(page.get_by_role("button", name="Account: Augusta")).to_be_visible()
    fill(page, What_it_is_for="Laptop")
    page.get_by_label("Expires").select_option("7")
    press(page, "Make token")
    expect(page.locator("#tokens")).to_contain_text("expires in")
    page.reload()
    expect(page.get_by_label("Your time zone")).to_have_value("Asia/Tokyo")
    check(page)

    editor = write_and_save("# private again")
    page.get_by_label("Password, to confirm").fill(PASSWORD)
    press(page, "Erase account")
    press(page, "Erase for good")
    for tab in page, editor:
        tab.wait_for_url("/sign-in")
        assert "private" not in stored(tab)

    people = teacher.visit("/people")
    press(people, "Rename: Ben")
    for name, outcome in ("grace", "is taken"), ("Benjamin", "Benjamin"):
        fill(people, New_name=name)
        press(people, "Rename")
        expect(people.locator("main")).to_contain_text(outcome)
    press(people, "Reset password: Benjamin")
    press(people, "Reset password")
    expect(people.get_by_text("Waiting on a reset")).to_be_visible()
    press(people, "Disable: Benjamin")
    press(people, "Disable")
    expect(people.get_by_label("Give this link")).to_have_count(0)
    press(people, "Erase: Benjamin")
    press(people, "Erase for good")
    expect(people.locator("#people li")).to_have_count(1)

    people.goto("/class")
    teacher.context.clear_cookies()
    people.get_by_role("link", name="Download CSV").click()
    expect(people.locator("#session-ended")).to_be_visible()
    assert people.url.endswith("/class")
