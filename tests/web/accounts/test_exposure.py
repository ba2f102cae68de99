"""Who can reach the server: without accounts, on a local network, and behind a proxy."""

import http.client
import json
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import closing

import pytest

from judge.accounts import limits
from judge.web import create_app
from judge.web.limits import MAX_BODY_BYTES
from tests.support.accounts import ACCOUNTS_ON, PASSWORD, make_account, sign_in
from tests.support.processes import eventually
from tests.support.server import KNIGHTSCHOOL, PATIENCE, ROOT, Server, clean_environment
from tests.support.tls import certify

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
    access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
    scgi_temp_path t;
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        {location}
    }}
}}
"""


@pytest.mark.parametrize(
    ("command", "env"),
    [
        ((*KNIGHTSCHOOL, "--host", "0.0.0.0"), {}),
        ((sys.executable, "app.py", "--host", "::"), {}),
        ((sys.executable, "-m", "flask", "--app", "app", "run", "--host", "0.0.0.0"), {}),
        (KNIGHTSCHOOL, {"KNIGHTSCHOOL_PUBLIC_URL": "https://school.test"}),
    ],
)
def test_no_way_of_starting_serves_others_without_accounts(command, env, tmp_path):
    env = clean_environment({"KNIGHTSCHOOL_DATA": tmp_path / "data", **env})
    done = subprocess.run(
        [*command, "--port", "0"],
        env=env,
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert done.returncode != 0 and "serve --accounts" in done.stderr
    assert not (tmp_path / "data").exists()


def test_under_any_server_only_loopback_is_answered_without_accounts(idle_client, open_school):
    def status(**environ):
        return idle_client.get("/api/v1/progress", environ_overrides=environ).status_code

    for own in ("127.0.0.1", "127.0.1.1", "::1", "::ffff:127.0.0.1"):
        assert status(REMOTE_ADDR=own) == 200
    for other in ("192.0.2.7", "2001:db8::1", "::ffff:192.0.2.7", ""):
        assert status(REMOTE_ADDR=other) == 403
    for header in ("FORWARDED", "X_FORWARDED_FOR", "X_FORWARDED_PROTO", "X_REAL_IP", "VIA"):
        assert status(**{f"HTTP_{header}": "127.0.0.1"}) == 403
    assert create_app(open_school(proxies=1)).test_client().get("/").status_code == 403


def test_a_local_network_needs_no_public_url(open_school):
    school = open_school(accounts=True, host="0.0.0.0")
    client, admin = create_app(school).test_client(), make_account(school, "Grace", admin=True)
    for host, status in [("192.0.2.1", 200), (socket.gethostname(), 200), ("other.test", 400)]:
        assert client.get("/sign-in", headers={"Host": f"{host}:8197"}).status_code == status

    def link(address):
        sign_in(client, admin.name, base_url=address)
        headers = {"Origin": address}
        return client.post("/api/v1/invites", json={}, base_url=address, headers=headers).json[
            "link"
        ]

    assert link("http://192.0.2.1:8197").startswith("http://192.0.2.1:8197/join/")
    assert re.match(r"http://(?!127\.|0\.).+:8197/join/", link("http://127.0.0.1:8197"))


@pytest.mark.parametrize(
    ("proxies", "statuses"), [(0, [429, 429]), (1, [401, 401]), (2, [429, 401])]
)
def test_only_the_stated_proxies_are_believed(open_school, monkeypatch, caplog, proxies, statuses):
    monkeypatch.setattr(limits, "PER_ADDRESS", 1)
    client = create_app(open_school(accounts=True, proxies=proxies)).test_client()

    def guess(*hops):
        headers = {"X-Forwarded-For": ", ".join(f"192.0.2.{hop}" for hop in hops)}
        return sign_in(client, "Nobody", headers=headers).status_code

    assert [guess(1, 2, 3), guess(9, 2, 3)] == [401, 429]
    assert [guess(1, 2, 4), guess(1, 5, 6)] == statuses
    assert caplog.text.count("set KNIGHTSCHOOL_PROXIES") == (0 if proxies else 1)


@pytest.fixture
def proxied(tmp_path):
    """A server behind nginx, set up as the manual says, and a way to call it over TLS."""
    if not shutil.which("nginx"):
        pytest.skip("nginx is not on PATH")
    trust = ssl.create_default_context(cafile=certify(tmp_path))
    env = {"KNIGHTSCHOOL_PUBLIC_URL": "https://school.test", "KNIGHTSCHOOL_PROXIES": 1}

    def send(method, path, body=None, **headers):
        connection = http.client.HTTPSConnection("127.0.0.1", port, timeout=PATIENCE, context=trust)
        with closing(connection):
            headers = {"Host": "school.test", "Origin": "https://school.test", **headers}
            connection.request(method, path, body and json.dumps(body), headers)
            answer = connection.getresponse()
            return answer.status, answer.headers, answer.read()

    with Server(tmp_path / "data", ACCOUNTS_ON | env) as server:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        manual = (ROOT / "docs/hosts/accounts.md").read_text()
        location = re.search(r"```nginx\n(.+?)```", manual, re.S)[1]
        location = location.replace("8197", str(server.port))
        (tmp_path / "nginx.conf").write_text(NGINX.format(port=port, location=location))
        with subprocess.Popen(
            ["nginx", "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]
        ) as nginx:
            try:
                assert eventually((tmp_path / "nginx.pid").exists)
                yield server, send
            finally:
                nginx.terminate()


def test_behind_nginx_with_tls(proxied):
    server, send = proxied
    assert "sign in at https://school.test\n" in server.output
    assert eventually(lambda: "knightschool accounts admin NAME" in server.output)
    grace = make_account(server, "Grace", admin=True)
    status, headers, _ = send("GET", "/notes")
    assert (status, headers["Location"]) == (302, "/sign-in?next=/notes")

    _, headers, _ = send("POST", "/api/v1/session", {"name": "Grace", "password": PASSWORD})
    cookie, _, flags = headers["Set-Cookie"].partition("; ")
    assert cookie.startswith("__Host-") and flags == "Secure; HttpOnly; Path=/; SameSite=Lax"
    invite = ("POST", "/api/v1/invites", {"uses": 2})
    assert json.loads(send(*invite, Cookie=cookie)[2])["link"].startswith(
        "https://school.test/join/"
    )
    assert send(*invite, Cookie=cookie, Origin="http://school.test")[0] == 403
    assert send(*invite, Cookie=cookie, Host="other.test")[0] == 400

    # The proxy's word on the address counts, and the caller's does not.
    def guess(via, claimed):
        body = {"name": "Grace", "password": "x" * 2000}
        return via("POST", "/api/v1/session", body, claimed)[0]

    def proxy(method, path, body, claimed):
        return send(method, path, body, **claimed)

    tries = [guess(proxy, {"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(11)]
    assert tries == [401] * 10 + [429]
    assert guess(server.api, {"X-Forwarded-For": "192.0.2.1"}) == 401

    # A large import is taken in for a learner, and refused at its headers for a stranger.
    large = {"format": " " * 3 * MAX_BODY_BYTES}
    for credential in ({"Cookie": cookie}, grace.bearer):
        assert send("POST", "/api/v1/record", large, **credential)[0] == 422
    for claim in ({}, {"Authorization": "Bearer made-up"}):
        length = {"Content-Length": str(3 * MAX_BODY_BYTES)}
        assert server.request("POST", "/api/v1/record", b"", length | claim)[0] == 413
