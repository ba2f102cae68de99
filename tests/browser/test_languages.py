"""Java and C++ in the workspace, and a machine without them."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.server import Server
from tests.support.workspace import FIRST, Visitor, solution

HEADS = {"java": "public int minKnightMoves(int x", "cpp": "public:"}
BROKEN = {
    "java": "class Solution {\npublic int minKnightMoves(int x, int y) {\nreturn oops;\n}\n}",
    "cpp": "class Solution {\npublic: int minKnightMoves(int x, int y) {\nreturn oops;\n}\n};",
}


def choose(tab, language):
    tab.page.get_by_role("combobox", name="Language").select_option(language)


def warming(page, language):
    return page.expect_response(f"**/languages/{language}/warm-up")


def test_solving_in_java_and_cpp(tab):
    for tool in ("javac", "g++"):
        if not shutil.which(tool):
            pytest.skip(f"{tool} is not on PATH")
    page = tab.page
    tab.write("# my Python draft")
    for language, head in HEADS.items():
        with warming(page, language) as warmed:
            choose(tab, language)
        assert warmed.value.status == 202
        expect(tab.editor).to_contain_text(head)
        tab.submit(BROKEN[language], "Compile error")
        expect(tab.result).to_contain_text("oops")
        expect(tab.editor.locator(".cm-failing-line")).to_have_text("return oops;")
        tab.submit(f"// my {language} draft\n{solution(extension=language)}", "Accepted")

    with warming(page, "cpp"):
        page.reload()
    expect(tab.editor).to_contain_text("my cpp draft")
    choose(tab, "java")
    expect(tab.editor).to_contain_text("my java draft")
    choose(tab, "python")
    expect(tab.editor).to_have_text("# my Python draft")


def test_the_editorials_tabs_follow_the_editor(tab, server):
    page = tab.page
    server.api("PUT", f"/problems/{FIRST}/solved")
    page.reload()
    tab.show("Editorial")
    tab.button("Read the editorial").click()
    chosen = page.locator("#editorial").get_by_role("tab", selected=True)
    last = page.locator(".approach").last
    expect(chosen).to_have_text(["Python"] * 4)
    choose(tab, "java")
    expect(chosen).to_have_text(["Java"] * 4)
    expect(last.get_by_role("tabpanel")).to_contain_text("Math.abs")

    chosen.last.click()
    top = chosen.last.bounding_box()["y"]
    page.keyboard.press("ArrowRight")
    expect(chosen).to_have_text(["C++"] * 4)
    expect(chosen.last).to_be_focused()
    assert chosen.last.bounding_box()["y"] == pytest.approx(top, abs=1)
    expect(page.locator("#language")).to_have_value("java")
    assert violations(page) == []

    last.get_by_role("button", name="Load").click()
    expect(page.locator("#language")).to_have_value("cpp")
    expect(tab.editor).to_contain_text("swap(x, y);")


def test_a_missing_language_says_how_to_install_it(browser, tmp_path):
    with Server(tmp_path / "data", env={"PATH": tmp_path, "JAVA_HOME": ""}) as server:
        visitor = Visitor(browser, server)
        tab = visitor.open()
        notice = tab.page.locator("#language-problem")
        options = tab.page.locator("#language option")
        expect(options).to_have_text(["Python", "Java (unavailable)", "C++ (unavailable)"])
        for language, package in (("java", "jdk"), ("cpp", "g++")):
            choose(tab, language)
            expect(notice).to_contain_text("install", ignore_case=True)
            expect(notice).to_contain_text(package, ignore_case=True)
        choose(tab, "python")
        expect(notice).to_be_hidden()
        tab.submit(solution(), "Accepted")
        assert visitor.leave() == []
