"""Settings, each of which is also a `KNIGHTSCHOOL_*` environment variable."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, cast
from urllib.parse import SplitResult, parse_qsl, urlsplit
from zoneinfo import ZoneInfo

import platformdirs

from judge import paths

NEEDS_SCALE = (
    "A broker needs the `scale` extra, and {missing} is not installed. "
    'In the checkout, run: pip install ".[scale]"'
)
CLASS_QUEUE_LIMIT = 1000
CLASS_IMPORT_QUOTA = 100


class SettingsError(ValueError):
    """A setting has a value that it cannot take. The message names both."""


@dataclass(frozen=True)
class Settings:
    data: Path
    host: str = "127.0.0.1"
    port: int = 8197  # 0: any free one
    browser: bool = True
    timezone: str | None = None  # None: this machine's
    workers: int | None = None  # None: one per core
    long_jobs: int | None = None  # None: see `Slots.of`
    queue_limit: int = 64
    sandbox: str = "auto"
    problems: tuple[Path, ...] = ()  # beside the built-in ones
    accounts: bool = False
    public_url: str | None = None
    proxies: int = 0
    import_quota: int | None = None  # In MiB. None: no quota
    # Either may hold a password.
    database_url: str | None = field(default=None, repr=False)  # None: SQLite, in `data`
    broker_url: str | None = field(default=None, repr=False)  # None: judge in this process

    @property
    def hosted(self) -> bool:
        return bool(self.accounts or self.database_url or self.broker_url)

    @property
    def problem_roots(self) -> tuple[Path, ...]:
        return (paths.PROBLEMS, *self.problems)

    @classmethod
    def load(cls, **overrides: object) -> Self:
        """Take each setting from `overrides`, else the environment, else its default.

        An override of None and an empty variable both count as not given. `problems` is a
        list of folders, which add to those in the environment.
        """
        added = cast(Iterable[object], overrides.pop("problems", None) or ())
        if unknown := overrides.keys() - _READERS.keys():
            raise TypeError(f"no such setting: {', '.join(sorted(unknown))}")
        values: dict[str, Any] = {"data": platformdirs.user_data_path("knightschool", False)}
        for name, read in _READERS.items():
            if overrides.get(name) is not None:
                origin, text = f"The {name} setting", str(overrides[name])
            elif text := os.environ.get(variable(name), "").strip():
                origin = variable(name)
            else:
                continue
            values[name] = _read(read, origin, text)
        if values.get("accounts"):
            values.setdefault("queue_limit", CLASS_QUEUE_LIMIT)
            values.setdefault("import_quota", CLASS_IMPORT_QUOTA)
        return cls(**values, problems=_problem_folders(added))


def variable(name: str) -> str:
    """The environment variable of the setting `name`."""
    return f"KNIGHTSCHOOL_{name.upper()}"


def sandbox() -> str:
    """The one setting that is needed where there is no server, and so has no option."""
    name = variable("sandbox")
    return str(_read(_sandbox, name, os.environ.get(name, "").strip() or Settings.sandbox))


def _problem_folders(added: Iterable[object]) -> tuple[Path, ...]:
    name = variable("problems")
    listed = filter(None, map(str.strip, os.environ.get(name, "").split(os.pathsep)))
    given = [(name, text) for text in listed] + [("--problems", str(each)) for each in added]
    return tuple(dict.fromkeys(cast(Path, _read(_folder, origin, text)) for origin, text in given))


def _read(read: Callable[[str], object], origin: str, text: str) -> object:
    try:
        return read(text)
    except ValueError as wanted:
        # An address may hold a password, and a malformed one may hold it anywhere.
        given = "" if read in (_database_url, _broker_url) else f", not {text!r}"
        raise SettingsError(f"{origin} must be {wanted}{given}.") from None


# Each reader raises a ValueError that says what it wanted.


def _folder(text: str) -> Path:
    if not text.strip():
        raise ValueError("the path of a folder")
    return Path(os.path.realpath(os.path.expanduser(text)))


def _host(text: str) -> str:
    host = text.removeprefix("[").removesuffix("]")
    name, ipv6 = r"[\w-]{1,63}(\.[\w-]{1,63})*", r"[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*"
    if not re.fullmatch(f"{name}|{ipv6}", host, re.ASCII):
        raise ValueError("a host name or an IP address, without a port")
    return host


def _whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch("[0-9]{1,9}", text) and low <= int(text) <= high):
            raise ValueError(f"a whole number from {low} to {high}")
        return int(text)

    return read


def _switch(text: str) -> bool:
    if text.lower() in ("1", "true", "yes", "on"):
        return True
    if text.lower() in ("0", "false", "no", "off"):
        return False
    raise ValueError("true or false")


def _sandbox(text: str) -> str:
    if text.lower() not in ("auto", "native", "portable"):
        raise ValueError("auto, native or portable")
    return text.lower()


def _timezone(text: str) -> str:
    try:
        return ZoneInfo(text).key
    except (KeyError, ValueError, OSError):
        raise ValueError("a time zone such as Europe/Berlin") from None


def _address(text: str, schemes: tuple[str, ...], wanted: str) -> SplitResult:
    try:
        parts = urlsplit(text)
        if parts.scheme in schemes and parts.port != 0 and "://" in text:
            return parts
    except ValueError:
        pass
    raise ValueError(wanted)


def _public_url(text: str) -> str:
    wanted = "an address with no path, such as https://school.example.org"
    parts = _address(text, ("http", "https"), wanted)
    if not re.fullmatch(r"\w+://[\w.:\[\]-]+/?", text, re.ASCII) or not parts.hostname:
        raise ValueError(wanted)
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual_port)}"


def _database_url(text: str) -> str:
    schemes = ("postgresql", "postgres", "postgresql+psycopg")
    _address(text, schemes, "an address such as postgresql://user:password@host/database")
    return text


def _broker_url(text: str) -> str:
    wanted = (
        "an address such as redis://:password@host:6379/0, "
        "with any @ / % ? # in the password percent-encoded"
    )
    parts = _address(text, ("redis", "rediss", "valkey", "valkeys"), wanted)
    if not parts.hostname or not re.fullmatch("/?[0-9]*", parts.path) or "#" in text:
        raise ValueError(wanted)
    # Valkey speaks Redis's protocol, and Celery knows it by that name.
    scheme = "rediss" if parts.scheme in ("rediss", "valkeys") else "redis"
    if parts.query and scheme == "redis":
        raise ValueError(f"{wanted}. Only rediss:// takes options")
    for name, value in parse_qsl(parts.query, keep_blank_values=True):
        _check_tls_option(name, value)
    return scheme + text[len(parts.scheme) :]


def _check_tls_option(name: str, value: str) -> None:
    """These are the options that Celery and redis-py read alike. Others would crash one."""
    files = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
    if name in files:
        if not (os.path.isfile(value) and os.access(value, os.R_OK)):
            raise ValueError(f"an address whose {name} is a file that can be read, not {value!r}")
    elif name != "ssl_cert_reqs" or value not in ("required", "none"):
        known = f"{', '.join(files)} and ssl_cert_reqs (required or none)"
        raise ValueError(f"an address with no options but {known}")


_READERS: dict[str, Callable[[str], object]] = {
    "data": _folder,
    "host": _host,
    "port": _whole_number(0, 65535),
    "browser": _switch,
    "timezone": _timezone,
    "workers": _whole_number(1, 256),
    "long_jobs": _whole_number(0, 1024),
    "queue_limit": _whole_number(1, 100_000),
    "sandbox": _sandbox,
    "accounts": _switch,
    "public_url": _public_url,
    "proxies": _whole_number(0, 9),
    "import_quota": _whole_number(0, 1_000_000),
    "database_url": _database_url,
    "broker_url": _broker_url,
}
