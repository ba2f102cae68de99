"""Drives the pages in a browser, as a learner would."""

import pytest
from playwright.sync_api import expect

from judge import paths

FIRST = "minimum-knight-moves"
SECOND = "knight-shortest-path"

# Makes the `server` fixture a real `knightschool serve`, which can be killed and started again.
restartable = pytest.mark.parametrize("server", ["process"], indirect=True)
in_firefox_too = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)


def solution(slug=FIRST, name="formula", extension="py"):
    folder = paths.PROBLEMS / slug / "solutions" / "accepted"
    return (folder / f"{name}.{extension}").read_text("utf-8")


def method(*lines):
    """A solution to the first problem with this body, which starts on line 3."""
    body = "".join(f"        {line}\n" for line in lines)
    return f"class Solution:\n    def minKnightMoves(self, x, y):\n{body}"


class Visitor:
    """One browser profile. It notes every console error, which includes CSP violations."""

    def __init__(self, browser, server, ruff=False, **options):
        options = {"viewport": {"width": 1280, "height": 720}, **options}
        self.context = browser.new_context(base_url=server.url, **options)
        if not ruff:
            # Each new profile would compile Ruff afresh, for marks that few tests look at.
            self.context.add_init_script("delete window.Worker")
        self.complaints = []
        self.expected = []
        self.context.on("console", self._hear)
        self.context.on("weberror", lambda error: self.complaints.append(str(error.error)))

    def _hear(self, message):
        if message.type == "error":
            self.complaints.append(f"{message.text} ({message.location['url']})")

    def expect_failed_requests(self, *causes):
        """Chromium logs each failed request, even one that the page handles."""
        self.expected += causes

    def visit(self, path):
        page = self.context.new_page()
        page.goto(path)
        return page

    def open(self, slug=FIRST):
        return Tab(self.visit(f"/problems/{slug}"))

    def leave(self):
        self.context.close()
        return [
            complaint
            for complaint in self.complaints
            if not complaint.startswith("Failed to load resource")
            or not any(cause in complaint for cause in self.expected)
        ]


class Tab:
    """A workspace."""

    def __init__(self, page):
        self.page = page
        self.editor = page.get_by_role("textbox", name="Code")
        self.result = page.locator("#result")
        self.verdict = self.result.get_by_role("heading")
        self.draft_state = page.locator("#draft-state")
        self.attempts = page.locator("#study-attempts")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def show(self, name):
        self.page.get_by_role("tab", name=name).click()

    def write(self, source):
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def submit(self, source, verdict):
        self.write(source)
        self.button("Submit").click()
        expect(self.verdict).to_have_text(verdict)

    def expect_mastery(self, bars):
        expect(self.page.get_by_role("img", name=f"Mastery: {bars} of 5")).to_be_visible()
        expect(self.page.locator(".mastery .filled")).to_have_count(bars)
