"""A well-formed request for every route, and a learner with something of every kind to hide."""

from base64 import b64encode
from dataclasses import dataclass, field
from datetime import date, timedelta
from math import inf

from judge.practice.interviews import sitting
from judge.store import new_id, submissions
from judge.web.api.streaming import NDJSON
from tests.support.accounts import PASSWORD
from tests.support.workspace import FIRST, SECOND, method, solution

API = "/api/v1"
KINDS = ("code", "output", "waiting", "draft", "recall-draft", "snapshot", "case", "note", "token")
PATTERN = "bfs-on-an-implicit-graph"
_A_MONTH = timedelta(days=30)
COST = {"time": "O(1)", "space": "O(1)"}
WRONG = {"language": "python", "source": method("return -5")}


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    body: object = None
    headers: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Ids:
    """What requests name. `record` is an export with these ids and none of their owner's text."""

    learner: str
    name: str
    failed: str
    accepted: str
    waiting: str
    token: str
    key: str
    record: dict
    password: str = "not the password"
    invite: str = "0" * 32
    invite_code: str = "0" * 40
    reset_code: str = "0" * 40
    interview: str = "0" * 32
    assignment: str = "0" * 32
    doomed: str = "0" * 32


def study(school, client, person, tag):
    """Leaves `tag`-KIND in each of the KINDS, and a recall check open on the second problem."""

    def do(verb, path, body=None, **headers):
        answer = client.open(API + path, method=verb, json=body, headers=headers)
        assert answer.status_code < 300, (path, answer.text)
        return answer

    def submit(source, key):
        code = {"language": "python", "source": f"{source}# {tag}-code\n"}
        path = f"/problems/{FIRST}/submissions?wait=100"
        return do("POST", path, code, **{"Idempotency-Key": key}).json

    with school.write(person.learner) as db:
        interview = sitting.begin(school, db, person.learner, [school.problem(FIRST)], 45)
    do("PUT", f"/problems/{FIRST}/hints/1")
    failed = submit(method(f"print('{tag}' + '-output')", "return -1"), f"key-of-{person.learner}")
    accepted = submit(solution(), "second")
    assert (failed["verdict"], accepted["verdict"]) == ("wrong_answer", "accepted")
    do("PUT", f"/interviews/{interview}/problems/{FIRST}/cost", COST)
    do("DELETE", f"/interviews/{interview}")
    # As if another process were judging it, so that there is something to cancel.
    waiting = submissions.SubmissionRow(
        *(person.learner, new_id(), FIRST, "python", f"# {tag}-waiting", school.clock()),
        token=new_id(),
        lease=inf,
    )
    with school.write() as db:
        submissions.add(db, waiting)
    for slug in FIRST, SECOND:
        do("PUT", f"/problems/{slug}/drafts/python", {"source": f"{tag}-draft", "revision": 0})
        do("PUT", f"/problems/{slug}/notes", {"source": f"{tag}-note", "revision": 0})
        do("PUT", f"/problems/{slug}/cases", {"cases": [f"{tag}-case"]})
        do("POST", f"/problems/{slug}/snapshots", {**WRONG, "source": f"{tag}-snapshot"})
    token = do("POST", "/account/tokens", {"label": f"{tag}-token"}).json["id"]
    do("PUT", f"/problems/{SECOND}/solved")
    record = client.application.json.loads(do("GET", "/record").text.replace(tag, "copied"))
    do("POST", f"/problems/{SECOND}/recall")
    draft = {"source": f"{tag}-recall-draft", "revision": 0}
    do("PUT", f"/problems/{SECOND}/drafts/python", draft)
    submitted = failed["id"], accepted["id"], waiting.id
    key = f"key-of-{person.learner}"
    return Ids(person.learner, person.name, *submitted, token, key, record, interview=interview)


def calls(ids, revision):
    """In an order in which each succeeds for someone who has done `study`, given their own ids.

    `revision(path)` gives the revision that the caller's draft or note has now.
    """
    yield from _lists()
    yield from _submissions(ids)
    yield from _interview(f"/interviews/{ids.interview}")
    for slug in FIRST, SECOND:
        yield from _problem(f"/problems/{slug}", revision)
    yield from _judging(ids)
    yield Call("DELETE", f"{API}/problems/{SECOND}/solved")
    yield Call("PUT", f"{API}/problems/{SECOND}/solved")
    yield Call("POST", f"{API}/notes/preview", {"source": "*Mine*"})
    yield Call("GET", f"{API}/record")
    yield Call("GET", f"{API}/record?format=csv")
    yield Call("POST", f"{API}/record", ids.record)
    yield from _history(revision)
    yield Call("POST", f"{API}/interviews", {"problems": 1, "minutes": 45})
    yield from _assignments(ids)
    yield from _accounts(ids)


def _history(revision):
    sheet = {"files": [{"path": "log.csv", "data": b64encode(b"Title\nMine").decode()}]}
    yield Call("POST", f"{API}/history/preview", sheet)
    yield Call("POST", f"{API}/history", sheet)
    yield Call("POST", f"{API}/tracked", {"title": "Mine"})
    yield Call("POST", f"{API}/tracked/mine/reviews", {"rating": "good"})
    note = f"{API}/tracked/mine/notes"
    for path in note, f"{API}/tracked", "/tracked":
        yield Call("GET", path)
    yield Call("PUT", note, {"source": "Mine", "revision": revision(note)})
    yield Call("DELETE", f"{API}/tracked/mine")


def _lists():
    for path in (
        *("/", "/plans", "/problems", "/progress", "/notes", "/notes?q=note", "/explanations"),
        *("/record", "/account", "/people", "/class", "/sign-in", "/healthz", "/metrics"),
        *("/roadmap", "/patterns/" + PATTERN, "/static/favicon.svg"),
    ):
        yield Call("GET", path)
    for path in (
        *("/problems", "/plans", "/today", "/progress", "/progress/report", "/openapi.json"),
        *("/account", "/account/tokens", "/people", "/invites", "/class", "/class?format=csv"),
        *("/today/stamp", "/preferences", "/patterns", "/patterns/" + PATTERN, "/problems?q=bfs"),
    ):
        yield Call("GET", API + path)
    yield Call("PATCH", f"{API}/preferences", {"show_topics": True})
    yield Call("PUT", f"{API}/goal", {"date": _soon(), "minutes_per_day": 60})
    yield from (Call("GET", path) for path in ("/goal", "/", f"{API}/goal", f"{API}/today"))
    yield Call("DELETE", f"{API}/goal")


def _submissions(ids):
    for which in ids.failed, ids.accepted, ids.waiting:
        yield Call("GET", f"{API}/submissions/{which}")
    yield Call("GET", f"{API}/submissions/{ids.failed}/diff/{ids.accepted}")
    yield Call("GET", f"{API}/problems/{FIRST}/submissions?before={ids.accepted}")
    yield Call("GET", f"{API}/problems/{FIRST}/timeline?before={ids.accepted}")
    yield Call("DELETE", f"{API}/submissions/{ids.waiting}")


def _interview(page):
    for path in "/interviews", f"{API}/interviews", page, API + page:
        yield Call("GET", path)
    here = f"{API}{page}/problems/{FIRST}"
    yield Call("POST", f"{here}/visits")
    yield Call("PUT", f"{here}/cost", COST)
    yield Call("POST", f"{here}/growth", None, {"Accept": NDJSON})
    yield Call("DELETE", API + page)


def _problem(page, revision):
    here = API + page
    yield Call("GET", page)
    for part in "", "/drafts/python", "/cases", "/submissions", "/timeline", "/recall":
        yield Call("GET", here + part)
    yield Call("POST", f"{here}/recall")
    yield Call("DELETE", f"{here}/recall")
    for part in "/recall/summary", "/editorial", "/drafts/python", "/notes":
        yield Call("GET", here + part)
    for path in f"{here}/drafts/python", f"{here}/notes":
        yield Call("PUT", path, {"source": "Mine", "revision": revision(path)})
    yield Call("PUT", f"{here}/cases", {"cases": ["Mine"]})
    yield Call("POST", f"{here}/snapshots", {"language": "python", "source": "Mine"})
    yield Call("PUT", f"{here}/hints/1")
    yield Call("POST", f"{here}/editorial")


def _judging(ids):
    here = f"{API}/problems/{FIRST}"
    yield Call("POST", f"{API}/languages/python/warm-up")
    yield Call("GET", f"{API}/languages/python/names")
    yield Call("GET", f"{here}/files/python")
    yield Call("POST", f"{here}/picture", {"case": [2, 1]})
    yield Call("POST", f"{here}/runs", WRONG)
    yield Call("POST", f"{here}/stress", WRONG)
    yield Call("POST", f"{here}/traces", {**WRONG, "case": [2, 1]})
    moment = {"source": "", "line": 1, "now": {"variables": {"x": "2"}, "objects": {}}}
    yield Call("POST", f"{here}/traces/picture", moment)
    yield Call("POST", f"{here}/submissions?wait=100", WRONG, {"Idempotency-Key": ids.key})
    yield Call("POST", f"{API}/submissions/{ids.accepted}/comparison", None, {"Accept": NDJSON})


def _assignments(ids):
    yield from (Call("GET", path) for path in ("/class/assignment", f"{API}/assignments"))
    yield Call("POST", f"{API}/assignments", {"problems": [FIRST], "due": _soon()})
    yield Call("PATCH", f"{API}/assignments/{ids.assignment}", {"title": "Mine"})
    yield Call("DELETE", f"{API}/assignments/{ids.assignment}")


def _soon():
    return str(date.today() + _A_MONTH)


def _accounts(ids):
    yield Call("POST", f"{API}/account/tokens", {"label": "Mine"})
    yield Call("DELETE", f"{API}/account/tokens/{ids.token}")
    yield Call("PUT", f"{API}/account/password", {"current": PASSWORD, "password": PASSWORD})
    yield Call("POST", f"{API}/session", {"name": ids.name, "password": ids.password})
    yield Call("DELETE", f"{API}/session")
    yield Call("GET", f"/join/{ids.invite_code}")
    yield Call(
        "POST", f"{API}/join", {"code": ids.invite_code, "name": "New", "password": PASSWORD}
    )
    yield Call("GET", f"/reset/{ids.reset_code}")
    yield Call("POST", f"{API}/reset", {"code": ids.reset_code, "password": PASSWORD})
    yield Call("POST", f"{API}/invites", {})
    yield Call("DELETE", f"{API}/invites/{ids.invite}")
    yield Call("POST", f"{API}/people/{ids.learner}/reset")
    yield Call("PATCH", f"{API}/people/{ids.learner}", {"admin": True})
    yield Call("DELETE", f"{API}/people/{ids.doomed}")
    yield Call("PATCH", f"{API}/account", {"name": "Renamed"})
    yield Call("DELETE", f"{API}/account", {"password": ids.password})
