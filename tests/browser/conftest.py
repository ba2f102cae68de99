import shutil
import threading
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from judge import paths
from judge.grading.budgets import USUAL_BUDGETS
from judge.practice.school import School
from judge.settings import Settings
from judge.web import create_app
from tests.support.server import Server
from tests.support.workspace import Visitor

OFFLINE_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-sync",
    # Each new profile would otherwise start renderers for an address bar that nobody sees.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI",
    "--no-first-run",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
OFFLINE_PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}


@pytest.fixture(scope="session")
def playwright():
    if not (paths.STATIC / "vendor" / "editor.js").is_file():
        pytest.fail("The editor is not built: run `npm ci && npm run build` in scripts/editor.")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    program = shutil.which("chromium") or pytest.skip("chromium is not on PATH")
    return playwright.chromium.launch(executable_path=program, args=OFFLINE_FLAGS)


@pytest.fixture(scope="module")
def firefox(playwright):
    """The system's own Firefox, which this channel drives over WebDriver BiDi."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        pytest.skip("neither firefox-esr nor firefox is on PATH")
    firefox = playwright.firefox.launch(
        channel="moz-firefox", executable_path=program, firefox_user_prefs=OFFLINE_PREFERENCES
    )
    with closing(firefox):
        yield firefox


@pytest.fixture
def browser(request):
    """Chromium, unless a test is marked `in_firefox_too`."""
    return request.getfixturevalue(getattr(request, "param", "chromium"))


@pytest.fixture
def budgets():
    return USUAL_BUDGETS


@pytest.fixture
def server(browser, budgets, tmp_path, request):
    """The app in this process, which starts far sooner, unless a test is `restartable`."""
    server = Server(tmp_path / "data")
    if getattr(request, "param", None) == "process":
        with server:
            yield server
        return
    accounts = getattr(request, "param", None) == "accounts"
    with School.open(Settings(server.data_dir, accounts=accounts), budgets=budgets) as school:
        listener = make_server("127.0.0.1", 0, create_app(school), threaded=True)
        server.port = listener.server_port
        threading.Thread(target=listener.serve_forever, args=[0.02], daemon=True).start()
        yield server
        listener.shutdown()


@pytest.fixture
def new_visitor(browser, server):
    """Each visitor is a browser profile of its own. A complaint from any fails the test."""
    visitors = []

    def new(**options):
        visitors.append(Visitor(browser, server, **options))
        return visitors[-1]

    yield new
    complaints = [complaint for visitor in visitors for complaint in visitor.leave()]
    assert complaints == []


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()


@pytest.fixture
def tab(visitor):
    return visitor.open()
