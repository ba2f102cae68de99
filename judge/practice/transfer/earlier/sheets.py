"""Reads a spreadsheet that was saved as text."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from judge.practice.transfer.earlier import limits
from judge.practice.transfer.earlier.columns import Cells, Column, column
from judge.practice.transfer.pacing import Pace
from judge.refusals import InvalidInput

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEADER = 30
_NAMING = {"problem", "title", "link", "number"}


def read_sheet(path: str, text: str, pace: Pace) -> list[tuple[int, Cells]]:
    """Each row's line and cells. Raises ValueError if no header names a column of problems."""
    best, separator, header_line, header = 0, "", 0, list[Column | None]()
    for candidate in _SEPARATORS:
        with suppress(csv.Error):
            for line, row in islice(_rows(text, candidate), _ROWS_ABOVE_HEADER):
                columns = [column(cell) for cell in row]
                if _NAMING & set(columns) and (score := len(set(columns) - {None})) > best:
                    best, separator, header_line, header = score, candidate, line, columns
    if not best:
        raise ValueError("it has no header row with a column called Problem, Title, Link or Number")
    rows: list[tuple[int, Cells]] = []
    line = header_line
    try:
        for line, row in pace.through(_rows(text, separator)):
            if line <= header_line or [column(cell) for cell in row] == header:
                continue
            if any(cell.strip() for cell in row[len(header) :]):
                raise _damaged(path, f"line {line} has more cells than the header")
            if any(_END in cell for cell in row):
                raise _damaged(path, f"a quotation mark on line {line} is never closed")
            if len(rows) == limits.MAX_ROWS:
                raise limits.too_much(f"{path} has more rows than the limit of {limits.MAX_ROWS:,}")
            cells = zip(header, row, strict=False)
            rows.append((line, [(name, _plain(cell)) for name, cell in cells if name]))
    except csv.Error as error:
        raise _damaged(path, f"the row after line {line} cannot be read ({error})") from None
    return rows


# Put after the last line, where an unclosed quotation swallows it. No text holds one.
_END = "\0"


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Those that are not empty, each with the line that it starts on."""
    reader = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=separator, skipinitialspace=True)
    line = 1
    for row in reader:
        if row != [_END] and any(cell.strip() for cell in row):
            yield line, row
        line = reader.line_num + 1


def _plain(cell: str) -> str:
    """Without the apostrophe that keeps a text from being a formula."""
    cell = cell.strip()
    return cell[1:] if cell.startswith(("'=", "'+", "'-", "'@")) else cell


def _damaged(path: str, cause: str) -> InvalidInput:
    return InvalidInput(f"{path} is damaged: {cause}. Nothing was imported.")
