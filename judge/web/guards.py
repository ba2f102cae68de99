"""Keeps other websites away from a server that runs code on the learner's machine."""

import re
from functools import partial

from flask import Flask, request
from werkzeug.exceptions import BadRequest, Forbidden

_LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "[::1]"})
_EVERY_INTERFACE = frozenset({"", "0.0.0.0", "[::]"})
_READS = frozenset({"GET", "HEAD", "OPTIONS"})
_HOST = re.compile(r"(?P<name>\[[0-9a-f:.]+\]|[a-z0-9._-]+)(?::[0-9]{1,5})?")


def install(app: Flask, host: str) -> None:
    """Guard every route of `app`, which listens on `host`."""
    own_name = f"[{host.strip('[]')}]" if ":" in host else host
    names = _LOOPBACK_NAMES | ({own_name.lower()} - _EVERY_INTERFACE)
    app.before_request(partial(_guard, names))


def _guard(names: frozenset[str]) -> None:
    environ = request.environ
    host = environ.get("HTTP_HOST", "").lower()
    _check_host(host, names)
    if environ["REQUEST_METHOD"].upper() not in _READS:
        _check_site(host, environ.get("HTTP_ORIGIN"), environ.get("HTTP_SEC_FETCH_SITE"))


def _check_host(host: str, names: frozenset[str]) -> None:
    # A site can point its own name at 127.0.0.1, but the browser still sends that name.
    # Any port will do, so that tunnels work. Flask's TRUSTED_HOSTS cannot match [::1].
    match = _HOST.fullmatch(host)
    if match is None or match["name"] not in names:
        raise BadRequest(
            f"This server does not answer to the Host {host[:100]!r}. "
            f"Address it as one of: {', '.join(sorted(names))}."
        )


def _check_site(host: str, origin: str | None, site: str | None) -> None:
    # "same-site" is foreign too: it is what a page on another port of localhost sends.
    if site not in (None, "same-origin", "none"):
        raise Forbidden(
            f"Another site may not make changes here (Sec-Fetch-Site is {str(site)[:100]!r}). "
            "Use Knight School's own pages, or a script that does not send this header."
        )
    if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
        raise Forbidden(
            f"Another site may not make changes here (Origin is {origin[:100]!r}). "
            "Use Knight School's own pages, or a script that does not send this header."
        )
