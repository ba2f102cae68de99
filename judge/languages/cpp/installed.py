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
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from judge.languages.language import Status
from judge.sandbox import SandboxError

SOURCE, ASSEMBLY, OBJECT, PROGRAM = "solution.cpp", "solution.s", "solution.o", "solution"
PRELUDE, PRECOMPILED = "prelude.hpp", "prelude.hpp.gch"
_OLDEST, _FIRST_WITH_CPP23 = 10, 11
_FLAGS = [
    *["-O2", "-g1", "-fno-pie", "-pthread", "-Wno-narrowing", "-fmax-errors=5"],
    # Endless recursion overflows the stack and an endless loop runs, as they are written.
    *["-fno-optimize-sibling-calls", "-fno-finite-loops", "-fstack-clash-protection"],
    # A Solution's members start as zeros, which the optimiser would otherwise drop.
    "-fno-lifetime-dse",
]
# Mistakes that would otherwise give a random answer. The driver reports them.
_CHECKS = [
    "-D_GLIBCXX_ASSERTIONS",
    # See driver/checks.hpp.
    "-fsanitize=signed-integer-overflow,integer-divide-by-zero,shift,float-cast-overflow",
    "-fsanitize=bounds,vla-bound,null,bool,builtin,return,unreachable",
    # AddressSanitizer's inline checks without its library. See driver/shadow.hpp.
    *["-fsanitize=kernel-address", "-fasan-shadow-offset=0x1000000000"],
    *["--param=asan-stack=0", "--param=asan-globals=0"],
    "--param=asan-instrumentation-with-call-threshold=1000000000",
    "-fno-sanitize-recover=all",
    # Or `far + 1 > best` is rewritten as `far >= best` before it can be checked.
    "-ftrapv",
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
    major_version: int
    compiler: Tool
    # Leaves out the checks, which need the driver.
    unchecked_compiler: Tool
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
    flags = ["-std=gnu++23" if int(major[0]) >= _FIRST_WITH_CPP23 else "-std=gnu++20", *_FLAGS]
    compiler = _step(*flags, *_CHECKS, "-S", SOURCE, "-o", ASSEMBLY)
    precompiler = _step(*flags, *_CHECKS, "-xc++-header", PRELUDE, "-o", PRECOMPILED)
    precompiler[precompiler.index("-o") + 1] = ASSEMBLY
    linker = _link_arguments()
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
    ld = _tool([_ask("g++", "-print-prog-name=ld").strip(), *linker], folders)
    # Only from the binutils that g++ links with: PATH may hold another toolchain's.
    gold, finder = (Path(ld.argv[0]).with_name(name) for name in ("ld.gold", "addr2line"))
    return Toolchain(
        version,
        int(major[0]),
        _tool(compiler, headers),
        _tool(_step(*flags, "-S", SOURCE, "-o", ASSEMBLY), headers),
        _tool(precompiler, headers),
        _tool(_step("-c", ASSEMBLY, "-o", OBJECT), []),
        # gold links a small program several times faster.
        _optional_tool([str(gold), *linker], folders) or ld,
        _optional_tool([str(finder)], []) or _optional_tool([finder.name], []),
        loader,
        (*libraries, _LINKER_CACHE),
        repr((version, compiler, built.st_size, built.st_mtime_ns)).encode(),
    )


def _link_arguments() -> list[str]:
    step = _step("-no-pie", "-fno-use-linker-plugin", "-pthread", OBJECT, "-o", PROGRAM)
    return [*step[1:], "-ldl"]


def _step(*arguments: str) -> list[str]:
    steps = [line for line in _ask("g++", "-###", *arguments).splitlines() if line[:1] == " "]
    if not steps:
        raise SandboxError("g++ does not list its steps")
    return shlex.split(steps[0])


def _tool(argv: list[str], reads: list[Path]) -> Tool:
    if not (program := shutil.which(argv[0])):
        raise SandboxError(f"{argv[0]}, which g++ needs, is not installed")
    listing = _ask(program, LD_TRACE_LOADED_OBJECTS="1")
    libraries = map(Path, re.findall(r"(?m)^[^/\n]*(/.*) \(0x", listing))
    return Tool((program, *argv[1:]), (*reads, *libraries, _LINKER_CACHE))


def _optional_tool(argv: list[str], reads: list[Path]) -> Tool | None:
    with suppress(SandboxError, OSError):
        return _tool(argv, reads)
    return None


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
