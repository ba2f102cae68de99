"""Finds g++, and asks it which programs it would run and which files they need.

A confined process cannot start another, so the judge runs g++'s steps itself. Nothing submitted
comes near the commands here, which are the only ones that run unconfined.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from judge.languages.language import Status
from judge.sandbox import SandboxError

SOURCE, ASSEMBLY, OBJECT, PROGRAM = "solution.cpp", "solution.s", "solution.o", "solution"
PRELUDE, PRECOMPILED = "prelude.hpp", "prelude.hpp.gch"
_OLDEST = 10
_FLAGS = [
    *["-std=gnu++20", "-O2", "-g1", "-fno-pie", "-pthread", "-w", "-fmax-errors=5"],
    # Mistakes that would otherwise give a random answer. The driver reports them.
    *["-D_GLIBCXX_ASSERTIONS", "-fsanitize=return,integer-divide-by-zero,bounds"],
    # Endless recursion overflows the stack and an endless loop runs, as they are written.
    *["-fno-optimize-sibling-calls", "-fno-finite-loops", "-fstack-clash-protection"],
    # A Solution's members start as zeros, which the optimiser would otherwise drop.
    "-fno-lifetime-dse",
]
_LIBRARY = re.compile(r"lib(stdc\+\+|gcc_s|m|c|dl|pthread)\.so\.\d+")
_LINKER_CACHE = Path("/etc/ld.so.cache")


@dataclass(frozen=True)
class Tool:
    argv: tuple[str, ...]
    readable: tuple[Path, ...]


@dataclass(frozen=True)
class Toolchain:
    version: str
    compiler: Tool
    precompiler: Tool
    assembler: Tool
    linker: Tool
    line_finder: Tool | None
    loader: Path
    # All that a solution may read.
    libraries: tuple[Path, ...]
    # Changes when g++ is upgraded.
    fingerprint: bytes


def locate() -> Status:
    if sys.platform != "linux":
        remedy = "Run Knight School on Linux: in WSL 2 on Windows, or a virtual machine on macOS."
        return Status(False, "C++ can be confined only on Linux.", remedy)
    if not shutil.which("g++"):
        remedy = (
            "Install it (sudo apt install g++ on Debian and Ubuntu, sudo dnf install gcc-c++ on "
            "Fedora), then start Knight School again."
        )
        return Status(False, "g++ is not installed.", remedy)
    return Status(True, "g++ is installed")


def toolchain() -> Toolchain:
    version = _ask("g++", "-dumpfullversion", "-dumpversion").strip()
    if not (major := re.match(r"\d+", version)) or int(major[0]) < _OLDEST:
        raise SandboxError(f"g++ is version {version}")
    search = _ask("g++", "-E", "-v", "-xc++", os.devnull).partition("<...>")[2]
    headers = [Path(line[1:]) for line in search.partition("End of")[0].splitlines()[1:]]
    compiler = _step(*_FLAGS, "-S", SOURCE, "-o", ASSEMBLY)
    precompiler = _step(*_FLAGS, "-xc++-header", PRELUDE, "-o", PRECOMPILED)
    precompiler[precompiler.index("-o") + 1] = ASSEMBLY
    linker = _link_step()
    folders = [Path(word[2:]) for word in linker if word.startswith("-L")]
    if "-dynamic-linker" not in linker:
        raise SandboxError("g++ names no dynamic loader")
    loader = Path(linker[linker.index("-dynamic-linker") + 1])
    libraries = [
        path
        for folder in dict.fromkeys(path.resolve() for path in [*folders, loader.resolve().parent])
        for path in folder.glob("lib*.so.?")
        if _LIBRARY.fullmatch(path.name)
    ]
    built = os.stat(compiler[0])
    finder = shutil.which("addr2line")
    return Toolchain(
        version,
        _tool(compiler, headers),
        _tool(precompiler, headers),
        _tool(_step("-c", ASSEMBLY, "-o", OBJECT), []),
        _tool(linker, folders),
        _tool([finder], []) if finder else None,
        loader,
        (*libraries, _LINKER_CACHE),
        repr((version, compiler, built.st_size, built.st_mtime_ns)).encode(),
    )


def _link_step() -> list[str]:
    words = iter(_step("-no-pie", "-fno-use-linker-plugin", "-pthread", OBJECT, "-o", PROGRAM)[1:])
    # gold links a small program several times faster.
    named = (_ask("g++", f"-print-prog-name={name}").strip() for name in ("ld.gold", "ld"))
    return [next(filter(shutil.which, named), "ld"), *words, "-ldl"]


def _step(*arguments: str) -> list[str]:
    steps = [line for line in _ask("g++", "-###", *arguments).splitlines() if line[:1] == " "]
    if not steps:
        raise SandboxError("g++ does not list its steps")
    return shlex.split(steps[0])


def _tool(argv: list[str], reads: list[Path]) -> Tool:
    if not (program := shutil.which(argv[0])):
        raise SandboxError(f"{argv[0]}, which g++ needs, is not installed")
    listing = _ask(program, LD_TRACE_LOADED_OBJECTS="1")
    libraries = map(Path, re.findall(r"(/.*) \(0x", listing))
    return Tool((program, *argv[1:]), (*reads, *libraries, _LINKER_CACHE))


def _ask(*argv: str, **environment: str) -> str:
    try:
        done = subprocess.run(
            argv,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={"PATH": os.environ.get("PATH", os.defpath), "LC_ALL": "C", **environment},
            timeout=60,
        )
    except subprocess.TimeoutExpired as error:
        raise SandboxError(f"{argv[0]} does not answer") from error
    said = os.fsdecode(done.stdout)
    if done.returncode:
        raise SandboxError(f"{argv[0]} failed: {said.strip()[-300:]}")
    return said
