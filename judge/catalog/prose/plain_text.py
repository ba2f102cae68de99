"""A statement as plain text, for where there is no browser."""

import re
from html.parser import HTMLParser

from judge.catalog.problem import Problem
from judge.catalog.prose.documents import statement_html

_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "pre", "table", "drawn-figure", "blockquote"}
_LINES = {"br", "tr", "dt", "li"}


def statement_text(problem: Problem) -> str:
    """A figure is given in words. Those of the examples, which repeat them, are left out."""
    reader = _Reader()
    reader.feed(statement_html(problem))
    reader.close()
    return re.sub(r"\n{3,}", "\n\n", reader.text).strip()


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._open: list[str] = []
        # The next number of each open list, or None for bullets.
        self._numbers: list[int | None] = []
        self._in_new_item = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("section", "drawn-figure", "pre", "code"):
            self._open.append(tag)
        if tag in _PARAGRAPHS and not self._in_new_item:
            self._break(2)
        elif tag in _LINES:
            self._break(1)
        if tag in ("ul", "ol"):
            self._numbers.append(int(dict(attrs).get("start") or 1) if tag == "ol" else None)
        elif tag == "li":
            self._start_item()
        elif tag in ("td", "th") and not self.text.endswith("\n"):
            self.text = self.text.rstrip(" ") + " | "
        elif tag == "dd":
            self.text += ": "

    def handle_endtag(self, tag: str) -> None:
        if self._open[-1:] == [tag]:
            self._open.pop()
        if tag in ("ul", "ol"):
            self._numbers.pop()
            self._break(1 if self._numbers else 2)
        elif tag in _PARAGRAPHS:
            self._break(1 if tag == "h3" else 2)

    def handle_data(self, data: str) -> None:
        if {"section", "drawn-figure"} <= set(self._open):
            return
        if not {"pre", "code"} & set(self._open):
            data = re.sub(r"\s+", " ", data)
            if self.text.endswith(("\n", " ")):
                data = data.lstrip()
        self.text += data
        self._in_new_item &= not data

    def _start_item(self) -> None:
        number = self._numbers[-1]
        self.text += "  " * (len(self._numbers) - 1) + ("- " if number is None else f"{number}. ")
        self._numbers[-1] = None if number is None else number + 1
        self._in_new_item = True

    def _break(self, lines: int) -> None:
        text = self.text.rstrip(" ")
        self.text = text + "\n" * (lines - (len(text) - len(text.rstrip("\n"))))
