from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.workspace import FIRST, method


def test_a_folder_is_previewed_imported_and_its_unknown_problem_reviewed(visitor, tmp_path):
    folder = tmp_path / "old"
    folder.mkdir()
    (folder / f"1197.{FIRST}.py").write_text(method("return 0"))
    (folder / "log.csv").write_text("Title,Date,Notes\n<b>Sliding</b> Puzzle,03/09/2025,States\n")
    visitor.expect_failed_requests("422")
    page = visitor.visit("/record")
    outcome = page.locator("#history-outcome")
    page.get_by_label("A folder").set_input_files(folder)
    expect(outcome).to_contain_text("could be 3 September or 9 March")
    page.get_by_label("Dates such as").select_option("day-first")
    expect(outcome).to_contain_text("latest attempt 3 September 2025")
    page.get_by_role("button", name="Import this history").click()
    expect(outcome).to_contain_text("Input: x = ")
    assert violations(page) == []

    page.get_by_role("link", name="tracked").click()
    expect(page.get_by_role("heading", name="<b>Sliding</b> Puzzle")).to_be_visible()
    page.get_by_role("button", name="Good").click()
    expect(page.get_by_text("Rated today")).to_be_visible()
    page.locator("summary", has_text="Notes").click()
    expect(page.get_by_label("Notes on")).to_have_value("States")
    assert violations(page) == []
