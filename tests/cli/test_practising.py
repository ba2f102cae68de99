"""Practising from the terminal."""

import json
import os
import re
import threading
from contextlib import closing, contextmanager
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from click.testing import CliRunner
from werkzeug.serving import make_server

from judge.cli import main
from judge.cli.client import Client, connect
from judge.cli.saves import saves
from judge.clock import utc_now
from judge.practice.school import School
from judge.settings import Settings
from judge.store import LOCAL_LEARNER, Store, new_id, submissions
from judge.web import create_app
from tests.support import accounts
from tests.support.shapes import SAYS, SHAPES, write_shapes

KNIGHT = "minimum-knight-moves"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KNIGHTSCHOOL_DATA", str(tmp_path / "data"))
    for name in "SERVER", "TOKEN":
        monkeypatch.delenv(f"KNIGHTSCHOOL_{name}", raising=False)


def do(*arguments, code=0, **env):
    result = CliRunner().invoke(main, arguments, env=env, catch_exceptions=False, color=False)
    assert result.exit_code == code, result.output
    return result.output


@contextmanager
def serving(server):
    thread = threading.Thread(target=server.serve_forever, args=(0.02,))
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
        thread.join()
        server.server_close()


def answering(status, body=b"", headers=(), heard=None):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if heard is not None:
                heard.append(self.headers["Authorization"])
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    return serving(HTTPServer(("127.0.0.1", 0), Handler))


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    write_shapes(folder / "problems", ["list"])
    settings = Settings(folder / "data", problems=(folder / "problems",), accounts=True)
    with (
        School.open(settings) as school,
        serving(make_server("127.0.0.1", 0, create_app(school), threaded=True)) as url,
    ):
        yield school, url


@pytest.fixture
def signed_in(hosted, monkeypatch):
    school, url = hosted
    monkeypatch.setenv("KNIGHTSCHOOL_SERVER", url)
    monkeypatch.setenv("KNIGHTSCHOOL_TOKEN", accounts.make_account(school, new_id()).token)


def study(slug):
    with connect(None, os.environ.get("KNIGHTSCHOOL_SERVER")) as client:
        return client.call("GET", f"/problems/{slug}")["study"]


def fill(file, solution):
    text = file.read_text()
    file.write_text(text[: text.rindex("class Solution")] + solution)


def test_from_start_to_a_recall_check_on_a_hosted_server(signed_in):
    file = Path("list.py")
    assert "nothing to recall" in do("start", "list", "--recall", code=2)
    assert not list(Path().glob("*.py"))
    do("start", "list")
    fill(file, SHAPES["list"].wrong)
    written = file.read_text()
    assert "already here" in do("start", "list", code=2)
    assert file.read_text() == written

    ran = do("run", "list.py", "--case", "[5]", "--case", "head = [4, 5, 6, 7]", code=1)
    assert "Shrunk from head = [4, 5, 6, 7]" in ran
    assert "ok    Case 1: head = [5]" in ran
    assert "1 of 2 cases passed" in ran
    assert f"Likely cause: {SAYS}" in ran
    assert "Case 1:" in do("run", "list.py", "--case", "[500]", code=2)
    assert study("list")["attempts"] == 0
    assert f"Likely cause: {SAYS}" in do("submit", "list.py", code=1)

    fill(file, "class Solution:\n  def f(self, head):\n    n = 0; print('\\x1b[2J'); 1 / n\n")
    crashed = do("run", "list.py", code=1)
    assert re.search(rf"(?i)line +{len(file.read_text().splitlines())}\b", crashed)
    assert "n = 0\n" in crashed
    assert "\\x1b[2J" in crashed
    assert "\x1b" not in crashed

    assert "No hint is open" in do("hint", "list", "--opened")
    assert "Two." not in do("hint", "list")
    assert "Hint 2 of 3\n  Two." in do("hint", "list")
    fill(file, SHAPES["list"].right)
    assert "Accepted" in do("submit", str(file.rename("renamed.py")))
    record = study("list")
    assert (record["attempts"], record["solved"], record["visible"]["hints"]) == (2, True, 2)
    assert "solved" in do("list", "shapes")

    do("start", "list", "--recall")
    assert "list-recall-2.py" in do("start", "list", "--recall")
    assert "in progress\n  list " in do("today")
    fill(Path("list-recall.py"), SHAPES["list"].wrong)
    assert SAYS not in do("run", "list-recall.py", code=1)
    assert SAYS not in do("submit", "list-recall.py", code=1)
    do("give-up", "list")
    assert not study("list")["recall_open"]
    assert "No recall check" in do("give-up", "list", code=2)


def test_problems_are_named_loosely_and_near_misses_are_suggested(signed_in):
    assert f"Wrote {KNIGHT}.cpp" in do("start", "1197", "--language", "cpp")
    assert f"Did you mean {KNIGHT}" in do("hint", "minimum-night-moves", code=2)
    for name in "MinimumKnightMoves.py", "01197.minimum_knight_moves.py", "other.py":
        Path(name).write_text("class Solution:\n  def minKnightMoves(self, x, y): return 0\n")
    assert "x = 0, y = 0" in do("run", "MinimumKnightMoves.py", "--case", "0, 0")
    ran = do("run", "01197.minimum_knight_moves.py", "--case", "0, 0", "--json")
    assert json.loads(ran)["verdict"] == "accepted"
    assert "Cannot tell which problem" in do("run", "other.py", code=2)
    assert "KNIGHTSCHOOL_TOKEN" in do("today", code=2, KNIGHTSCHOOL_TOKEN="")
    assert "secret" not in do("today", code=2, KNIGHTSCHOOL_TOKEN="a\nsecret")
    assert "Leave out either" in do("today", "--data", "elsewhere", code=2)


def test_today_prints_the_list_that_fits_a_goal(signed_in):
    assert "Next new problem" in do("today")
    day = (utc_now() + timedelta(days=30)).date().isoformat()
    with connect(None, os.environ["KNIGHTSCHOOL_SERVER"]) as client:
        client.call("PUT", "/goal", {"date": day, "minutes_per_day": 120})
        tasks = client.call("GET", "/today")["goal"]["tasks"]
    shown = do("today")
    assert f"Your goal is {day}" in shown
    listed = re.findall(r"(\d+) min  +knightschool start (\S+)", shown)
    assert listed == [(str(task["minutes"]), task["problem"]["slug"]) for task in tasks] != []


def test_today_lists_what_is_left_of_an_assignment(hosted, signed_in):
    teacher = accounts.make_account(hosted[0], new_id(), admin=True).client(create_app(hosted[0]))
    day = (utc_now() + timedelta(days=3)).date().isoformat()
    work = {"title": "Week 1", "problems": [KNIGHT], "due": day}
    made = teacher.post("/api/v1/assignments", json=work).json
    shown = do("today")
    teacher.delete(f"/api/v1/assignments/{made['id']}")
    assert f"Assigned: Week 1 (due {day}, 0 of 1 done)\n  {KNIGHT} " in shown
    assert "Assigned" not in do("today")


def test_today_names_the_problems_of_a_mock_interview(signed_in):
    with connect(None, os.environ["KNIGHTSCHOOL_SERVER"]) as client:
        [slug] = client.call("POST", "/interviews", {"problems": 1, "minutes": 30})["problems"]
    assert f"Mock interview in progress\n  {slug} " in do("today")


def test_ctrl_c_cancels_a_submission(signed_in, monkeypatch):
    call = Client.call

    def interrupted(self, method, path, *rest):
        if "?wait=" in path:
            raise KeyboardInterrupt
        return call(self, method, path, *rest)

    monkeypatch.setattr(Client, "call", interrupted)
    Path("list.py").write_text("class Solution:\n  def f(self, head):\n    time.sleep(5)\n")
    assert "Cancelled" in do("submit", "list.py", code=130)
    assert study("list")["attempts"] == 0


def test_without_a_server_it_records_and_leaves_a_servers_submissions_alone(tmp_path):
    theirs = submissions.SubmissionRow(
        LOCAL_LEARNER, new_id(), KNIGHT, "python", "pass", utc_now(), token=new_id(), lease=1e12
    )
    write_shapes(tmp_path / "problems", ["list"])
    Path("list.py").write_text(SHAPES["list"].right)
    with closing(Store(tmp_path / "data", None)) as store:
        with store.write() as db:
            submissions.add(db, theirs)
        assert "Mastery 1" in do("submit", "list.py", "--problems", "problems")
        with store.read() as db:
            after = submissions.get(db, LOCAL_LEARNER, theirs.id)
    assert (after.token, after.result) == (theirs.token, None)


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_the_token_does_not_follow_a_redirect(status):
    first, second = [], []
    with (
        answering(200, heard=second) as other,
        answering(status, headers=[("Location", other)], heard=first) as url,
    ):
        assert other in do("today", "--server", url, code=2, KNIGHTSCHOOL_TOKEN="secret")
    assert (first, second) == (["Bearer secret"], [])


def test_a_strange_server_steers_neither_the_terminal_nor_a_file():
    def listing(slug):
        known = {"mastery": 0, "due": None, "recall_open": False, "why": ""}
        row = {"slug": slug, "title": "a", "difficulty": "\x1b[2J\nb", "status": "new"}
        return json.dumps({"problems": [{**row, "leetcode": 1, "study": known}]}).encode()

    with answering(200, listing("a")) as url:
        assert "\\x1b[2J b" in do("list", "--server", url)
    with answering(200, listing("../a")) as url:
        assert "Cannot understand" in do("start", "1", "--server", url, code=2)
    with answering(500, b'{"detail": "\\u001b[2J"}') as url:
        assert do("list", "--server", url, code=2) == "\\x1b[2J\n"
    with answering(200, b"<html>") as url:
        assert "did not answer as Knight School" in do("list", "--server", url, code=2)
    assert "must be an address" in do("list", "--server", "school", code=2)


def test_a_watch_hears_saves_in_place_and_by_rename(tmp_path):
    file, new = tmp_path / "a.py", tmp_path / "a.py.new"
    file.write_text("0")

    def rename(text):
        new.write_text(text)
        file.unlink()
        new.rename(file)

    with closing(saves(file)) as heard:
        next(heard)
        for number, save in enumerate([file.write_text, rename, rename, file.write_text], 1):
            saving = threading.Timer(0.05, save, [str(number)])
            saving.start()
            next(heard)
            assert file.read_text() == str(number)
            saving.join()


@pytest.mark.parametrize(
    ("words", "offered"), [("", "submit"), ("start mini", KNIGHT), ("hint 119", "1197")]
)
def test_completion(words, offered):
    line = {"COMP_WORDS": f"knightschool {words}", "COMP_CWORD": str(len(words.split()) or 1)}
    assert f"plain,{offered}\n" in do(_KNIGHTSCHOOL_COMPLETE="bash_complete", **line)
