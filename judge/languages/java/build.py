"""Builds our own Java code into a jar, and the class archives that make it start faster.

Nothing submitted is involved, so these commands are not confined.
"""

import subprocess
import threading
import zipfile
from collections.abc import Sequence
from pathlib import Path

from judge.languages.java import source
from judge.languages.java.jdk import ENVIRONMENT, Jdk
from judge.sandbox import SandboxError

JAR = "driver.jar"
_HERE = Path(__file__).parent
_MANIFEST = "Manifest-Version: 1.0\nMain-Class: knightschool.Main\nAdd-Opens: java.base/java.io\n"
_JAVAC = ("-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData")
_OPTIONS = ("-encoding", "UTF-8", "-proc:none", "-XDstringConcat=inline")
_SECONDS = 180


def ingredients(jdk: Jdk) -> list[bytes]:
    recipe = " ".join([_MANIFEST, *_OPTIONS, _sample()]).encode()
    return [jdk.identity, recipe, *(path.read_bytes() for path in _sources())]


def make_jar(jdk: Jdk, folder: Path) -> None:
    Commands().run([jdk.javac, *_JAVAC, *_OPTIONS, "-d", folder, *_sources()], folder)
    with zipfile.ZipFile(folder / JAR, "w") as jar:
        jar.writestr("META-INF/MANIFEST.MF", _MANIFEST)
        jar.writestr("sample", _sample())
        for compiled in sorted(folder.rglob("*.class")):
            jar.writestr(compiled.relative_to(folder).as_posix(), compiled.read_bytes())
            compiled.unlink()


class Commands:
    """Runs commands in turn, until another thread stops it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._stopped = False
        self._running: subprocess.Popen[bytes] | None = None

    def run(self, argv: Sequence[str | Path], folder: Path) -> None:
        with self._lock:
            if self._stopped:
                raise SandboxError("the judge is shutting down")
            process = self._running = subprocess.Popen(
                argv,
                cwd=folder,
                env=ENVIRONMENT,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        with process:
            try:
                said = process.communicate(timeout=_SECONDS)[0].decode(errors="replace")
            except subprocess.TimeoutExpired:
                process.kill()
                said = "it took too long"
        if process.returncode:
            raise SandboxError(f"{Path(argv[0]).name} failed: {said.strip()[:500]}")

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
            if self._running:
                self._running.kill()


def _sources() -> list[Path]:
    return sorted((_HERE / "driver").glob("*.java"))


def _sample() -> str:
    return source.compilable((_HERE / "sample.java").read_text(encoding="utf-8"))
