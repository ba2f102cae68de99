"""Compiles solutions, and remembers the last few."""

import re
import struct
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from judge.languages.cpp import diagnostics, installed, joining
from judge.languages.cpp import source as cpp
from judge.languages.cpp.compiler import Compiler, OverLimit, Refused, scratch
from judge.languages.cpp.installed import PRECOMPILED, PRELUDE, SOURCE
from judge.languages.cpp.prebuilt import Prebuilt
from judge.languages.cpp.program import STACK_ROOM_MB, CppProgram
from judge.languages.cpp.selftest import self_test
from judge.languages.cpp.starter import starter
from judge.languages.language import Program, Status
from judge.languages.uncompiled import Uncompiled
from judge.sandbox import SandboxError
from judge.sandbox.linux.launcher import Launcher
from judge.values import Signature, function

_REMEMBERED = 8
_CALL, _DRIVER = "call.hpp", "driver.o"
_OPTIONS = ("-include", PRELUDE, "-include", _CALL, "-fno-diagnostics-show-caret", "-ftabstop=1")
_WRAPPED = [f"--wrap={name}" for name in ("main", "malloc", "calloc", "realloc", "free")]
_BAD_HEADER = re.compile(r"^(cc1plus|<command-line>): .*(PCH|precompiled header)", re.M)
_MISSING_CHECK = re.compile(r"undefined reference to [`'](__(?:asan|ubsan)_\w+)")
# What the machine does to a compiler, which blames whatever line it has reached.
_SYSTEM_FAULT = re.compile(r"Disk quota exceeded|No space left|Input/output error")
_CONTROL = function("control", "int")


class _Unlinked(Refused):
    """It was the linker that refused."""


class CppRuntime:
    """Creating one raises SandboxError or OSError unless the self-test passes."""

    def __init__(self, private: Sequence[Path]) -> None:
        tools = installed.toolchain()
        self._launcher = Launcher(private)
        try:
            self._compiler = Compiler(tools, self._launcher)
            self.prebuilt = Prebuilt(self._compiler)
            self_test(self._compiler)
        except BaseException:
            self._launcher.close()
            raise
        self._binary = lru_cache(_REMEMBERED)(self._build)
        self.status = Status(True, f"g++ {tools.version} under {self._launcher.description}")

    def warm_up(self) -> None:
        self.prebuilt.start()

    def prepare(self, source: str, signature: Signature, memory_mb: int) -> Program:
        self.warm_up()
        source = cpp.tidy(source)
        binary = self._binary(source, signature)
        if isinstance(binary, Uncompiled):
            return binary
        # The kernel would kill such a program before it could say why.
        if (size_mb := _loaded_bytes(binary) >> 20) > memory_mb + STACK_ROOM_MB // 2:
            return Uncompiled(
                f"Your global and static arrays take {size_mb:,} MiB, "
                f"and the memory limit is {memory_mb} MiB."
            )
        return CppProgram(self._compiler, binary, source, memory_mb)

    def rest(self) -> None:
        self._binary.cache_clear()
        if not self.prebuilt.is_building():
            self._launcher.rest()

    def close(self) -> None:
        self._launcher.close()
        # That killed any build, which needs a moment to remove its files.
        self.prebuilt.wait(0.5)

    def _build(self, source: str, signature: Signature) -> bytes | Uncompiled:
        try:
            return self._build_with(self.prebuilt.header(), source, signature)
        except OverLimit as refusal:
            return Uncompiled(str(refusal))
        except _Unlinked as refusal:
            if check := _MISSING_CHECK.search(str(refusal)):
                raise SandboxError(f"this g++ needs {check[1]}, which the driver lacks") from None
            self._check_toolchain()
            return diagnostics.of_tool(str(refusal))
        except Refused as refusal:
            said, version = str(refusal), self._compiler.tools.major_version
            uncompiled = diagnostics.of_compiler(said, source, signature, version)
            if uncompiled.line is None or _SYSTEM_FAULT.search(said):
                self._check_toolchain()
            return uncompiled

    def _check_toolchain(self) -> None:
        """A failure that may not be the source's is its fault only if right code still builds."""
        try:
            self._build_with(self.prebuilt.header(), starter(_CONTROL), _CONTROL)
        except Refused as refusal:
            raise SandboxError(f"g++ cannot build even right code: {refusal!s:.500}") from refusal

    def _build_with(
        self,
        header: Path | None,
        source: str,
        signature: Signature,
        own_nodes: frozenset[str] = frozenset(),
    ) -> bytes | Uncompiled:
        files: dict[str, bytes | Path] = {
            SOURCE: source.encode(errors="replace") + b"\n",
            PRELUDE: self.prebuilt.prelude,
            _CALL: joining.header(signature, own_nodes).encode(),
            _DRIVER: self.prebuilt.driver(),
        }
        if header:
            files[PRECOMPILED] = header
        with scratch(files) as folder:
            try:
                warnings = self._compiler.compile(folder, *_OPTIONS, precompiled=header)
            except Refused as refusal:
                # The header may have been damaged while it was being read.
                if header and (_BAD_HEADER.search(str(refusal)) or not self.prebuilt.header()):
                    return self._build_with(None, source, signature, own_nodes)
                if more := joining.redefined_nodes(str(refusal)) - own_nodes:
                    return self._build_with(header, source, signature, own_nodes | more)
                raise
            if doomed := diagnostics.of_warnings(warnings, source, signature):
                return doomed
            try:
                return self._compiler.link(folder, _DRIVER, *_WRAPPED)
            except Refused as refusal:
                raise _Unlinked(str(refusal)) from refusal


def _loaded_bytes(binary: bytes) -> int:
    """The memory that a 64-bit ELF program takes before it runs, or 0 if that is not known."""
    try:
        table, step, count = struct.unpack_from("32xQ14xHH", binary)
        segments = [struct.unpack_from("I36xQ", binary, table + n * step) for n in range(count)]
    except (struct.error, OverflowError):
        return 0
    return sum(size for kind, size in segments if kind == 1)
