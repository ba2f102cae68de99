"""Finds the machine's JDK, and the files that it needs to start."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from judge.languages.language import Status

_OLDEST = 17
_INSTALL = (
    f"Install a JDK, version {_OLDEST} or newer (on Debian and Ubuntu: sudo apt install "
    "default-jdk-headless), put its javac on PATH or set JAVA_HOME, and start Knight School again."
)
_NOT_LINUX = Status(
    False,
    "Java is judged only on Linux, where it can be confined.",
    "Run Knight School on Linux: in WSL 2 on Windows, or in a virtual machine on a Mac.",
)
# The JVM's messages are UTF-8 whatever this is, but the names of files are not.
ENVIRONMENT = {"LC_ALL": "C.UTF-8", "MALLOC_ARENA_MAX": "2"}


@dataclass(frozen=True)
class Jdk:
    home: Path
    version: str

    @property
    def java(self) -> Path:
        return self.home / "bin" / "java"

    @property
    def javac(self) -> Path:
        return self.home / "bin" / "javac"

    @property
    def identity(self) -> bytes:
        """Changes when the JDK is updated in place."""
        changed = (self.home / "lib" / "modules").stat().st_mtime_ns
        return os.fsencode(f"{self.home} {self.version} {changed}")

    def readable(self) -> list[Path]:
        # Distributions keep the configuration in /etc, and link to it.
        settings = ("lib/jvm.cfg", "lib/tzdb.dat", "conf/*.properties", "conf/security/java.*")
        return [
            self.home,
            *(path for pattern in settings for path in self.home.glob(pattern)),
            # conda keeps the libraries that a JDK links to beside it.
            *self.home.parent.glob("lib[zsg]*.so*"),
            *(path.parent for path in _mapped("libc.so", "libc-", "ld-musl")),
            *map(Path, ("/etc/ld.so.cache", "/usr/lib/locale", "/dev/random", "/dev/urandom")),
        ]

    def runnable(self) -> list[Path]:
        return [self.java, *_mapped("ld-")]


def locate() -> Status:
    found = _installed()
    if isinstance(found, Path):
        return Status(True, f"Java, through {found}")
    return Status(True, f"Java {found.version}") if isinstance(found, Jdk) else found


def find() -> Jdk | Status:
    """The JDK, or why there is none to use."""
    found = _installed()
    if not isinstance(found, Path):
        return found
    try:
        asking = [str(found), "-J-XshowSettings:properties", "-version"]
        said = subprocess.run(asking, capture_output=True, timeout=60, check=False).stderr
    except (OSError, subprocess.TimeoutExpired):
        said = b""
    home = re.search(r"java\.home = (.+)", os.fsdecode(said))
    jdk = _at(Path(home[1])) if home else None
    return _checked(jdk) if jdk else Status(False, f"{found} does not lead to a JDK.", _INSTALL)


def _installed() -> Jdk | Status | Path:
    """A path is a javac outside any JDK, such as a version manager's script."""
    if sys.platform != "linux":
        return _NOT_LINUX
    found = [
        _checked(jdk) if (jdk := _at(javac.resolve().parent.parent)) else javac
        for javac in _compilers()
    ]
    usable = [each for each in found if not isinstance(each, Status)]
    return (usable or found or [Status(False, "No JDK was found (javac).", _INSTALL)])[0]


def _compilers() -> Iterator[Path]:
    home = os.environ.get("JAVA_HOME")
    for name in (home and os.path.join(home, "bin", "javac"), "javac"):
        if name and (javac := shutil.which(name)):
            yield Path(javac)


def _at(home: Path) -> Jdk | None:
    try:
        release = (home / "release").read_text(errors="replace")
    except OSError:
        return None
    version = re.search(r'^JAVA_VERSION="(\d[^"]*)"', release, re.M)
    return Jdk(home, version[1]) if version else None


def _checked(jdk: Jdk) -> Jdk | Status:
    if int(re.split(r"\D", jdk.version)[0]) >= _OLDEST:
        return jdk
    return Status(False, f"The JDK in {jdk.home} is too old: Java {jdk.version}.", _INSTALL)


def _mapped(*prefixes: str) -> set[Path]:
    """The system's own libraries, found where this process has them."""
    with open("/proc/self/maps", errors="surrogateescape") as maps:
        paths = {Path(line.split(maxsplit=5)[-1].strip()) for line in maps}
    return {path for path in paths if path.name.startswith(prefixes)}
