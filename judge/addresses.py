"""Where the server can be reached, and whether that is safe without accounts."""

import ipaddress
import socket
from contextlib import suppress

from judge.settings import Settings, variable

EVERY_INTERFACE = ("0.0.0.0", "::")
NEEDS_ACCOUNTS = (
    "Without accounts, whoever reaches this server could run code on it and read your record. "
    f"Turn them on with `knightschool serve --accounts` or {variable('accounts')}=true."
)


def exposure(settings: Settings) -> str | None:
    """Why these settings must not be served, if they open the server to others with no login."""
    if settings.accounts:
        return None
    for name in ("public_url", "proxies"):
        if getattr(settings, name):
            return f"{variable(name)} is set, and accounts are off. {NEEDS_ACCOUNTS}"
    if not _stays_here(settings.host):
        return f"{settings.host} is not a loopback address, and accounts are off. {NEEDS_ACCOUNTS}"
    return None


def is_loopback(address: str) -> bool:
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address == "localhost"
    return (getattr(parsed, "ipv4_mapped", None) or parsed).is_loopback


def url(host: str, port: int) -> str:
    """For a browser on this machine."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def url_for_others(settings: Settings, port: int) -> str:
    host = _network_address() if settings.host in EVERY_INTERFACE else settings.host
    return settings.public_url or url(host, port)


def listen(host: str, port: int) -> socket.socket:
    # One socket, even for a name with two addresses, so that there is one port to report.
    found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
    return socket.create_server(address, family=family)


def _stays_here(host: str) -> bool:
    if is_loopback(host):
        return True
    try:
        return all(is_loopback(str(entry[4][0])) for entry in socket.getaddrinfo(host, None))
    except OSError:
        return False


def _network_address() -> str:
    """That of the first network interface that is up, or else what this machine is called."""
    # psutil is installed only from Python 3.12 on.
    with suppress(ImportError, OSError):
        import psutil

        up = {name for name, state in psutil.net_if_stats().items() if state.isup}
        for name, entries in psutil.net_if_addrs().items():
            for entry in entries:
                is_own = entry.address.startswith(("127.", "169.254."))
                if name in up and entry.family == socket.AF_INET and not is_own:
                    return str(entry.address)
    machine = socket.gethostname()
    with suppress(OSError):
        if not is_loopback(address := socket.gethostbyname(machine)):
            return address
    return f"{machine.partition('.')[0]}.local"
