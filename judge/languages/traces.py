"""Recording a Python run: more lines on the channel of `judge.languages.wire`.

    @{"steps": N, "bytes": N, "seconds": N}     from the host: record the next case, so far
    @[MOMENT, ...]                              from the driver, as the case runs
    @"whole"                                    the end, or else the name of what cut it short

A moment holds only what changed since the one before. The solution shares the driver's process, so
the host checks each line, and holds the recording to the limits itself.
"""

import json
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Literal, NotRequired

from pydantic import Field, TypeAdapter
from typing_extensions import TypedDict

from judge.languages.language import Program
from judge.languages.snapshots import Count, Name, Number, Object, Slot, written
from judge.sandbox import Exit, Process, Usage

MOST_STEPS, MOST_BYTES, MOST_SECONDS = 5000, 2 * 2**20, 1.5
Cut = Literal["steps", "bytes", "seconds", "interrupted", "garbled"]
_LIMITS = {"steps": MOST_STEPS, "bytes": MOST_BYTES, "seconds": MOST_SECONDS}
_REQUEST = b"@%s\n" % json.dumps(_LIMITS).encode()
# The driver looks at its limits between lines, so its last line may pass them.
_MOST_READ = 2 * MOST_BYTES


class Entry(TypedDict):
    """The host adds `text`: the call with its arguments."""

    name: Name
    parameters: Annotated[list[Name], Field(max_length=20)]
    text: NotRequired[str]


class Return(TypedDict):
    """`result` is null if an exception ended the call. The host adds `text`."""

    result: Slot | None
    text: NotRequired[str]


class Moment(TypedDict):
    """`variables` are each a depth in the stack, a name, and a slot or null for none any more.

    `printed` counts the bytes that were added to the output.
    """

    line: Count
    enters: NotRequired[Entry]
    leaves: NotRequired[Return]
    variables: NotRequired[list[tuple[Count, Name, Slot | None]]]
    objects: NotRequired[dict[Number, Object]]
    printed: NotRequired[Count]


class Step(Moment):
    """The moment before a line runs. `returns` are those at which calls end, before the next."""

    returns: NotRequired[list[Moment]]


@cache
def _adapter() -> TypeAdapter[list[Moment] | Literal["whole", Cut]]:
    return TypeAdapter(list[Moment] | Literal["whole", Cut])


class Recording:
    """The steps of one case, from as many processes as it takes."""

    def __init__(self, lines: int) -> None:
        """`lines` is how many the source has."""
        self.steps: list[Step] = []
        self._lines, self._bytes = lines, 0
        self._cut: Cut | None = None
        self._open = False
        self._stack: list[dict[str, Slot | None]] = []
        self._objects: dict[str, Object] = {}

    @property
    def cut(self) -> Cut | None:
        return self._cut or ("interrupted" if self._open else None)

    def admits(self, size: int) -> bool:
        self._bytes += size
        if self._bytes > _MOST_READ:
            self._cut = self._cut or "bytes"
        return self._cut is None

    def add(self, line: bytes) -> None:
        try:
            said = _adapter().validate_json(line)
            self._open = isinstance(said, list)
            if isinstance(said, list):
                for moment in said:
                    self._add(moment)
            elif said != "whole":
                self._cut = said
        except (ValueError, IndexError):
            self._cut = "garbled"

    def _add(self, moment: Moment) -> None:
        stack, objects = self._stack, self._objects
        if entry := moment.get("enters"):
            stack.append({})
        if not (stack and 0 < moment["line"] <= self._lines):
            raise ValueError("no such place")
        for depth, name, slot in moment.get("variables", ()):
            stack[depth][name] = slot
        objects.update(moment.get("objects", ()))
        if entry:
            given = [(name, stack[-1].get(name)) for name in entry["parameters"] if name != "self"]
            texts = [written(slot, objects, 24) for _, slot in given if slot is not None]
            entry["text"] = f"{entry['name']}({', '.join(texts)})"
        if (left := moment.get("leaves")) is not None:
            if entry:
                raise ValueError("a call without a line")
            left["text"] = "" if left["result"] is None else written(left["result"], objects, 40)
            self.steps[-1].setdefault("returns", []).append(moment)
            stack.pop()
        elif len(self.steps) < MOST_STEPS:
            self.steps.append(moment)  # type: ignore[arg-type]
        else:
            self._cut = "steps"


@dataclass(frozen=True)
class RecordedProgram:
    """To a grader it is the program itself: the recording's lines never reach it."""

    program: Program
    recording: Recording

    def start(self) -> Process:
        process = self.program.start()
        process.send(_REQUEST)
        return _Tapped(process, self.recording)

    def close(self) -> None:
        self.program.close()


class _Tapped:
    def __init__(self, process: Process, recording: Recording) -> None:
        self._process, self._recording = process, recording
        self._line = bytearray()
        # Whether the unfinished line is the recording's. None between lines.
        self._tapping: bool | None = None

    def read(self, timeout: float) -> tuple[bytes, bytes] | Exit:
        read = self._process.read(timeout)
        if isinstance(read, Exit):
            return read
        passed = []
        for piece in read[0].splitlines(keepends=True):
            if self._tapping is None:
                self._tapping = piece.startswith(b"@")
            ends = piece.endswith(b"\n")
            if not self._tapping:
                passed.append(piece)
            elif self._recording.admits(len(piece)):
                self._line += piece
                if ends:
                    self._recording.add(bytes(self._line[1:]))
                    self._line.clear()
            if ends:
                self._tapping = None
        return b"".join(passed), read[1]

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
