"""Run and Submit."""

import re

from playwright.sync_api import expect

from tests.support.processes import eventually
from tests.support.workspace import FIRST, method, solution

SUBMISSIONS = f"/problems/{FIRST}/submissions"


def test_run_on_own_cases(visitor, tab):
    visitor.expect_failed_requests("422")
    page = tab.page
    tab.write(method("print('<b>seen</b>', x)", "return 2.0 if x == 7 else 10**20 + 1"))
    tab.button("Add a case").click()
    page.keyboard.type("7 999")
    tab.button("Run").click()
    expect(tab.result).to_contain_text("300")
    tab.button("Edit the cases").click()
    page.locator("#own-cases textarea").fill("(7, 7)")

    page.reload()
    tab.button("Run").click()
    rows = tab.result.locator("tbody")
    expect(rows.last.locator("code")).to_have_text(["x = 7, y = 7", "6", "2.0"])
    expect(rows.last.locator("pre")).to_have_text("<b>seen</b> 7")
    expect(rows.first.locator("code").last).to_have_text(str(10**20 + 1))
    expect(tab.attempts).to_have_text("0")

    tab.show("Cases")
    page.get_by_role("button", name="Remove Case").click()
    page.reload()
    expect(page.locator("#example-cases li").first).to_be_visible()
    expect(page.locator("#own-cases li")).to_have_count(0)


def test_a_run_is_cancelled_and_frees_the_judge(tab, server):
    for _ in range(2):
        tab.write(method("for _ in range(10**10): pass"))
        tab.button("Run").click()
        tab.button("Cancel").click()
        expect(tab.verdict).to_have_text("Cancelled")
        assert eventually(lambda: server.api("GET", "/healthz")[1]["queued"] == 0)
    tab.write(solution())
    tab.button("Run").click()
    expect(tab.verdict).to_have_text("Run passed")


def test_cancel_is_heard_before_the_submission_is_acknowledged(tab):
    held = []
    tab.page.route("**/submissions?wait=*", lambda route: held.append(route))
    tab.write(method("for _ in range(10**10): pass"))
    tab.button("Submit").click()
    tab.button("Cancel").click()
    held[0].continue_()
    expect(tab.verdict).to_have_text("Cancelled")


def test_go_to_line_is_offered_only_for_the_code_that_failed(tab):
    tab.write(method("return 1 // 0"))
    tab.button("Run").click()
    go = tab.button("Go to line 3")
    go.click()
    tab.page.keyboard.press("ControlOrMeta+Home")
    tab.page.keyboard.press("Enter")
    expect(go).to_be_hidden()
    tab.page.keyboard.press("ControlOrMeta+z")
    expect(go).to_be_visible()
    languages = tab.page.get_by_role("combobox", name="Language")
    languages.select_option("cpp")
    expect(go).to_be_hidden()
    languages.select_option("python")
    expect(go).to_be_visible()


def test_a_failure_marks_its_line_and_loads_into_run(tab):
    page = tab.page
    crash = "    print('about to'); return 1 // 0"
    source = solution() + "\nRight = Solution\n"
    source += method("if abs(x) > 50:", crash, "return Right().minKnightMoves(x, y)")
    tab.submit(source, "Runtime error")
    expect(tab.result).to_contain_text("ZeroDivisionError")
    expect(tab.result.locator("pre")).to_have_text("about to")
    expect(page.locator(".cm-failing-line")).to_have_text(crash)

    failing = tab.result.locator("dd").first.text_content()
    tab.button("Run this case").click()
    expect(tab.result.locator("tbody code").first).to_have_text(failing)
    expect(tab.verdict).to_have_text("Runtime error")
    expect(page.locator("#own-cases textarea")).to_have_value(failing)

    tab.submit("class Solution(\n", "Compile error")
    expect(tab.result.locator("dd")).to_have_count(0)
    tab.write("# mended")
    expect(page.locator(".cm-failing-line")).to_have_count(0)

    tab.show("Attempts")
    attempts = page.locator(".attempt")
    expect(attempts.locator(".verdict")).to_have_text(["Compile error", "Runtime error"])
    attempts.last.locator("summary").click()
    code, colour = attempts.last.locator("pre"), "element => getComputedStyle(element).color"
    assert code.get_by_text("class", exact=True).first.evaluate(colour) != code.evaluate(colour)
    assert code.text_content() == source
    tab.button("Restore to editor").click()
    tab.button("Show result").click()
    expect(page.locator(".cm-failing-line")).to_have_text(crash)


def test_refusals_keep_the_text_and_no_submit_counts_twice(visitor, tab, server):
    visitor.expect_failed_requests("413", "422", "net::ERR_")
    tab.submit("   ", "Could not submit")
    expect(tab.result).to_contain_text("empty")
    tab.write(f"# {'x' * 68}\n" * 1000 + "# too long")
    tab.button("Submit").click()
    expect(tab.result).to_contain_text("64 KiB")
    expect(tab.editor).to_contain_text("# too long")

    tab.write(method("return -1"))
    tab.button("Submit").dblclick(delay=100)
    expect(tab.verdict).to_have_text("Wrong answer")
    expect(tab.attempts).to_have_text("1")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    tab.page.route("**/submissions?wait=*", lose_the_answer, times=1)
    tab.submit(solution(), "Could not submit")
    tab.button("Try again").click()
    expect(tab.verdict).to_have_text("Accepted")
    assert len(server.api("GET", SUBMISSIONS)[1]["submissions"]) == 2


def test_a_slow_submission_shows_progress_outlives_a_reload_and_cancels(tab, server):
    slow = solution() + "\nimport time\nRight = Solution\n"
    slow += method("time.sleep(0.2)", "return Right().minKnightMoves(x, y)")
    tab.submit(slow, "Judging…")
    tab.page.reload()
    expect(tab.result).to_contain_text("cases passed")
    expect(tab.result.get_by_role("progressbar")).to_be_visible()
    expect(tab.result).to_contain_text("largest cases come last")
    elapsed = tab.result.get_by_role("timer")
    expect(elapsed).to_have_text(re.compile(r"^\d+ s so far$"))
    expect(elapsed).not_to_have_text(elapsed.text_content())
    tab.button("Cancel").click()
    expect(tab.verdict).to_have_text("Cancelled")
    assert server.api("GET", f"/problems/{FIRST}")[1]["study"]["attempts"] == 0
    expect(tab.button("Submit")).to_be_enabled()


def test_progress_stays_when_another_web_process_answers(tab):
    asked = []

    def answer(route):
        # The first request reaches the process that judges, and the later ones another.
        state = {"status": "queued"} if asked else {"status": "running", "passed": 3, "total": 9}
        asked.append(route)
        route.fulfill(json={"id": "some", "notes": [], **state})

    tab.page.route("**/submissions?wait=*", answer)
    tab.page.route("**/submissions/some?wait=*", answer)
    tab.submit(solution(), "Judging…")
    for _ in range(2):
        tab.page.wait_for_event("response", lambda response: "/some" in response.url)
    assert "3 of 9 cases passed" in tab.result.text_content()


def test_a_slow_case_says_so_and_an_endless_loop_is_given_its_line(tab):
    tab.submit(method("for _ in range(10**10): pass"), "Judging…")
    expect(tab.result).to_contain_text("far longer than any", timeout=15_000)
    tab.button("Cancel").click()
    expect(tab.result).to_contain_text("Cancelled")
    tab.submit(method("while x or y or not x: pass"), "Time limit")
    expect(tab.result).to_contain_text("x and y never change")
    expect(tab.button("Go to line 3")).to_be_visible()


def test_a_wait_for_a_worker_does_not_blame_the_code(tab):
    waiting = {"id": "some", "status": "queued", "notes": ["No judge worker is running."]}
    tab.page.route("**/submissions?wait=*", lambda route: route.fulfill(json=waiting))
    tab.page.route("**/submissions/some?*", lambda route: route.fulfill(json=waiting))
    tab.submit(solution(), "Judging…")
    expect(tab.result).to_contain_text("No judge worker is running.")
    expect(tab.result).not_to_contain_text("loop")


def test_values_are_spelled_as_in_python(tab):
    tab.submit(method("pass"), "Wrong answer")
    expect(tab.result.locator("dd").last).to_have_text("None")
    tab.write(method("return [None, True, 'null']"))
    tab.button("Run").click()
    expect(tab.result.locator("tbody code").last).to_have_text('[None, True, "null"]')
