import html
import re
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import argon2
import pytest
from sqlalchemy import Engine, event

from judge.accounts import Registry, limits, passwords, resets
from judge.store import Store
from judge.web import create_app
from tests.support.accounts import PASSWORD, make_account, sign_in
from tests.support.databases import on_both

ME = "/api/v1/account"
NEW = "a different password"


def at(address):
    return {"environ_overrides": {"REMOTE_ADDR": address}}


def guess(app, name, address, times=1):
    client = app.test_client()
    return [sign_in(client, name, "wrong", **at(address)).status_code for _ in range(times)]


def test_a_stranger_is_sent_to_sign_in_and_back(client, api, ada):
    sent = client.get("/problems?q=knight+%26+co&page=2")
    assert sent.status_code == 302 and sent.location.startswith("/sign-in?")
    page = client.get(sent.location).text
    assert 'data-next="/problems?q=knight+%26+co&page=2"' in html.unescape(page)
    assert "knightschool accounts admin NAME" in page
    refused = api("GET", "/progress")
    assert (refused.status_code, refused.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert client.get("/api/v1/no-such-call").status_code == 401

    assert sign_in(client, " ＡDA ").json["learner"] == ada.learner
    assert client.get("/problems").headers["Cache-Control"] == "no-store"


def test_signing_in_never_leads_to_another_site(client):
    for elsewhere in ["//other.test", "/\\other.test", "/\t/other.test", "https://other.test", "x"]:
        assert 'data-next="/"' in client.get("/sign-in", query_string={"next": elsewhere}).text


def test_without_accounts_their_routes_do_not_exist(app, idle_app, idle_client):
    local = {rule.rule for rule in idle_app.url_map.iter_rules()}
    added = [rule for rule in app.url_map.iter_rules() if rule.rule not in local]
    assert {"/sign-in", "/people", "/api/v1/session"} <= {rule.rule for rule in added}
    for rule in added:
        for method in rule.methods:
            path = re.sub("<[^>]+>", "1", rule.rule)
            assert idle_client.open(path, method=method).status_code == 404, path


def test_a_session_ends_on_the_server(app, client, ada, clock):
    cookie = sign_in(client, "Ada").headers["Set-Cookie"]
    assert re.fullmatch(r"knightschool=\w{40}; HttpOnly; Path=/; SameSite=Lax", cookie)
    copy = app.test_client()
    copy.set_cookie("knightschool", client.get_cookie("knightschool").value)
    assert copy.get(ME).status_code == 200
    assert client.delete("/api/v1/session").status_code == 200
    assert copy.get(ME).status_code == 401

    sign_in(client, "Ada")
    copy.post("/api/v1/session", json={"name": "Ada", "password": PASSWORD, "remember": True})
    clock.advance(hours=12)
    assert [each.get(ME).status_code for each in (client, copy)] == [401, 200]
    clock.advance(days=30)
    assert copy.get(ME).status_code == 401


def test_a_password_change_ends_the_other_sessions(app, ada):
    mine, other = app.test_client(), ada.client(app)
    sign_in(mine, "Ada")

    def change(current, password):
        return mine.put(f"{ME}/password", json={"current": current, "password": password})

    assert change("wrong", NEW).status_code == 403
    assert [change(PASSWORD, "x" * size).status_code for size in (9, 257)] == [422, 422]
    assert other.get(ME).status_code == 200
    assert change(PASSWORD, "crème brûlée").status_code == 200
    assert [each.get(ME).status_code for each in (mine, other)] == [200, 401]
    assert sign_in(other, "Ada").status_code == 401
    assert sign_in(other, "Ada", "cre\u0300me bru\u0302le\u0301e").status_code == 200
    assert [change("wrong", NEW).status_code for _ in range(11)][-2:] == [403, 429]


@on_both
def test_an_unknown_name_gets_the_same_answer_for_the_same_work(client, ada, monkeypatch):
    hashes = []
    for name in ("hash", "verify"):
        real = getattr(argon2.PasswordHasher, name)
        monkeypatch.setattr(
            argon2.PasswordHasher, name, lambda *args, real=real: hashes.append(1) or real(*args)
        )
    answers = {sign_in(client, name, "wrong").text for name in ("Ada", "Nobody", "", "\0")}
    assert (len(answers), len(hashes)) == (1, 4)


@on_both
def test_wrong_passwords_are_limited_across_apps_and_lock_nobody_else_out(school, app, ada, clock):
    known = app.test_client()
    sign_in(known, "Ada", **at("192.0.2.1"))
    with ThreadPoolExecutor(8) as pool:
        tries = pool.map(lambda _: guess(app, "ada", "192.0.2.1")[0], range(14))
        assert sorted(tries) == [401] * 10 + [429] * 4
    clock.advance(minutes=1)
    refused = sign_in(create_app(school).test_client(), "Ada", **at("192.0.2.1"))
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "240")
    assert sign_in(app.test_client(), "Ada", **at("192.0.2.2")).status_code == 200
    assert sign_in(known, "Ada", **at("192.0.2.1")).status_code == 200

    for number in range(4):
        guess(app, "Ada", f"2001:db8:{number}::1", 10)
    assert guess(app, "Ada", "192.0.2.3") == [429]
    assert sign_in(known, "Ada").status_code == 200
    clock.advance(minutes=4)
    assert sign_in(app.test_client(), "Ada", **at("192.0.2.1")).status_code == 200


def test_an_address_is_limited_only_by_its_wrong_passwords(school, app, ada, monkeypatch):
    monkeypatch.setattr(limits, "PER_ADDRESS", 3)
    for _ in range(5):
        client = app.test_client()
        assert sign_in(client, "Ada", **at("2001:db8::1")).status_code == 200
    assert [guess(app, f"n{n}", f"2001:db8::{n}")[0] for n in range(4)] == [401, 401, 401, 429]
    # The mark that Ada's browser holds is for her name alone.
    make_account(school, "Bob")
    assert sign_in(client, "Bob", **at("2001:db8::1")).status_code == 429


def test_whoever_knew_an_earlier_password_has_no_tries_of_their_own(app, ada):
    thief, owner = app.test_client(), app.test_client()
    for client in thief, owner:
        assert sign_in(client, "Ada").status_code == 200
    changed = owner.put(f"{ME}/password", json={"current": PASSWORD, "password": NEW})
    assert changed.status_code == 200
    guess(app, "Ada", "192.0.2.1", limits.PER_NAME_AT_ADDRESS)
    assert sign_in(thief, "Ada", "a guess", **at("192.0.2.1")).status_code == 429
    assert sign_in(owner, "Ada", NEW, **at("192.0.2.1")).status_code == 200


def test_a_flood_is_hashed_two_at_a_time_and_the_rest_turned_away(app, monkeypatch):
    hashing, turned_away, release = [], Event(), Event()
    monkeypatch.setattr(
        argon2.PasswordHasher, "hash", lambda *_: hashing.append(1) or release.wait(60)
    )

    def attempt(number):
        (status,) = guess(app, f"n{number}", "192.0.2.1")
        turned_away.set()
        return status

    with ThreadPoolExecutor(17) as pool:
        statuses = pool.map(attempt, range(17))
        assert turned_away.wait(60)
        at_once = len(hashing)
        release.set()
        assert at_once <= 2 and sorted(statuses) == [401] * 16 + [429]


def test_a_reset_during_the_password_check_wins(school, client, ada, monkeypatch):
    monkeypatch.setattr(
        passwords, "matches", lambda *_: bool(resets.make(Registry(school.store), ada.learner))
    )
    assert sign_in(client, "Ada").status_code == 401


def test_a_page_cannot_act_for_whoever_signed_in_after_it(app, ada, admin, idle_client):
    note = "/api/v1/problems/minimum-knight-moves/notes"
    browser, page = admin.client(app), {"Knightschool-Learner": ada.learner}
    assert browser.put(note, json={"source": "x", "revision": 0}, headers=page).status_code == 401
    assert browser.get("/problems", headers=page).status_code == 401
    assert browser.get(note).json["revision"] == 0
    assert idle_client.get(note, headers=page).status_code == 401


@pytest.mark.parametrize("way", ["bearer", "cookie"])
def test_knowing_the_caller_costs_one_query(api, ada, way):
    statements = []

    def note(_connection, _cursor, statement, *_):
        if "submissions" not in statement:  # The judge looks for lapsed leases meanwhile.
            statements.append(statement.split()[0])

    event.listen(Engine, "before_cursor_execute", note)
    try:
        response = api.app.test_client(use_cookies=False).get(ME, headers=getattr(ada, way))
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert (response.status_code, statements) == (200, ["SELECT"])


def test_each_installation_has_its_own_secret(school, tmp_path):
    other = Store(tmp_path / "other")
    first, again, elsewhere = (Registry(s).digest("x") for s in (school.store, school.store, other))
    other.close()
    assert first == again != elsewhere
