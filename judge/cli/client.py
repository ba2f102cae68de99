"""The JSON API, on a server or in this process, so that a command has one way to the record."""

import json
import os
import re
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click
from pydantic import TypeAdapter, ValidationError

from judge import addresses
from judge.cli import data_folder
from judge.cli.context import load_settings, stop_signals_interrupt
from judge.cli.terminal import Refusal, warn
from judge.settings import Settings

TOKEN_VARIABLE = "KNIGHTSCHOOL_TOKEN"
SERVER_VARIABLE = "KNIGHTSCHOOL_SERVER"
_PREFIX = "/api/v1"
_PATIENCE_SECONDS = 180
_MOST_ANSWER_BYTES = 64 * 2**20

_T = TypeVar("_T")
# Takes a method, a path, a body and headers. Gives the status and the body of the answer.
_Send = Callable[[str, str, bytes | None, dict[str, str]], tuple[int, bytes]]

data_option = click.option("--data", metavar="DIR", help="Folder that keeps your progress.")
server_option = click.option(
    "--server",
    metavar="URL",
    envvar=SERVER_VARIABLE,
    help=f"Use this server, with the API token in {TOKEN_VARIABLE} if it has accounts.",
)


class Refused(Refusal):
    """The API answered with an error."""

    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


@dataclass(frozen=True)
class Client:
    place: str
    _send: _Send

    def call(
        self, method: str, path: str, body: object = None, headers: dict[str, str] | None = None
    ) -> Any:
        """The JSON of the answer. `path` follows /api/v1. A `body` of bytes is sent as it is."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        usual = {"Accept": "application/json", "Content-Type": "application/json"}
        status, content = self._send(
            method, _PREFIX + path, data, usual | _authorisation() | (headers or {})
        )
        return self._answer(status, content)

    def follow(self, kind: type[_T], path: str, body: object) -> _T:
        """POSTs a job that may outlast our patience. Its lines of progress keep the line alive."""
        headers = {"Accept": "application/x-ndjson", "Content-Type": "application/json"}
        data = json.dumps(body).encode()
        status, content = self._send("POST", _PREFIX + path, data, headers | _authorisation())
        last = self._answer(
            status, content.rstrip().rpartition(b"\n")[2] if status < 300 else content
        )
        line = self.read(dict[str, Any], last)
        if line.get("error"):
            self._answer(503, json.dumps(line["error"]).encode())
        return self.read(kind, line.get("answer"))

    def _answer(self, status: int, content: bytes) -> Any:
        try:
            answer = json.loads(content)
        except (ValueError, RecursionError):
            answer = None
        if status < 300 and answer is not None:
            return answer
        if not (isinstance(answer, dict) and isinstance(answer.get("detail"), str)):
            said = content[:200].decode(errors="replace").strip()
            raise Refused(
                status, f"{self.place} did not answer as Knight School does ({status}): {said!r}"
            )
        advice = f"\nPut your API token in {TOKEN_VARIABLE}." if status == 401 else ""
        raise Refused(status, answer["detail"][:2000] + advice)

    def ask(self, kind: type[_T], method: str, path: str, body: object = None) -> _T:
        return self.read(kind, self.call(method, path, body))

    def read(self, kind: type[_T], answer: object) -> _T:
        """Fields that `kind` lacks are ignored."""
        try:
            return TypeAdapter(kind).validate_python(answer)
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"])) or "the answer"
            raise Refusal(
                f"Cannot understand {field} from {self.place}. It may run another version."
            ) from None


@contextmanager
def connect(
    data: str | None, server: str | None, problems: tuple[str, ...] = ()
) -> Iterator[Client]:
    """Inside it, Ctrl-C and `kill` clean up and exit with 130."""
    if server is not None and (data is not None or problems):
        raise Refusal(
            f"A server has its own record and problems. Leave out either --server (or "
            f"{SERVER_VARIABLE}), or --data and --problems."
        )
    try:
        with stop_signals_interrupt():
            if server is not None:
                address = _address(server)
                yield Client(address, partial(_over_http, address))
            else:
                with _in_process(load_settings(data=data, problems=problems)) as client:
                    yield client
    except KeyboardInterrupt:
        raise SystemExit(130) from None


@contextmanager
def _in_process(settings: Settings) -> Iterator[Client]:
    from judge.practice.school import School
    from judge.refusals import PracticeError
    from judge.web import create_app

    data_folder.make(settings.data)
    # Nothing listens, so the settings for reaching a server do not apply.
    settings = replace(settings, host=Settings.host, public_url=None, proxies=0)
    with ExitStack() as stack:
        try:
            school = stack.enter_context(School.open(settings, takes_over=False))
            http = create_app(school).test_client(use_cookies=False)
        except PracticeError as error:
            raise Refusal(str(error)) from None

        def send(
            method: str, path: str, data: bytes | None, headers: dict[str, str]
        ) -> tuple[int, bytes]:
            with http.open(path, method=method, data=data, headers=headers) as answer:
                return answer.status_code, answer.get_data()

        yield Client(school.store.place, send)


def _authorisation() -> dict[str, str]:
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    if not re.fullmatch("[!-~]*", token):
        raise Refusal(f"{TOKEN_VARIABLE} holds more than a token. Copy it again.")
    return {"Authorization": f"Bearer {token}"} if token else {}


def _address(text: str) -> str:
    # It is not quoted, as it may hold a password.
    wrong = Refusal("--server must be an address with no path, such as https://school.example.org.")
    if not re.fullmatch(r"https?://[\w.:\[\]-]+/?", text, re.ASCII | re.IGNORECASE):
        raise wrong
    try:
        parts = urlsplit(text)
        if not parts.hostname or parts.port == 0:
            raise wrong
    except ValueError:
        raise wrong from None
    if parts.scheme == "http" and _authorisation() and not addresses.is_loopback(parts.hostname):
        warn("This is plain HTTP: anyone on the network can read your token.")
    return f"{parts.scheme}://{parts.netloc}"


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """Following one would hand the token, and the code, to whatever it names."""

    def http_error_302(self, *_: object) -> None:
        return None

    http_error_301 = http_error_303 = http_error_307 = http_error_308 = http_error_302  # type: ignore[assignment]


def _over_http(
    address: str, method: str, path: str, data: bytes | None, headers: dict[str, str]
) -> tuple[int, bytes]:
    # A proxy can read what it carries, unless that is HTTPS.
    tunnels = {name: url for name, url in urllib.request.getproxies().items() if name == "https"}
    opener = urllib.request.build_opener(_NoRedirects, urllib.request.ProxyHandler(tunnels))
    request = urllib.request.Request(address + path, data, headers, method=method)
    try:
        try:
            answer = opener.open(request, timeout=_PATIENCE_SECONDS)
        except urllib.error.HTTPError as error:
            answer = error
        with answer:
            content = answer.read(_MOST_ANSWER_BYTES + 1)
    except (OSError, HTTPException, UnicodeError) as error:
        raise Refusal(f"Cannot reach {address}: {getattr(error, 'reason', error)}.") from None
    if 300 <= answer.status < 400:
        raise Refusal(
            f"{address} redirects to {answer.headers.get('Location', '')[:200]!r}, which is not "
            "followed. If you trust that server, name it with --server."
        )
    if len(content) > _MOST_ANSWER_BYTES:
        raise Refusal(f"{address} answered with over {_MOST_ANSWER_BYTES // 2**20} MiB.")
    return answer.status, content
