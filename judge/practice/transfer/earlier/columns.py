"""What the headings of a spreadsheet, or of a note's table, stand for."""

from typing import Literal

from judge.practice.tracking.names import key

Column = Literal["problem", "title", "number", "link", "date", "attempts", "status", "notes"]
# One row, or one note's facts. A column can be there twice, as a first and a last date are.
Cells = list[tuple[Column, str]]

_HEADINGS: dict[Column, str] = {
    "problem": "problem, problems, slug, title slug, question, questions, leetcode problem",
    "title": "title, name, problem name, problem title, question name, question title",
    "number": "number, no, id, lc, leetcode, problem number, problem no, problem id, question id, "
    "question number, leetcode number, leetcode id, lc number",
    "link": "link, url, problem link, problem url, question link, leetcode link, leetcode url",
    "date": "date, day solved, when, latest attempt, last attempt, last attempted, attempt date, "
    "date attempted, date solved, solved on, solved date, solved at, last solved, first solved, "
    "date completed, completed on, last reviewed, last review, last practised, last practiced",
    "attempts": "attempts, tries, times solved, attempt count, number of attempts, no of attempts",
    "status": "status, solved, done, completed, result, outcome",
    "notes": "notes, note, my notes, comment, comments, remarks, approach, takeaway, takeaways",
}
_COLUMNS = {key(each): column for column, all_ in _HEADINGS.items() for each in all_.split(",")}
_SOLVED = {"solved", "selfreported", "done", "accepted", "ac", "complete", "completed", "passed"}
_SOLVED |= {"pass", "yes", "y", "true", "x", "1", "ok", "mastered", "review", "reviewed", "redo"}
_TRIED = {"attempted", "tried", "failed", "fail", "inprogress", "stuck", "wronganswer", "wa", "tle"}
_UNSOLVED = {
    "new",
    "todo",
    "notstarted",
    "unsolved",
    "notsolved",
    "notdone",
    "no",
    "n",
    "false",
    "0",
}
BLANKS = ("", "-", "–", "—", "n/a", "na", "never", "none", "null")


def column(heading: str) -> Column | None:
    if heading.strip() == "#":
        return "number"
    return _COLUMNS.get(key(heading.partition("(")[0]))


def is_solved(status: str) -> bool:
    """Raises ValueError for a status that says neither."""
    word = key(status)
    if word in _SOLVED or word.startswith("solvedwith") or status.startswith(("✅", "✓", "✔", "☑")):
        return True
    if word in _TRIED or word in _UNSOLVED or status.startswith(("❌", "✗", "☐")):
        return False
    raise ValueError("is not a status such as solved, attempted or to do")
