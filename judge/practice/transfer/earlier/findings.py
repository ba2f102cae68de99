"""Reads every file, and gathers what each says under the problem that it is about."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta, tzinfo
from pathlib import PurePosixPath

from judge.catalog import Problem
from judge.catalog.loading import SLUG
from judge.languages import MAX_SOURCE_BYTES
from judge.practice import history
from judge.practice.school import School
from judge.practice.tracking.names import Index, Name, key, read_name, web_link
from judge.practice.transfer.earlier import columns, dates, files
from judge.practice.transfer.earlier.columns import Cells, Column
from judge.practice.transfer.earlier.files import File, LeftOut
from judge.practice.transfer.earlier.notes import Note, read_note
from judge.practice.transfer.earlier.sheets import read_sheet
from judge.practice.transfer.earlier.solutions import solution_in, solves
from judge.practice.transfer.pacing import Pace
from judge.practice.workspace.notes import MAX_NOTE_BYTES
from judge.refusals import InvalidInput
from judge.store.tracked import TrackedRow

_NOTION_ID = re.compile(r" [0-9a-f]{32}$")
_GENERIC = re.compile(r"(?:solutions?|sol|main|readme|notes?|index|question|answer|code)\d*+")
_COUNT = re.compile(r"(\d{1,3}+(?:[, .']\d{3})?|\d{4,6}+)(?:[.,]0{1,2}+)?")
_NO_TITLES = ("", "total", "totals", "grandtotal")
_UNMATCHED = "no problem's slug, title or number is in its name or its folder's"


@dataclass(frozen=True)
class Solution:
    path: str
    language: str
    source: str


@dataclass
class Finding:
    """All that the files say about one problem. `tracked` is set if it is not installed."""

    slug: str
    title: str
    tracked: TrackedRow | None
    sources: list[str] = field(default_factory=list)
    solutions: list[Solution] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    attempts: int = 0
    dates: set[datetime] = field(default_factory=set)
    solved: bool = False


@dataclass(frozen=True)
class Findings:
    problems: list[Finding]
    left_out: list[LeftOut]


def find(
    school: School,
    sent: Iterable[File],
    order: dates.Order | None,
    zone: tzinfo | None = None,
    pace: Pace | None = None,
) -> Findings:
    """Dates are read in `zone`, or else in the server's."""
    pace = pace or Pace()
    reader = _Reader(school, zone or school.zone, pace)
    texts = files.texts(sent, reader.left_out, pace)
    notes = {
        path: read_note(PurePosixPath(path).stem, text)
        for path, text in pace.through(texts)
        if files.suffix(path) in files.NOTES
    }
    in_notes = order or dates.settle(_values([n.cells for n in notes.values()], "date"))
    for path, note in notes.items():
        if note.is_statement:
            reader.statements[PurePosixPath(path).parent] = read_name(
                note.heading, _link(note.link)
            )
    for path, text in pace.through(texts):
        if path in notes:
            reader.note(path, text, notes[path], in_notes)
        elif files.suffix(path) in files.CODE:
            reader.code(path, text)
        else:
            reader.sheet(path, text, order, alone=len(texts) == 1)
    return Findings(sorted(reader.found.values(), key=lambda each: each.slug), reader.left_out)


class _Reader:
    def __init__(self, school: School, zone: tzinfo, pace: Pace) -> None:
        self._zone, self._pace = zone, pace
        self.found: dict[str, Finding] = {}
        self.left_out: list[LeftOut] = []
        # The name that a saved statement gives to the problem of its folder.
        self.statements: dict[PurePosixPath, Name] = {}
        self._school, self._index = school, Index(school.catalog.problems())
        self._tracked_titles: dict[str, str] = {}

    def code(self, path: str, text: str) -> None:
        if not text.strip():
            return
        names = self._names(path)
        matches = [problem for name in names if (problem := self._index.find(name))]
        # A folder may be named for a topic that is also a problem, as "binary-search" is.
        problem = next((each for each in matches if solves(text, each.signature)), None)
        own = names[0] if names else None
        problem = problem or (self._index.find(own) if own else None)
        if problem is None:
            if not (own and own.title and (own.link or "class Solution" in text or _is_tools(own))):
                self._leave(path, _UNMATCHED)
                return
            finding = self._finding(own, path)
            finding.solved = True
            return
        if len(text.encode()) > MAX_SOURCE_BYTES:
            self._leave(path, f"it is over the limit of {MAX_SOURCE_BYTES // 1024} KiB")
            return
        language = files.CODE[files.suffix(path)]
        source = solution_in(text, language, problem.signature)
        if not source.strip() or _is_test(path):
            self._leave(path, "it holds no solution")
            return
        self._finding(problem, path).solutions.append(Solution(path, language, source))

    def note(self, path: str, text: str, note: Note, order: dates.Order | None) -> None:
        # LeetHub's untouched NOTES.md is one zero-width space.
        text = text.strip("\u200b \t\n")
        if not text:
            return
        link = _link(next(iter(_values([note.cells], "link")), None) or note.link)
        names, stem = self._names(path), PurePosixPath(path).stem
        from_notion = _NOTION_ID.search(stem) is not None
        if from_notion:
            # Notion cuts a long title short in the file's name, and its folders are other pages.
            names = [read_name(note.heading or _NOTION_ID.sub("", stem))]
        own = replace(names[0], link=names[0].link or link) if names else None
        stands_alone = own and own.title and (own.link or _is_tools(own))
        problem = own and self._index.find(own)
        if not problem and not stands_alone:
            others = [read_name(note.heading), *names[1:2]]
            problem = next(filter(None, map(self._index.find, others)), None)
        tells = any(name in ("attempts", "status") for name, _ in note.cells)
        known = own and (own.slug in self.found or key(own.title) in self._tracked_titles)
        about = problem or (own if own and own.title and (stands_alone or tells or known) else None)
        if about is None:
            self._leave(path, _UNMATCHED)
            return
        finding = self._finding(about, path)
        if not note.is_statement:
            self._add_note(finding, path, text)
            self._facts(finding, path, note.cells, order)

    def sheet(self, path: str, text: str, order: dates.Order | None, alone: bool) -> None:
        try:
            rows = read_sheet(path, text, self._pace)
        except ValueError as error:
            if alone:
                raise InvalidInput(f"Cannot import {path}: {error}.") from None
            self._leave(path, str(error))
            return
        order = order or dates.settle(_values([cells for _, cells in rows], "date"))
        for line, cells in self._pace.through(rows):
            where = f"{path}, line {line}"
            if about := self._row_subject(where, cells):
                finding = self._finding(about, path)
                for note in _values([cells], "notes"):
                    self._add_note(finding, where, note)
                dated = self._facts(finding, where, cells, order)
                # A list with dates and no status is a list of what was solved.
                finding.solved |= dated and all(name != "status" for name, _ in cells)

    def _row_subject(self, where: str, cells: Cells) -> Problem | Name | None:
        texts = _values([cells], "title") + _values([cells], "problem")
        texts = [text for text in texts if text != "(not installed)"]
        numbers = _values([cells], "number")
        links = _values([cells], "link") + [text for text in texts + numbers if _link(text)]
        link = next(filter(None, map(_link, links)), None)
        if links and not link:
            self._leave(
                where, f"the link {links[0][:80]!r} does not start with https:// or http://"
            )
        number = next(filter(None, (read_name(text).number for text in numbers)), None)
        names = [read_name(text, link) for text in texts if not _link(text)] or [
            read_name("", link)
        ]
        names = [_numbered(name, number) for name in names]
        # Our own table gives a tracked problem's slug beside its title.
        if names[1:] and not link and SLUG.fullmatch(names[-1].written):
            self._tracked_titles.setdefault(key(names[0].title), names[-1].written)
        if problem := next(filter(None, map(self._index.find, names)), None):
            return problem
        if named := next((name for name in names if key(name.title) not in _NO_TITLES), None):
            return named
        number = names[0].number
        self._leave(
            where, f"no problem has the number {number}" if number else "it names no problem"
        )
        return None

    def _facts(self, finding: Finding, where: str, cells: Cells, order: dates.Order | None) -> bool:
        """Adds the attempts, dates and status, and says whether there was a date."""
        dated = False
        for name, text in cells:
            if text.lower() in columns.BLANKS:
                continue
            try:
                # A column called Solved may hold the day.
                if name == "date" or (name == "status" and sum(map(str.isdigit, text)) > 3):
                    finding.dates.add(self._date(text, where, order))
                    finding.solved |= name == "status"
                    dated = True
                elif name == "status":
                    finding.solved |= columns.is_solved(text)
                elif name == "attempts":
                    finding.attempts = max(finding.attempts, _count(text))
            except ValueError as error:
                self._leave(where, f"{text[:80]!r} {error}")
        return dated

    def _date(self, text: str, where: str, order: dates.Order | None) -> datetime:
        moment, now = dates.read_date(text, where, order, self._zone), self._school.clock()
        if moment > now + timedelta(days=1):
            raise ValueError("is in the future")
        return history.local(moment, self._zone)

    def _add_note(self, finding: Finding, where: str, text: str) -> None:
        if text in finding.notes:
            return
        if sum(len(each.encode()) + 2 for each in (*finding.notes, text)) > MAX_NOTE_BYTES:
            self._leave(where, f"a problem's notes are limited to {MAX_NOTE_BYTES // 1024} KiB")
        else:
            finding.notes.append(text)

    def _names(self, path: str) -> list[Name]:
        """What the file and its folders are called, nearest first."""
        file = PurePosixPath(path)
        parts = [file.stem, *(part.removesuffix(".zip") for part in reversed(file.parent.parts))]
        names = [read_name(part) for part in parts[:4] if not _GENERIC.fullmatch(key(part))]
        stated = self.statements.get(file.parent)
        if stated and stated.title and stated.link:
            return [stated, *names]
        return names

    def _finding(self, about: Problem | Name, path: str) -> Finding:
        if isinstance(about, Name):
            slug = self._tracked_titles.setdefault(key(about.title), about.slug)
            row = TrackedRow(slug, about.title, about.link, about.number)
            finding = self.found.setdefault(slug, Finding(slug, about.title, row))
            if old := finding.tracked:
                link, number = old.link or row.link, old.number or row.number
                finding.tracked = replace(old, link=link, number=number)
        else:
            finding = self.found.setdefault(about.slug, Finding(about.slug, about.title, None))
        if finding.sources[-1:] != [path]:
            finding.sources.append(path)
        return finding

    def _leave(self, where: str, why: str) -> None:
        self.left_out.append(LeftOut(where, why))


def _numbered(name: Name, number: int | None) -> Name:
    """Beside a column of numbers, a title may start with another, as "2 Keys Keyboard" does."""
    if number and name.number != number and name.written.partition(" ")[0].isdigit() and name.title:
        return replace(name, title=name.written, number=number)
    return replace(name, number=name.number or number)


def _values(rows: list[Cells], column: Column) -> list[str]:
    cells = (text for cells in rows for name, text in cells if name == column)
    return [text for text in cells if text.lower() not in columns.BLANKS]


def _link(text: str | None) -> str | None:
    with suppress(ValueError):
        return web_link((text or "").strip("<>").rpartition("](")[2].removesuffix(")"))
    return None


def _count(text: str) -> int:
    if not (found := _COUNT.fullmatch(text)):
        raise ValueError("is not a number of attempts")
    return int("".join(filter(str.isdigit, found[1])))


def _is_tools(name: Name) -> bool:
    """Whether it is numbered as tools number problems, "0007-" or "7.", and not as a chapter is."""
    digits = len(name.written) - len(name.written.lstrip("0123456789"))
    return name.number is not None and (digits > 2 or name.written[digits : digits + 1] == ".")


def _is_test(path: str) -> bool:
    stem = PurePosixPath(path).stem
    return stem.startswith("test_") or stem.endswith(("_test", "Test", "Tests"))
