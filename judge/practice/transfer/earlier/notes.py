"""Reads what a Markdown note says about its problem and the attempts at it."""

import html
import re
from dataclasses import dataclass
from itertools import groupby

from judge.practice.transfer.earlier.columns import Cells, column

_HTML_HEADING = re.compile(r'\s*+<h2><a href="([^"]*+)">([^<]*+)')
_LINK = re.compile(r"https?://(?:www\.)?+(?:leetcode\.c[omn]++|neetcode\.io)/problems/[\w-]++/?")
_MARKS = " \t*_`"
_HEAD_LINES = 30


@dataclass(frozen=True)
class Note:
    """`is_statement` is true of a problem's text, as a tool saved it beside a solution."""

    heading: str
    link: str | None
    cells: Cells
    is_statement: bool


def read_note(name: str, text: str) -> Note:
    """`name` is the file's, without its extension."""
    if found := _HTML_HEADING.match(text):
        return Note(html.unescape(found[2]), found[1], [], True)
    lines = _outside_code(text)
    head = lines[:_HEAD_LINES]
    heading = next((line[2:] for line in head if line.startswith("# ")), "")
    link = _LINK.search("\n".join(lines[:5]))
    is_statement = name.lower() == "question" or (
        name.lower() == "readme" and "Example 1" in text and "Constraints" in text
    )
    cells = [] if is_statement else _properties(head) + _tables(lines)
    title = heading.strip(_MARKS).removeprefix("[").partition("](")[0]
    return Note(title, link[0] if link else None, cells, is_statement)


def _outside_code(text: str) -> list[str]:
    lines, fenced = [], False
    for line in map(str.strip, text.split("\n")):
        if line.startswith(("```", "~~~")):
            fenced = not fenced
        elif not fenced:
            lines.append(line)
    return lines


def _properties(lines: list[str]) -> Cells:
    """Lines such as "Attempts: 3", which Notion and front matter put at the top."""
    pairs = (line.partition(":") for line in lines if "|" not in line)
    return [(name, _plain(value)) for label, _, value in pairs if (name := column(label)) and value]


def _tables(lines: list[str]) -> Cells:
    cells: Cells = []
    for is_table, block in groupby(lines, lambda line: "|" in line):
        if not is_table:
            continue
        ruled = (line.removeprefix("|").removesuffix("|") for line in block)
        rows = [[*map(_plain, line.split("|"))] for line in ruled if line.strip("|-: ")]
        if not rows:
            continue
        header = [column(cell) for cell in rows[0]]
        if len(header) == 2 and not header[1] and not _lists_attempts(rows):
            cells += [(name, row[1]) for row in rows if row[1:] and (name := column(row[0]))]
        elif "date" in header or "attempts" in header:
            for row in rows[1:]:
                cells += [(name, cell) for name, cell in zip(header, row, strict=False) if name]
            if "attempts" not in header:
                cells.append(("attempts", str(len(rows) - 1)))
    return cells


def _lists_attempts(rows: list[list[str]]) -> bool:
    """Whether a table of two columns has its headings across, and not down the side."""
    across = column(rows[0][0]) is not None and not any(map(str.isdigit, rows[0][1]))
    return across and not any(column(row[0]) for row in rows[1:])


def _plain(cell: str) -> str:
    return cell.strip(_MARKS + "\"'")
