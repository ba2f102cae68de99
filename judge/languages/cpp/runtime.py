"""Compiles solutions, and remembers the last few."""

import re
import struct
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from judge.languages.cpp import diagnostics, installed
from judge.languages.cpp import source as cpp
from judge.languages.cpp.compiler import Compiler, Refused, scratch
from judge.languages.cpp.installed import PRECOMPILED, PRELUDE, SOURCE
from judge.languages.cpp.prebuilt import Prebuilt
from judge.languages.cpp.program import STACK_ROOM_MB, CppProgram
from judge.languages.cpp.selftest import self_test
from judge.languages.language import Program, Status
from judge.languages.signature import Signature
from judge.languages.uncompiled import Uncompiled
from judge.sandbox.linux.launcher import Launcher

_REMEMBERED = 8
_CALL, _DRIVER = "call.hpp", "driver.o"
_BAD_HEADER = re.compile(r"^(cc1plus|<command-line>): .*(PCH|precompiled header)", re.M)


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

    def close(self) -> None:
        self._launcher.close()
        # That killed any build, which needs a moment to remove its files.
        self.prebuilt.wait(0.5)

    def _build(self, source: str, signature: Signature) -> bytes | Uncompiled:
        return self._build_with(self.prebuilt.header(), source, signature)

    def _build_with(
        self, header: Path | None, source: str, signature: Signature
    ) -> bytes | Uncompiled:
        files: dict[str, bytes | Path] = {
            SOURCE: source.encode(errors="replace") + b"\n",
            PRELUDE: self.prebuilt.prelude,
            _CALL: cpp.call(signature).encode(),
            _DRIVER: self.prebuilt.driver(),
        }
        if header:
            files[PRECOMPILED] = header
        with scratch(files) as folder:
            try:
                options = ("-include", PRELUDE, "-include", _CALL, "-fno-diagnostics-show-caret")
                self._compiler.compile(folder, *options, precompiled=header)
            except Refused as refusal:
                if header and _BAD_HEADER.search(str(refusal)):
                    self.prebuilt.discard_header()
                    return self._build_with(None, source, signature)
                return diagnostics.of_compiler(str(refusal), source, signature)
            try:
                return self._compiler.link(folder, _DRIVER, "--wrap=main")
            except Refused as refusal:
                return diagnostics.of_tool(str(refusal))


def _loaded_bytes(binary: bytes) -> int:
    """The memory that a 64-bit ELF program takes before it runs, or 0 if that is not known."""
    try:
        table, step, count = struct.unpack_from("32xQ14xHH", binary)
        segments = [struct.unpack_from("I36xQ", binary, table + n * step) for n in range(count)]
    except (struct.error, OverflowError):
        return 0
    return sum(size for kind, size in segments if kind == 1)
