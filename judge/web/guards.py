"""Keeps other websites away from a server that runs code, and other machines unless it has
accounts.
"""

import logging
import re
import socket
from functools import cache, partial

from flask import Flask, request
from werkzeug.exceptions import BadRequest, Forbidden
from werkzeug.middleware.proxy_fix import ProxyFix

from judge import addresses
from judge.settings import Settings, variable

log = logging.getLogger(__name__)

_LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "[::1]"})
_READS = frozenset({"GET", "HEAD", "OPTIONS"})
_HOST = re.compile(r"(?P<name>\[[0-9a-f:.]+\]|[a-z0-9._-]+)(?::[0-9]{1,5})?")
_IP_ADDRESS = re.compile(r"\[.+\]|[0-9]{1,3}(\.[0-9]{1,3}){3}")
_FORWARDING = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")
_UNSTATED_PROXY = (
    f"A request says that it came through a proxy. If that is yours, set {variable('proxies')} and "
    f"{variable('public_url')}: links, cookies and the limits on wrong passwords depend on them."
)


def install(app: Flask, settings: Settings) -> None:
    if not settings.accounts:
        app.before_request(partial(_check_local, addresses.exposure(settings)))
    elif settings.proxies:
        # Each proxy adds to X-Forwarded-For, whereas X-Forwarded-Proto is replaced.
        fixed = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=1)
        app.wsgi_app = fixed  # type: ignore[method-assign]
    else:
        warn_once = cache(partial(log.warning, _UNSTATED_PROXY))
        app.before_request(lambda: warn_once() if _is_proxied() else None)
    app.before_request(partial(_guard, settings, _names(settings)))


def _names(settings: Settings) -> frozenset[str]:
    names = set()
    if settings.host not in addresses.EVERY_INTERFACE:
        names.add(f"[{settings.host}]" if ":" in settings.host else settings.host)
    if settings.public_url:
        names.add(re.sub(r"^\w+://|:\d+$", "", settings.public_url))
    elif settings.accounts:
        machine = socket.gethostname()
        names |= {machine, f"{machine.partition('.')[0]}.local"}
    return _LOOPBACK_NAMES | {name.lower() for name in names}


def _check_local(exposure: str | None) -> None:
    # Asked of each request, as another WSGI server does not say where it listens.
    if exposure:
        raise Forbidden(exposure)
    if not addresses.is_loopback(request.remote_addr or ""):
        raise Forbidden(f"This request did not come over loopback. {addresses.NEEDS_ACCOUNTS}")
    if _is_proxied():
        raise Forbidden(f"This request came through a proxy. {addresses.NEEDS_ACCOUNTS}")


def _is_proxied() -> bool:
    return any(name in request.headers for name in (*_FORWARDING, "Via"))


def _guard(settings: Settings, names: frozenset[str]) -> None:
    environ = request.environ
    host = environ.get("HTTP_HOST", "").lower()
    _check_host(host, names, settings.accounts)
    if environ["REQUEST_METHOD"].upper() not in _READS:
        origins = {f"http://{host}", f"https://{host}"}
        if public := settings.public_url:
            # Whoever is on the network can forge the plain HTTP twin of an HTTPS site.
            origins = origins - {public.replace("https:", "http:")} | {public}
        _check_site(origins, environ.get("HTTP_ORIGIN"), environ.get("HTTP_SEC_FETCH_SITE"))


def _check_host(host: str, names: frozenset[str], accounts: bool) -> None:
    # A site can point its own name at this server, but the browser still sends that name.
    # Any port will do, so that tunnels work. Flask's TRUSTED_HOSTS cannot match [::1].
    match = _HOST.fullmatch(host)
    if match and (match["name"] in names or (accounts and _IP_ADDRESS.fullmatch(match["name"]))):
        return
    remedy = (
        f"Use its IP address, or name its address in {variable('public_url')}."
        if accounts
        else f"Address it as one of: {', '.join(sorted(names))}."
    )
    raise BadRequest(f"This server does not answer to the Host {host[:100]!r}. {remedy}")


def _check_site(origins: set[str], origin: str | None, site: str | None) -> None:
    # "same-site" is foreign too: it is what a page on another port of localhost sends.
    if site not in (None, "same-origin", "none"):
        raise Forbidden(
            f"Another site may not make changes here (Sec-Fetch-Site is {str(site)[:100]!r}). "
            "Use Knight School's own pages, or a script that does not send this header."
        )
    if origin is not None and origin.lower() not in origins:
        raise Forbidden(
            f"Another site may not make changes here (Origin is {origin[:100]!r}). "
            "Use Knight School's own pages, or a script that does not send this header."
        )
