from concurrent.futures import ThreadPoolExecutor

import pytest

from judge.accounts import Registry, people
from judge.refusals import Conflict
from tests.support.accounts import PASSWORD, sign_in
from tests.support.databases import on_both

NEW = "a different password"


@pytest.fixture
def call(api):
    """Calls the API in a person's session, and holds the answer to the OpenAPI document."""

    def call(person, method, path, body=None):
        response = person.client(api.app).open(f"/api/v1{path}", method=method, json=body)
        api.check(method, response.request.path, response)
        return response

    return call


@pytest.fixture
def invite(call, admin):
    return lambda **body: call(admin, "POST", "/invites", body).json["link"].rpartition("/")[2]


@pytest.fixture
def join(api):
    return lambda code, name: api("POST", "/join", {"code": code, "name": name, "password": NEW})


@on_both
def test_an_invite_admits_its_number_and_no_more(invite, join, call, admin, client):
    code = invite(uses=3, label="<b>Spring</b>")
    assert "&lt;b&gt;Spring" in admin.client(client.application).get("/people").text
    assert client.get(f"/join/{code}").status_code == 200
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda number: join(code, f"n{number}").status_code, range(8))
        assert sorted(statuses) == [201] * 3 + [404] * 5
    listed = call(admin, "GET", "/people").json["people"]
    assert [each["admin"] for each in listed] == [True, False, False, False]
    assert call(admin, "GET", "/invites").json == {"invites": []}
    assert "Ask an admin" in client.get(f"/join/{code}").text


def test_an_invite_expires_and_can_be_revoked(invite, join, call, admin, clock):
    short, revoked = invite(days=1), invite()
    newest = call(admin, "GET", "/invites").json["invites"][0]["id"]
    assert len(call(admin, "DELETE", f"/invites/{newest}").json["invites"]) == 1
    clock.advance(days=1)
    assert [join(code, "Bob").status_code for code in (short, revoked, "\0")] == [404] * 3
    for body in ({"uses": 0}, {"days": 10**30}, {"label": "\0"}):
        assert call(admin, "POST", "/invites", body).status_code == 422


@on_both
def test_names_are_one_however_they_are_typed(invite, join, client):
    code = invite(uses=2)
    assert join(code, " Zoe\u0308  Strauß ").json["name"] == "Zoë Strauß"
    for same in ("ZOË STRAUSS", "ｚoë strauß"):
        assert join(code, same).status_code == 409
    for odd in ("", "x" * 41, "=1+1", "a\0", "a\u202eb", "Grace\u200b", "Grace\ufe0f", "\u3164"):
        assert join(code, odd).status_code == 422, ascii(odd)
    assert join(code, "अनु O’Neil").status_code == 201
    assert sign_in(client, "अनु o'neil", NEW).status_code == 200


@on_both
def test_a_reset_ends_everything_and_its_link_works_once(api, call, admin, ada, client, clock):
    def reset():
        return call(admin, "POST", f"/people/{ada.learner}/reset").json["link"].rpartition("/")[2]

    def use(code, password=NEW):
        return api("POST", "/reset", {"code": code, "password": password}).status_code

    expired = reset()
    clock.advance(hours=48)
    assert use(expired) == 404
    replaced, code = reset(), reset()
    assert call(ada, "GET", "/account").status_code == 401
    for token in (ada.token, code):
        assert (
            api("GET", "/account", headers={"Authorization": f"Bearer {token}"}).status_code == 401
        )
    assert sign_in(client, "Ada").status_code == 401
    assert 'value="Ada"' in client.get(f"/reset/{code}").text
    assert [use(replaced), use(code, "short"), use(code), use(code)] == [404, 422, 200, 404]
    assert sign_in(client, "Ada", NEW).status_code == 200
    assert call(admin, "POST", f"/people/{admin.learner}/reset").status_code == 409


def test_a_disabled_account_is_shut_out_until_it_is_enabled(api, call, admin, ada, client):
    assert call(admin, "PATCH", f"/people/{ada.learner}", {"disabled": True}).json["disabled"]
    assert [sign_in(client, "Ada", each).status_code for each in (PASSWORD, "wrong")] == [403, 401]
    call(admin, "PATCH", f"/people/{ada.learner}", {"disabled": False})
    assert call(ada, "GET", "/account").status_code == 401
    assert api("GET", "/account", headers=ada.bearer).status_code == 401
    assert sign_in(client, "Ada").status_code == 200
    assert call(admin, "PATCH", "/people/%00", {}).status_code == 404


@on_both
def test_one_admin_always_remains(school, call, admin, ada):
    for body in ({"admin": False}, {"disabled": True}):
        assert call(admin, "PATCH", f"/people/{admin.learner}", body).status_code == 409
    assert call(ada, "PATCH", f"/people/{ada.learner}", {"admin": True}).status_code == 403
    call(admin, "PATCH", f"/people/{ada.learner}", {"admin": True})
    assert call(ada, "GET", "/people").status_code == 200
    registry = Registry(school.store)
    with ThreadPoolExecutor(2) as pool:
        both = [pool.submit(people.change, registry, each.learner, False) for each in (admin, ada)]
    assert {type(each.exception()) for each in both} == {Conflict, type(None)}


def test_a_token_works_until_revoked_and_changes_no_account(api, call, admin, ada, school, invite):
    made = call(admin, "POST", "/account/tokens", {"label": "Laptop"}).json
    bearer = {"Authorization": f"Bearer {made['token']}"}
    assert api("GET", "/people", headers=bearer).status_code == 200
    for method, path, body in [
        ("POST", "/account/tokens", {"label": "More"}),
        ("DELETE", f"/account/tokens/{made['id']}", None),
        ("PUT", "/account/password", {"current": PASSWORD, "password": NEW}),
        ("POST", f"/people/{ada.learner}/reset", None),
        ("PATCH", f"/people/{ada.learner}", {"admin": True}),
        ("POST", "/invites", {}),
    ]:
        assert api(method, path, body, headers=bearer).status_code == 403, path

    codes = [made["token"], admin.session, invite(), PASSWORD]
    stored = b"".join(path.read_bytes() for path in school.store.folder.glob("*.db*"))
    assert b"$argon2id$" in stored and not any(code.encode() in stored for code in codes)
    assert made["token"] not in call(admin, "GET", "/account/tokens").text

    assert call(ada, "DELETE", f"/account/tokens/{made['id']}").status_code == 404
    assert call(admin, "DELETE", f"/account/tokens/{made['id']}").status_code == 200
    assert api("GET", "/account", headers=bearer).status_code == 401
