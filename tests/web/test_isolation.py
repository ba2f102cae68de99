"""Walks every route as a stranger, a classmate, an admin and the owner of some private work.

A new route needs an example in `tests.support.every_route`, and a place in PUBLIC or ADMIN below
unless it is for every learner.
"""

import itertools
import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

import pytest

from judge.accounts import Registry, invites, resets, sessions, tokens
from judge.practice.school import School
from judge.settings import Settings
from judge.store import accounts
from judge.web import create_app
from judge.web.api.streaming import NDJSON
from tests.support.accounts import PASSWORD, make_account
from tests.support.databases import on_both, tables
from tests.support.every_route import API, KINDS, Call, calls, study

CANARY = "canary"
PUBLIC = {
    "/static/<path:filename>": {"GET"},
    "/healthz": {"GET"},
    "/sign-in": {"GET"},
    "/join/<code>": {"GET"},
    "/reset/<code>": {"GET"},
    f"{API}/session": {"POST"},
    f"{API}/join": {"POST"},
    f"{API}/reset": {"POST"},
}
MANAGING = {f"{API}/people/<learner>", f"{API}/people/<learner>/reset"}
ADMIN = {
    *("/class", "/people", "/metrics", f"{API}/class", f"{API}/people"),
    *(f"{API}/invites", f"{API}/invites/<invite_id>", *MANAGING),
    *("/class/assignment", f"{API}/assignments", f"{API}/assignments/<assignment_id>"),
}


@dataclass(frozen=True)
class Step:
    """`seen` is the answer, with its headers."""

    call: Call
    rule: str
    public: bool
    status: int
    seen: str

    def __repr__(self):
        return f"{self.call.method} {self.call.path}: {self.status}"


class World:
    def __init__(self, school):
        self.school, self.app = school, create_app(school)
        self.registry = Registry(school.store, school.clock)

    def learner(self, name, tag, admin=False):
        person = make_account(self.school, name, admin)
        return person, study(self.school, person.client(self.app), person, tag)

    def assignment(self, admin):
        body = {"plan": "shortest-paths", "due": "2026-02-02"}
        return admin.client(self.app).post(f"{API}/assignments", json=body).json["id"]

    def cookie(self, person):
        """Of a new session, as some calls end the one that they are made in."""
        with self.registry.write() as db:
            session = sessions.start(self.registry, db, accounts.get(db, person.learner))
        return replace(person, session=session.code).cookie

    def rows(self, learner):
        return {
            name: [row for row in rows if learner in row]
            for name, rows in tables(self.school.store).items()
        }

    def open(self, call, credentials):
        client, headers = self.app.test_client(use_cookies=False), call.headers | credentials()
        return client.open(call.path, method=call.method, json=call.body, headers=headers)

    def send(self, call, credentials):
        with self.open(call, credentials) as answer:
            # Hanging up on a stream ends its job, which would take seconds.
            body = next(answer.response) if answer.mimetype == NDJSON else answer.text
            seen = f"{answer.headers}{body}"
        routes = self.app.url_map.bind("localhost")
        rule, _ = routes.match(call.path.partition("?")[0], call.method, return_rule=True)
        public = bool(PUBLIC.get(rule.rule, set()) & rule.methods)
        return Step(call, rule.rule, public, answer.status_code, seen)

    def walk(self, ids, credentials):
        """Yields each step as it is taken, and fails at the end if it has missed a route."""

        def revision(path):
            return self.open(Call("GET", path), credentials).json.get("revision", 0)

        walked = set()
        for call in calls(ids, revision):
            for verb in "OPTIONS", *["HEAD"] * (call.method == "GET"), call.method:
                step = self.send(replace(call, method=verb), credentials)
                walked.add((verb, step.rule))
                yield step
        routes = {(verb, r.rule) for r in self.app.url_map.iter_rules() for verb in r.methods}
        assert routes - walked == set(), "Add examples of these to tests/support/every_route.py."


@pytest.fixture
def world(tmp_path, database_url):
    start, ticks = datetime(2026, 1, 5, 12, tzinfo=UTC), itertools.count()
    settings = Settings(tmp_path, accounts=True, database_url=database_url, timezone="UTC")
    with School.open(settings, lambda: start + timedelta(microseconds=next(ticks))) as school:
        yield World(school)


def names_one_of(step, ids):
    return any(
        each in step.call.path
        for each in (ids.failed, ids.accepted, ids.waiting, ids.token, ids.interview)
    )


def erases_with_a_wrong_password(step):
    return (step.call.method, step.rule) == ("DELETE", f"{API}/account")


def test_the_owner_sees_every_canary_and_every_example_succeeds(world):
    ada, ids = world.learner("Ada", CANARY, admin=True)
    locked_out, managed = (make_account(world.school, name).learner for name in ("Ben", "Cleo"))
    invite_code, invite = invites.make(world.registry, uses=2)
    ids = replace(
        ids,
        learner=managed,
        key="unused",
        assignment=world.assignment(ada),
        password=PASSWORD,
        doomed=make_account(world.school, "Dan").learner,
        invite=invite.id,
        invite_code=invite_code,
        reset_code=resets.make(world.registry, locked_out),
    )
    before = world.rows(ada.learner)
    steps = []
    for step in world.walk(ids, lambda: world.cookie(ada)):
        steps.append(step)
        if step.rule == f"{API}/account/password":
            after = world.rows(ada.learner)
    assert not any(world.rows(ada.learner).values())
    assert [step for step in steps if step.status >= 300] == []
    assert [kind for kind in KINDS if not any(f"{CANARY}-{kind}" in s.seen for s in steps)] == []
    changed = {name for name, rows in after.items() if rows != before[name]}
    assert changed >= {"submissions", "events", "records", "drafts", "saved_cases", "notes"}


def test_a_stranger_reaches_only_the_public_routes(world):
    ada, ids = world.learner("Ada", CANARY, admin=True)
    token, made = tokens.make(world.registry, ada.session, "revoked")
    revoked, client = replace(ada, token=token).bearer, ada.client(world.app)
    for headers in revoked, ada.cookie:
        assert world.send(Call("GET", f"{API}/account"), headers.copy).status == 200
    client.delete(f"{API}/account/tokens/{made.id}")
    client.delete(f"{API}/session")

    before = tables(world.school.store)
    for headers in {}, revoked, ada.cookie, {"Knightschool-Learner": ada.learner}:
        for step in world.walk(ids, headers.copy):
            assert CANARY not in step.seen and ada.learner not in step.seen, step
            if step.public:
                assert step.status in (200, 401, 404), step
            else:
                sent_to_sign_in = step.status == 302 and "Location: /sign-in" in step.seen
                assert step.status == 401 or sent_to_sign_in, step
    assert tables(world.school.store) | {"guesses": []} == before


@on_both
def test_a_classmate_neither_sees_nor_changes_anything(world):
    ben, _ = world.learner("Ben", "own")
    ada, ids = world.learner("Ada Lovelace", CANARY)
    ids = replace(ids, doomed=ada.learner)
    before = world.rows(ada.learner)

    for step in world.walk(ids, lambda: world.cookie(ben)):
        assert not re.search(f"{CANARY}|{ada.name}|{ada.learner}", step.seen), step
        if step.call.method == "OPTIONS":
            continue
        if step.rule in ADMIN or erases_with_a_wrong_password(step):
            assert step.status == 403, step
        elif names_one_of(step, ids):
            assert step.status in (404, 422), step
        else:
            assert step.status < 300 or step.public, step
    assert world.rows(ada.learner) == before

    # The walk imported a record, so Ben's own rows now have Ada's ids. This time with a token.
    copy = world.send(Call("GET", f"{API}/submissions/{ids.failed}"), ben.bearer.copy)
    assert "copied-code" in copy.seen
    for step in world.walk(replace(ids, accepted=ids.failed), ben.bearer.copy):
        assert CANARY not in step.seen and step.status < 500, step
        assert step.status == 403 or step.rule not in ADMIN or step.call.method == "OPTIONS", step
    assert world.rows(ada.learner) == before


def test_a_classmates_study_shows_in_no_answer(world):
    """Attempts, hints and mastery hold no text that a canary could be put in."""
    ben, own = world.learner("Ben", "own")
    # /healthz counts the whole server's verdicts.
    reads = [c for c in calls(own, lambda _: 0) if c.method == "GET" and c.path != "/healthz"]

    def answers():
        texts = {call.path: world.open(call, ben.bearer.copy).text for call in reads}
        return {path: re.sub(r'nonce="[^"]+"', "", text) for path, text in texts.items()}

    before = answers()
    ada, ids = world.learner("Ada", CANARY)
    # She ends up with other counts and marks than Ben's.
    for call in calls(replace(ids, key="unused", accepted=ids.failed), lambda _: 0):
        if call.method != "GET":
            world.send(call, ada.bearer.copy)
    assert answers() == before


def test_an_admin_sees_no_work_and_changes_only_the_account(world):
    teacher, _ = world.learner("Teacher", "own", admin=True)
    ada, ids = world.learner("Ada", CANARY)
    ids = replace(ids, invite=invites.make(world.registry)[1].id)
    ids = replace(ids, assignment=world.assignment(teacher))
    ids = replace(ids, doomed=make_account(world.school, "Dan").learner)
    before = world.rows(ada.learner)

    for step in world.walk(ids, lambda: world.cookie(teacher)):
        assert CANARY not in step.seen, step
        if step.call.method == "OPTIONS":
            continue
        if names_one_of(step, ids):
            assert step.status in (404, 422), step
        else:
            assert step.status < 300 or step.public or erases_with_a_wrong_password(step), step
        after = world.rows(ada.learner)
        changed = {name for name in after if after[name] != before[name]}
        assert changed <= ({"accounts", "credentials"} if step.rule in MANAGING else set()), step
        before = after
