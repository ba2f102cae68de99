"""Settings, each of which is also a `KNIGHTSCHOOL_*` environment variable."""

import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, cast
from zoneinfo import ZoneInfo

import platformdirs

from judge import paths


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
    queue_limit: int = 64
    sandbox: str = "auto"
    problems: tuple[Path, ...] = ()  # beside the built-in ones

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
        raise SettingsError(f"{origin} must be {wanted}, not {text!r}.") from None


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


_READERS: dict[str, Callable[[str], object]] = {
    "data": _folder,
    "host": _host,
    "port": _whole_number(0, 65535),
    "browser": _switch,
    "timezone": _timezone,
    "workers": _whole_number(1, 256),
    "queue_limit": _whole_number(1, 100_000),
    "sandbox": _sandbox,
}
