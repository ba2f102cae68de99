"""`knightschool serve`"""

import errno
import gc
import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

import click

from judge import addresses
from judge.cli import data_folder
from judge.cli.browser import opened_in_browser
from judge.cli.context import describe, load_settings, problems_option, stop_signals_interrupt
from judge.cli.terminal import Refusal, say
from judge.settings import Settings, variable

if TYPE_CHECKING:
    from judge.practice.school import School


@click.command("serve")
@click.option("--host", metavar="H", help=f"Address to listen on (default {Settings.host}).")
@click.option("--port", metavar="N", help=f"Port (default {Settings.port}; 0 takes a free one).")
@click.option("--data", metavar="DIR", help="Folder that keeps your progress.")
@problems_option
@click.option("--browser/--no-browser", default=None, help="Open the browser (the default) or not.")
@click.option("--accounts", is_flag=True, default=None, help="Have learners sign in.")
@click.option("--database-url", metavar="URL", help="Keep the data in PostgreSQL.")
@click.option("--broker-url", metavar="URL", help="Judge on workers, through Redis or Valkey.")
def command(**options: object) -> None:
    """Start Knight School and open it in the browser."""
    settings = load_settings(**options)
    if reason := addresses.exposure(settings):
        raise Refusal(reason)
    with stop_signals_interrupt(), suppress(KeyboardInterrupt):
        # Before the database opens: a second start must not touch the work of the first.
        with _explaining_address(settings):
            addresses.listen(settings.host, settings.port).close()
        data_folder.make(settings.data)
        _serve(settings)


def _serve(settings: Settings) -> None:
    # What starting up creates lives until exit, so searching it for garbage only costs time.
    gc.disable()
    # Or pydantic would read every installed package's metadata, to look for plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    from judge.practice.school import School
    from judge.refusals import PracticeError

    with ExitStack() as stack:
        try:
            school = stack.enter_context(School.open(settings))
            # Only now, so that the sandbox starts on another core meanwhile.
            from judge.web import create_app
            from judge.web.server import make_server

            app = create_app(school)
        except PracticeError as error:
            raise Refusal(str(error)) from None
        gc.freeze()
        gc.enable()
        with _explaining_address(settings):
            server = make_server(app, settings.host, settings.port)
        # In the main thread, waitress would answer Ctrl-C by waiting for every open request.
        serving = threading.Thread(target=server.run, name="http", daemon=True)
        serving.start()

        port = int(server.effective_port)  # type: ignore[attr-defined]
        url = addresses.url(settings.host, port)
        say(f"Knight School is at {url}")
        if settings.accounts:
            _introduce_accounts(school, port)
        say(f"Your progress is kept in {school.store.place}. Ctrl-C stops the server.")
        if settings.browser:
            stack.enter_context(opened_in_browser(settings.public_url or url))
        for broken in school.catalog.broken:
            say(f"A problem was left out: {broken}")
        if not (status := school.grader.status()).ready:
            say(f"Code cannot be judged here. {describe(status)}")
        if why := school.dispatcher.stalled():
            say(f"{why} Submissions wait until a `knightschool worker` is in reach.")
        school.grader.test_languages()
        while serving.is_alive():
            serving.join(1)  # Windows delivers Ctrl-C only between waits.
        raise Refusal("The web server stopped unexpectedly.")


def _introduce_accounts(school: "School", port: int) -> None:
    from judge.accounts import Registry, people

    settings = school.settings
    url = addresses.url_for_others(settings, port)
    say(f"Learners sign in at {url}")
    if url.startswith("http:") and not addresses.is_loopback(settings.host):
        say("That is plain HTTP: use it only on a network that you trust with the passwords.")
    if url.startswith("https:") and not settings.proxies:
        say(f"Set {variable('proxies')}, or all learners share one limit on wrong passwords.")
    if not people.has_admin(Registry(school.store)):
        say(people.NO_ADMIN)


@contextmanager
def _explaining_address(settings: Settings) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {settings.port} is already in use. If Knight School is running, it is at "
                f"{addresses.url(settings.host, settings.port)}\n"
                "If not, choose another with --port N."
            ) from None
        raise Refusal(
            f"Cannot listen on {settings.host}, port {settings.port}: {error.strerror or error}.\n"
            "Choose another address with --host H or --port N."
        ) from None
