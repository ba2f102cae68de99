import io
import json
import shutil
import zipfile
from datetime import date, timedelta

import pytest

from judge.practice import history, transfer
from judge.practice.judging.submissions import submit
from judge.practice.learning.rounds import give_up_recall, start_recall
from judge.practice.learning.study import read_record
from judge.practice.reports.progress import report
from judge.practice.tracking import tracked
from judge.practice.tracking.names import Index, read_name
from judge.practice.transfer import guarded
from judge.practice.transfer.earlier import limits
from judge.practice.transfer.earlier.files import File
from judge.practice.transfer.earlier.findings import find
from judge.practice.transfer.earlier.importing import HistoryImport, preview
from judge.practice.workspace.notes import get_note
from judge.refusals import Conflict, InvalidInput, TooLarge
from judge.store import LOCAL_LEARNER as ME
from judge.store import notes
from judge.store import tracked as tracked_rows
from judge.study import Event, EventKind, Rating, mastery
from judge.web import create_app
from tests.support.databases import tables
from tests.support.workspace import FIRST, method, solution

HASH = "1a2b" * 8
HUB = f"1197-{FIRST}"
LEETGO = """from typing import *
from leetgo_py import *
# @lc code=begin
{}
# @lc code=end
if __name__ == "__main__":
    x: int = deserialize("int", read_line())
"""
OWN = """import pytest
{}
def min_knight_moves(x, y):
    return Mine().go(x, y)
cases = [(2, 1)]
got = min_knight_moves(*cases[0])
assert got == 99
"""


def sent(texts):
    return [File(p, t if isinstance(t, bytes) else t.encode()) for p, t in texts.items()]


def zipped(texts, compression=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", compression) as archive:
        for path, text in texts.items():
            archive.writestr(path, text)
    return out.getvalue()


def bring(school, texts):
    return HistoryImport(school, ME, sent(texts)).wait()


def facts(school, path, text, order=None):
    found = find(school, sent({path: text}), order)
    assert found.left_out == []
    return [(f.slug, f.attempts, max(f.dates).date(), f.solved) for f in found.problems]


def test_a_repository_is_previewed_judged_and_imported_once(school, clock):
    mine = solution().replace("Solution", "Mine").replace("minKnightMoves", "go")
    page = "# Word Ladder\n\nDate: February 3, 2026 11:30 PM (GMT+2)\nStatus: Done\n\nUse BFS."
    files = {
        f"r/{HUB}/{HUB}.py": method("return abs(x) + abs(y)"),
        f"r/{HUB}/README.md": f'<h2><a href="https://leetcode.com/problems/{FIRST}/">1197. K</a>',
        f"r/{HUB}/NOTES.md": "Fold the board.",
        f"r/python/1197.{FIRST}/solution.py": LEETGO.format(solution()),
        f"r/python/1197.{FIRST}/question.md": "# The statement",
        "r/own/minimum_knight_moves.py": OWN.format(mine),
        "r/773.sliding-puzzle.py": "class Solution: ...",
        "r/setup.py": "print()",
        "r/.git/config": "",
        "r/n.zip": zipped({"Part-1.zip": zipped({f"Log/Word Lad {HASH}.md": page})}),
    }
    before = tables(school.store)
    seen = preview(school, ME, sent(files))
    assert [each.slug for each in seen.matched] == [FIRST, "sliding-puzzle", "word-ladder"]
    assert [each.where for each in seen.left_out] == ["r/setup.py"]
    abandoned = HistoryImport(school, ME, sent(files))
    assert abandoned.wait(0.001) is None
    abandoned.cancel()
    assert tables(school.store) == before

    (failed,) = bring(school, files).failed
    assert (failed.file, failed.verdict) == (f"r/{HUB}/{HUB}.py", "Wrong answer")
    assert failed.input.startswith("x = ")
    record = read_record(school, ME, FIRST)
    assert (record.accepted, record.attempts, mastery(record)) == (True, 3, 0)
    assert get_note(school, ME, FIRST).source == "Fold the board."
    ladder = read_record(school, ME, "word-ladder")
    assert ladder.self_reported
    assert ladder.latest_attempt.isoformat() == "2026-02-04T06:30:00+09:00"
    assert report(school, ME).streak.current == 0
    exported = json.loads(guarded.export_record(school, ME))
    assert {event["imported"] for event in exported["events"]} == {True}

    after = tables(school.store)
    clock.now += timedelta(days=1)
    assert bring(school, files).summary == "Nothing new to import."
    assert not bring(school, {"study.csv": guarded.export_table(school, ME)}).anything_new
    assert tables(school.store) == after

    # Neither pasting the old code nor giving up earns a bar.
    submit(school, ME, FIRST, "python", solution(), wait=60)
    assert read_record(school, ME, FIRST).due == date(2026, 3, 3)
    start_recall(school, ME, FIRST)
    with pytest.raises(Conflict, match="recall check is in progress"):
        bring(school, files)
    assert give_up_recall(school, ME, FIRST).mastery == 0
    start_recall(school, ME, FIRST)
    submit(school, ME, FIRST, "python", solution(), wait=60)
    assert mastery(read_record(school, ME, FIRST)) == 1


@pytest.mark.skipif(not shutil.which("javac"), reason="needs javac")
def test_a_java_class_named_for_its_file_is_judged(school):
    source = solution(extension="java").replace("class Solution", "public class Knight").rstrip()
    main = "public static void main(String[] a) { new Knight(); }\n}"
    source = f"package a.b;\nimport org.junit.Test;\n{source[:-1]}{main}"
    assert bring(school, {"MinimumKnightMoves.java": source}).failed == ()
    assert read_record(school, ME, FIRST).accepted


def test_names_are_matched_by_slug_title_or_number(catalog):
    index = Index(catalog.problems())
    for name in (
        *("WordLadder", "word_ladder", "p127", "LC127", "0127", "02-word-ladder", "127. 单词接龙"),
        *("_0127_WordLadder", "127WordLadder", "word-ladder-127", "word_ladder_v2", "WORD LADDER"),
    ):
        assert index.find(read_name(name)).slug == "word-ladder", name
    for name in "Word Ladder II", "126. Word Ladder II", "word-ladder-2", "127-my-diary", "":
        assert index.find(read_name(name)) is None, name


def test_a_rows_number_does_not_override_its_title(school):
    rows = "No,Title\n127,Word Ladder Sums\n650,2 Keys Keyboard\n,24 Game\n,LRUCache\n,Total"
    found = find(school, sent({"a.csv": rows}), None).problems
    assert [f.slug for f in found] == [
        "2-keys-keyboard",
        "24-game",
        "lru-cache",
        "word-ladder-sums",
    ]


def test_every_spelling_of_a_sheet_or_a_note_reads_alike(school):
    day = date(2025, 9, 3)
    for text in (
        "Problem,Attempts,Date\nWord Ladder,3,2025-09-03",
        'My log\n\n;;\nTITLE;TRIES;Last attempt\n;;\nword ladder;3,0;"September 3, 2025"\r\n',
        "#\tAttempts\tDate solved\n127\t3\t3 Sep 25",
        "URL,Attempts,Date\nhttps://leetcode.com/problems/word-ladder/description/,3,45903",
        "Problem,Attempts,Date\nWord Ladder,3,03.09.2025\nWord Ladder,1,25.08.2025",
        "Problem,Attempts,Date\nWord Ladder,3,9/3/25\nWord Ladder,1,8/25/25".encode("utf-16"),
    ):
        assert facts(school, "a.csv", text) == [("word-ladder", 3, day, True)], text
    for text in (
        "| Attempts | Mastery | Latest attempt |\n|--|--|--|\n| 3 | 2 | September 3, 2025 |",
        "| **Attempts** | 3 |\n|--|--|\n| **Latest attempt** | September 3, 2025 |",
        "| | |\n|--|--|\n| Attempts | 3 |\n| Latest attempt | 2025-09-03 |",
        "Date | Mood\n--|--\n2025-01-02 | a\n2025-02-02 | b\n3 September 2025 | c",
        "Attempts: 3\nLatest attempt: September 3, 2025",
    ):
        assert facts(school, "word-ladder.md", text) == [("word-ladder", 3, day, False)], text


def test_what_cannot_be_read_is_named(school):
    sheet = "Problem,Date\n\nWord Ladder,03/09/2025"
    with pytest.raises(InvalidInput, match="line 3, the date 03/09/2025 could be 3 September or 9"):
        bring(school, {"a.csv": sheet})
    assert facts(school, "a.csv", sheet, "day-first")[0][2] == date(2025, 9, 3)
    with pytest.raises(InvalidInput, match="line 2 is never closed"):
        bring(school, {"a.csv": 'Problem,Notes\nWord Ladder,"a\nOther,b'})
    with pytest.raises(InvalidInput, match="damaged, or is not a zip"):
        bring(school, {"a.zip": zipped({"a.md": "a"})[:-30]})
    with pytest.raises(TooLarge, match="64 MiB when unpacked"):
        bring(school, {"a.zip": zipped({f"{n}.zip": bytes(33 * limits.MIB) for n in "ab"})})
    rows = "Title,Date,Link\nA,May 3,\nB,2199-01-01,\nC,,javascript:alert(1)"
    deep = zipped({"c.zip": zipped({"d.zip": zipped({})})})
    inside = {"../up.md": "a", "big.md": "a" * 3 * limits.MIB, "b.zip": deep, "s.csv": rows}
    files = {"a.zip": zipped(inside), "z.zip": zipped({"z.md": "a"}, zipfile.ZIP_BZIP2)}
    whys = [each.why for each in bring(school, files).left_out]
    causes = "outside", "2 MiB", "3 deep", "Deflate", "a year", "future", "https://"
    assert all(cause in why for cause, why in zip(causes, whys, strict=True))
    assert {each.link for each in tracked.list_tracked(school, ME).problems} == {None}


def test_a_tracked_problem_is_reviewed_and_exported(school, clock):
    with pytest.raises(InvalidInput, match="https://"):
        tracked.track(school, ME, "A", "javascript:alert(1)")
    with pytest.raises(Conflict, match="Word Ladder is installed"):
        tracked.track(school, ME, "127", None)
    slug = tracked.track(school, ME, "773. Sliding Puzzle", "https://example.org/p").slug
    tracked.save_note(school, ME, slug, "States.", 0)
    rated = tracked.rate(school, ME, slug, Rating.GOOD)
    assert (rated.due, rated.is_due) == (date(2026, 3, 4), False)
    assert tracked.rate(school, ME, slug, Rating.AGAIN) == rated
    clock.now += timedelta(days=2)
    listed = tracked.list_tracked(school, ME)
    assert listed.problems[0].is_due
    file = transfer.read_record(guarded.export_record(school, ME))
    assert tracked.untrack(school, ME, slug).problems == ()
    tried = transfer.merge(school.store, ME, file, school.catalog, dry_run=True)
    assert tried.summary == "Ready to import 1 tracked problem."
    assert tracked.list_tracked(school, ME).problems == ()
    transfer.merge(school.store, ME, file, school.catalog)
    assert tracked.list_tracked(school, ME) == listed


def test_a_tracked_problem_joins_the_installed_one(open_school, school, clock):
    with school.write(ME) as db:
        tracked_rows.save(db, ME, tracked_rows.TrackedRow("ladder", "Ladder", None, 127))
        notes.save(db, ME, "ladder", "Buckets.", 1)
        history.append(
            db, ME, "ladder", Event("a" * 32, clock(), EventKind.SELF_RATED, rating="good")
        )
    earlier = guarded.export_record(school, ME)
    later = open_school()
    create_app(later)
    for _ in range(2):
        record = read_record(later, ME, "word-ladder")
        assert (record.self_reported, record.attempts, mastery(record)) == (True, 1, 0)
        assert get_note(later, ME, "word-ladder").source == "Buckets."
        assert tracked.list_tracked(later, ME).problems == ()
        guarded.import_record(later, ME, earlier)
