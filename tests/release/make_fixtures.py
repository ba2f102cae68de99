"""Writes the fixtures. It must run on the release's code: see fixtures/README.md."""

import json
import sqlite3
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import observing
from observing import FIXTURES, KNIGHT, NOW, PASSWORD, PROBLEMS, call, opened

from judge.store import Store
from tests.support.accounts import make_account
from tests.support.clock import Clock

clock = Clock(NOW - timedelta(days=19))


def sample(slug, name):
    return (PROBLEMS / slug / "solutions" / name).read_text()


def do(client, *request):
    clock.advance(minutes=1)
    return call(client, *request)


def submit(client, slug, source, language="python"):
    code = {"language": language, "source": source}
    return do(client, "POST", f"/problems/{slug}/submissions?wait=100", code)["verdict"]


def study_as_ada(ada):
    share = "/problems/share"
    do(ada, "PUT", f"{share}/drafts/python", {"source": "# première idée ♞\n", "revision": 0})
    do(ada, "PUT", f"{share}/drafts/java", {"source": "// later\n", "revision": 0})
    do(ada, "PUT", f"{share}/cases", {"cases": ['[[5]], 1, "ab", true', "half typed ["]})
    do(ada, "PUT", f"{share}/notes", {"source": "The *odd* coin's 'owner'.\n♞", "revision": 0})
    assert submit(ada, "share", "def (:\n") == "compile_error"
    assert (
        submit(ada, "share", sample("share", "runtime_error/divides_by_zero.py")) == "runtime_error"
    )
    do(ada, "PUT", f"{share}/hints/1")
    assert submit(ada, "share", sample("share", "wrong_answer/drops_a_coin.py")) == "wrong_answer"
    do(ada, "PUT", f"{share}/hints/2")
    assert submit(ada, "share", sample("share", "accepted/divide.py")) == "accepted"
    endless = "class Solution:\n    def halve(self, x):\n        while True:\n            pass\n"
    assert submit(ada, "halve", endless) == "time_limit"
    for number in 1, 2, 3:
        do(ada, "PUT", f"/problems/halve/hints/{number}")
    do(ada, "POST", "/problems/halve/editorial")
    do(ada, "PUT", "/problems/halve/solved")
    knight = (
        "class Solution:\n    def minKnightMoves(self, x, y):\n        print(x)\n        return 1\n"
    )
    assert submit(ada, KNIGHT, knight) == "wrong_answer"
    clock.advance(days=8)
    do(ada, "POST", f"{share}/recall")
    assert submit(ada, "share", sample("share", "accepted/divide.java"), "java") == "accepted"
    do(ada, "POST", "/problems/halve/recall")
    do(ada, "DELETE", "/problems/halve/recall")


def study_as_grace(grace):
    """She is left in the middle of a recall check."""
    do(grace, "PUT", "/problems/halve/notes", {"source": "Hidden for now", "revision": 0})
    assert submit(grace, "halve", sample("halve", "accepted/nearly.py")) == "accepted"
    clock.now = NOW - timedelta(minutes=10)
    do(grace, "POST", "/problems/halve/recall")
    do(grace, "PUT", "/problems/halve/drafts/python", {"source": "# from memory", "revision": 0})


def write(name, value):
    text = json.dumps(value, indent=1, ensure_ascii=False)
    (FIXTURES / name).write_text(f"{text}\n", encoding="utf-8")


def main(scratch):
    data = scratch / "school"
    with opened(data, clock=clock) as app:
        note = {"source": "From before accounts", "revision": 0}
        do(app.test_client(), "PUT", f"/problems/{KNIGHT}/notes", note)
        assert (
            submit(app.test_client(), "halve", sample("halve", "accepted/nearly.py")) == "accepted"
        )
    store = Store(data)
    make_account(store, "Ada", admin=True)
    store.close()
    with opened(data, accounts=True, clock=clock) as app:
        ada, grace = _staying(app, "Ada"), app.test_client()
        token = do(ada, "POST", "/account/tokens", {"label": "Scripts"})["token"]
        link = do(ada, "POST", "/invites", {"uses": 5, "days": 30, "label": "Spring"})["link"]
        invite = link.rpartition("/")[2]
        do(grace, "POST", "/join", {"code": invite, "name": "Grace", "password": PASSWORD})
        study_as_ada(ada)
        study_as_grace(_staying(app, "Grace"))
        (FIXTURES / "record.json").write_bytes(ada.get("/api/v1/record").data)
    dump = "\n".join(sqlite3.connect(data / "knightschool.db").iterdump())
    (FIXTURES / "database.sql").write_text(f"{dump}\n", encoding="utf-8")

    with opened(data) as app:
        seen = {"local": observing.learning(app.test_client())}
    with opened(data, accounts=True) as app:
        seen |= {"school": observing.school(app), "token": token, "invite": invite}
        write("database-answers.json", seen)
        (FIXTURES / "names.txt").write_text("\n".join(observing.names(app)) + "\n")
    with opened(scratch / "imported") as app:
        call(app.test_client(), "POST", "/record", observing.stored("record.json"))
        write("record-answers.json", observing.learning(app.test_client()))
    with opened(scratch / "judged") as app:
        write("problem-answers.json", observing.judging(app.test_client()))


def _staying(app, name):
    client = app.test_client()
    call(client, "POST", "/session", {"name": name, "password": PASSWORD, "remember": True})
    return client


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
