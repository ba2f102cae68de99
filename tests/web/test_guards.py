import re

import pytest
from flask import Flask, render_template_string

from judge.settings import Settings
from judge.web import create_app, guards

RUNS = "/api/v1/problems/minimum-knight-moves/runs"


@pytest.mark.parametrize(
    "host", ["localhost", "LocalHost:9", "127.0.0.1", "127.0.0.1:8197", "[::1]", "[::1]:65535"]
)
def test_loopback_names_are_served_on_any_port(idle_client, host):
    assert idle_client.get("/api/v1/problems", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/v1/problems", "/static/css/tokens.css"])
@pytest.mark.parametrize(
    "host", ["", "other.test", "localhost.other.test", "localhost:1@other.test", "0.0.0.0", "[::1"]
)
def test_other_hosts_are_refused(idle_client, host, path):
    response = idle_client.get(path, environ_overrides={"HTTP_HOST": host})
    assert response.status_code == 400
    assert "Host" in response.text


@pytest.mark.parametrize(
    ("listening", "host", "status"),
    [
        ("Desk.test", "desk.test:1", 404),
        ("fd00::1", "[fd00::1]", 404),
        ("0.0.0.0", "desk.test", 400),
    ],
)
def test_the_listening_address_is_a_name(listening, host, status, tmp_path):
    app = Flask(__name__)
    guards.install(app, Settings(tmp_path, host=listening, accounts=True))
    assert app.test_client().get("/", headers={"Host": host}).status_code == status


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.test"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "null"},
        {"Origin": ""},
        {"Origin": "http://other.test", "Sec-Fetch-Site": "same-origin"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_every_write_from_another_site_is_refused(idle_app, idle_client, headers):
    writes = [
        (method, re.sub("<[^>]+>", "1", rule.rule))
        for rule in idle_app.url_map.iter_rules()
        for method in rule.methods - {"GET", "HEAD", "OPTIONS"}
    ]
    assert writes
    for method, path in writes:
        response = idle_client.open(path, method=method, headers=headers)
        assert response.status_code == 403, path
        assert "Another site" in response.text


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"},
        {"Origin": "http://[::1]:8197", "Host": "[::1]:8197"},
        {"Sec-Fetch-Site": "none"},
    ],
)
def test_own_pages_and_scripts_reach_the_call(idle_client, headers):
    assert '"source" is missing' in idle_client.post(RUNS, json={}, headers=headers).json["detail"]


def test_a_link_from_another_site_opens_but_shares_nothing(idle_client):
    headers = {"Origin": "http://other.test", "Sec-Fetch-Site": "cross-site"}
    response = idle_client.get("/", headers=headers)
    assert response.status_code == 200
    assert "Access-Control-Allow-Origin" not in response.headers


@pytest.mark.parametrize("path", ["/", "/missing", "/static/missing.js", "/api/v1/progress"])
def test_answers_are_strict_and_never_cached(idle_client, path):
    headers = idle_client.get(path).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Cache-Control"] == "no-store"


def test_only_ruffs_worker_may_run_webassembly(idle_client):
    for name, allowed in ("ruff-worker.js", True), ("editor-help.js", False):
        with idle_client.get(f"/static/vendor/{name}") as answer:
            assert ("'wasm-unsafe-eval'" in answer.headers["Content-Security-Policy"]) == allowed
    with idle_client.get("/static/vendor/ruff.wasm.gz") as answer:
        assert (answer.mimetype, answer.content_encoding) == ("application/wasm", "gzip")


def test_each_page_has_a_nonce_of_its_own(idle_school):
    app = create_app(idle_school)
    app.add_url_rule("/nonce", "nonce", lambda: render_template_string("{{ csp_nonce }}"))
    first, second = (app.test_client().get("/nonce") for _ in range(2))
    assert first.text != second.text
    assert f"style-src 'self' 'nonce-{first.text}'" in first.headers["Content-Security-Policy"]


def test_scripts_are_javascript_whatever_the_system_says(idle_school, tmp_path, monkeypatch):
    monkeypatch.setattr("mimetypes.guess_type", lambda *_: ("text/plain", None))
    (tmp_path / "a.js").write_text("export {}")
    app = create_app(idle_school)
    app.static_folder = tmp_path
    with app.test_client().get("/static/a.js") as response:
        assert response.content_type == "text/javascript; charset=utf-8"
        assert response.headers["Cache-Control"] == "no-cache"
