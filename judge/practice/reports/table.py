"""The study table, as a CSV file that a spreadsheet opens as text and numbers."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo

from judge.catalog import Problem
from judge.practice import history
from judge.practice.reports.rows import status_of
from judge.practice.zones import zone_of
from judge.refusals import refusals
from judge.store import Store, tracked
from judge.study import Record, mastery, recall_chance, visible

Row = Sequence[str | int]

COLUMNS = (
    "Problem",
    "Title",
    "Difficulty",
    "Topics",
    "Status",
    "Attempts",
    "Mastery",
    "Latest attempt",
    "Next due",
    "Chance of recall (%)",
)
# With their full-width forms, which East Asian editions of Excel read alike.
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def study_table(
    store: Store,
    learner: str,
    problems: Iterable[Problem],
    now: datetime,
    zone: tzinfo | None,
    *,
    guarded: bool,
) -> bytes:
    """`zone` is the server's, or None for this machine's. `guarded` leaves hidden topics out."""
    with refusals(), store.read() as db:
        records, followed = history.load_all(db, learner), tracked.of(db, learner)
        zone = zone_of(db, learner, zone)
    rows: list[Row] = [COLUMNS]
    for problem in problems:
        record = records.pop(problem.slug, Record())
        followed.pop(problem.slug, None)
        topics = problem.topics if not guarded or visible(record).shows("topics") else ()
        about = problem.slug, problem.title, problem.difficulty, ", ".join(topics)
        rows.append([*about, *_study(record, now, zone)])
    for slug in sorted(records.keys() | followed.keys()):
        title = followed[slug].title if slug in followed else "(not installed)"
        rows.append([slug, title, "", "", *_study(records.get(slug, Record()), now, zone)])
    return as_csv(rows)


def as_csv(rows: Iterable[Row]) -> bytes:
    """No text in `rows` can become a formula, whoever wrote it."""
    out = io.StringIO()
    # Quoted, so that where Excel splits at semicolons, one inside a text starts no cell.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])
    # Without the byte order mark, Excel takes UTF-8 for the system's old code page.
    return out.getvalue().encode("utf-8-sig")


def as_time(moment: datetime | None, zone: tzinfo | None) -> str:
    return f"{moment.astimezone(zone):%Y-%m-%d %H:%M}" if moment else ""


def _study(record: Record, now: datetime, zone: tzinfo | None) -> list[str | int]:
    chance = recall_chance(record, now)
    return [
        status_of(record).replace("_", "-"),
        record.attempts,
        mastery(record),
        as_time(record.latest_attempt, zone),
        record.due.isoformat() if record.due else "",
        "" if chance is None else round(100 * chance),
    ]


def _as_text(cell: str) -> str:
    cell = " ".join(cell.split())
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell
