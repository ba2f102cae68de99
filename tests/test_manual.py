"""The README and the pages under docs/ link to things that exist."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.support.server import ROOT

README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").rglob("*.md"))


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """The headings' anchors, as GitHub spells them."""
    found = tokens(page)
    titles = [found[i + 1].content for i, token in enumerate(found) if token.type == "heading_open"]
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def links(page):
    """The file and the anchor of each relative link and image."""
    for token in tokens(page):
        for child in token.children or ():
            if address := child.attrGet("href") or child.attrGet("src"):
                url = urlsplit(address)
                if not url.scheme:
                    file = page.parent / unquote(url.path) if url.path else page
                    yield file.resolve(), unquote(url.fragment)


def broken_links(page):
    return [
        (file.name, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchors(file).count(anchor) != 1)
    ]


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_to_one_heading(page):
    assert broken_links(page) == []


def test_the_readme_links_to_every_page():
    assert {file for file, _ in links(README) if file.suffix == ".md"} >= set(PAGES)


def test_missing_files_and_missing_or_repeated_headings_are_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A learner's way\n## Twice\n## Twice\n```sh\n# Comment\n```\n"
        "[a](#a-learners-way) [b](page.md#comment) [c](#twice) ![d](gone.png) `[e](code.md)`"
    )
    assert broken_links(page) == [("page.md", "comment"), ("page.md", "twice"), ("gone.png", "")]
