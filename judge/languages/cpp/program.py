"""A compiled solution: it runs from memory, and its faults are given the learner's lines."""

import codecs
import json
import re
from collections.abc import Sequence
from contextlib import suppress

from judge.languages.cpp.compiler import Compiler, Refused
from judge.languages.cpp.renewing import RenewingProcess
from judge.sandbox import Exit, Process, Usage
from judge.sandbox.linux.launcher import FIRST_FILE, Command
from judge.sandbox.linux.memory_file import sealed_file

# Stacks take address space long before they take memory. The host watches real memory.
STACK_ROOM_MB = 1280
_STACK_MB = 128
_OWN_FILE = f"/proc/self/fd/{FIRST_FILE}"
_FAULT = re.compile(
    rb'^!\{"kind":"(\w{1,9})","message":("[^"\n]{0,4000}"),"line":(\d{1,9}),'
    rb'"frames":"((?:[0-9a-f]{1,16} ){0,24})"\}$',
    re.M,
)
_PLACE = re.compile(r"^(?:.*/)?solution\.cpp:([1-9]\d{0,8})\b", re.M)
# The solution can forge faults, and each look-up costs the host a process.
_MOST_LOOKUPS = 24
_SHOWN_FRAMES = 6
_MOST_ADDRESSES = 500


class CppProgram:
    def __init__(self, compiler: Compiler, binary: bytes, source: str, memory_mb: int) -> None:
        self._compiler = compiler
        self._lines = source.split("\n")
        self._places: dict[bytes, list[int]] = {}
        self._lookups = 0
        self._file = sealed_file("solution", binary)
        tools = compiler.tools
        folders = dict.fromkeys(str(path.parent) for path in tools.libraries if "c++" in path.name)
        self._command = Command(
            argv=[_OWN_FILE, str(memory_mb)],
            readable=tools.libraries,
            runnable=[tools.loader],
            limits={
                "AS": (memory_mb + STACK_ROOM_MB) * 2**20,
                # Endless recursion must meet the end of the stack before the memory limit.
                "STACK": min(_STACK_MB, memory_mb // 2) * 2**20,
            },
            environment={"MALLOC_ARENA_MAX": "1", "LD_LIBRARY_PATH": ":".join(folders)},
            files=[self._file.fileno()],
        )

    def start(self) -> Process:
        process = RenewingProcess(lambda: self._compiler.launcher.start(self._command))
        return _CppProcess(process, self)

    def close(self) -> None:
        self._file.close()

    def lines_at(self, addresses: Sequence[str]) -> dict[str, list[int]]:
        frames = [address.encode() for address in dict.fromkeys(addresses)][:_MOST_ADDRESSES]
        self._look_up([frame for frame in frames if frame not in self._places])
        return {frame.decode(): self._places.get(frame, []) for frame in frames}

    def with_lines(self, fault: re.Match[bytes]) -> bytes:
        try:
            message = json.loads(fault[2])
        except ValueError:
            return fault[0]
        frames = fault[4].split()
        self._look_up([frame for frame in frames if frame not in self._places])
        found = [int(fault[3]), *(n for frame in frames for n in self._places.get(frame, ()))]
        numbers = [n for n in dict.fromkeys(found) if 0 < n <= len(self._lines)][:_SHOWN_FRAMES]
        for number in numbers:
            lead = "Line" if number == numbers[0] else "Called from line"
            message += f"\n{lead} {number}: {self._lines[number - 1].strip()[:200]}"
        told = {"kind": fault[1].decode(), "message": message, "line": next(iter(numbers), None)}
        return b"!" + json.dumps(told).encode()

    def _look_up(self, frames: list[bytes]) -> None:
        finder = self._compiler.tools.line_finder
        if not frames or not finder or self._lookups >= _MOST_LOOKUPS:
            return
        self._lookups += 1
        arguments = ["-a", "-i", "-s", "-e", _OWN_FILE, *map(bytes.decode, frames)]
        with suppress(Refused):
            said = self._compiler.run(finder, arguments, None, files=self._command.files)
            for frame, part in zip(frames, re.split(r"(?m)^0x\w+$", said)[1:], strict=False):
                self._places[frame] = [int(number) for number in _PLACE.findall(part)]


class _CppProcess:
    """Rewrites the driver's replies as they pass."""

    def __init__(self, process: Process, program: CppProgram) -> None:
        self._process = process
        self._program = program
        self._unfinished = b""

    def read(self, timeout: float) -> tuple[bytes, bytes] | Exit:
        read = self._process.read(timeout)
        if isinstance(read, Exit):
            return read
        channel, self._unfinished = self._unfinished + read[0], b""
        if not channel.isascii():
            # A std::string may hold any bytes, and a read may end in the middle of a character.
            text, used = codecs.utf_8_decode(channel, "replace", False)
            channel, self._unfinished = text.encode(), channel[used:]
        if b"!{" in channel:
            channel = _FAULT.sub(self._program.with_lines, channel)
        return channel, read[1]

    def send(self, data: bytes) -> None:
        self._process.send(data)

    def cpu_seconds(self) -> float:
        return self._process.cpu_seconds()

    def usage(self) -> Usage:
        return self._process.usage()

    def waiting(self) -> bool:
        return self._process.waiting()

    def close(self) -> None:
        self._process.close()
