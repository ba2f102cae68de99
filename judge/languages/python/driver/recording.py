"""Records a case line by line, as `judge.languages.traces` describes."""

import json
import linecache
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dis import opmap
from types import CodeType, FrameType
from typing import Any

from . import faults, nodes, snapshot, streams
from .quiet_lines import quiet_lines

_MOST_ITEMS, _MOST_NEW_OBJECTS = 256, 400
# A frame that is left at any other instruction is left by an exception.
_LEAVING = {opmap.get(name) for name in ("RETURN_VALUE", "RETURN_CONST", "YIELD_VALUE", "RESUME")}
_NODE_METHODS = tuple(f"{name}." for name in nodes.CLASSES)
_ABSENT = object()
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_clock = time.monotonic if sys.platform == "wasi" else time.process_time
_settrace = sys.settrace


class _Call:
    def __init__(self, frame: FrameType, shared: list[str]) -> None:
        self.frame, self.shared = frame, shared
        self.values: dict[str, Any] = {}
        self.slots: dict[str, snapshot.Slot] = {}
        self.announced = False


class Recorder:
    def __init__(self, request: bytes, send: Callable[[bytes], None]) -> None:
        self._limits, self._send = json.loads(request[1:]), send
        self._heap = snapshot.Heap(_MOST_ITEMS, _MOST_NEW_OBJECTS)
        self._stack: list[_Call] = []
        self._shared: dict[CodeType, list[str]] = {}
        self._unsent: list[dict[str, Any]] = []
        self._steps = self._bytes = self._printed = 0
        self._deadline = 0.0
        self._quiet: set[int] = set()
        with suppress(RecursionError):
            self._quiet = quiet_lines("".join(linecache.getlines(faults.FILE)))
        # The frame that is running a quiet line, if any.
        self._resting: FrameType | None = None
        self._ended = False

    def around(self, answer: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def recorded(args: Any) -> Any:
            self._deadline = _clock() + self._limits["seconds"]
            _settrace(self._enter)
            try:
                return answer(args)
            finally:
                # Python drops a tracer that fails, as it does when the stack runs out.
                self._end("interrupted" if self._stack else None)

        return recorded

    def _enter(self, frame: FrameType, event: str, arg: Any) -> Any:
        code = frame.f_code
        # Comprehensions and lambdas are part of their line.
        if code.co_filename != faults.FILE or code.co_name[0] == "<":
            return None
        if not self._stack and code.co_qualname.startswith(_NODE_METHODS):
            return None
        if code not in self._shared:
            self._shared[code] = snapshot.shared_names(frame)
        self._stack.append(_Call(frame, self._shared[code]))
        return self._event

    def _event(self, frame: FrameType, event: str, arg: Any) -> Any:
        if self._ended:
            return None
        try:
            if event == "line":
                self._line(frame)
            elif event == "return":
                self._leave(frame, arg)
        except (RecursionError, MemoryError):
            self._end("interrupted")
        return self._event

    def _line(self, frame: FrameType) -> None:
        if self._steps == self._limits["steps"]:
            return self._end("steps")
        self._steps += 1
        self._unsent.append(self._moment(frame))
        # Often at first, so that little is lost if the process is stopped.
        if len(self._unsent) > min(self._steps >> 5, 50):
            self._flush()
            if self._bytes > self._limits["bytes"]:
                self._end("bytes")
            elif _clock() > self._deadline:
                self._end("seconds")
        return None

    def _leave(self, frame: FrameType, result: Any) -> None:
        if self._stack[-1].announced:
            raised = result is None and frame.f_code.co_code[frame.f_lasti] not in _LEAVING
            self._unsent.append(self._moment(frame, _ABSENT if raised else result, leaving=True))
        self._stack.pop()

    def _moment(
        self, frame: FrameType, result: Any = _ABSENT, leaving: bool = False
    ) -> dict[str, Any]:
        heap, stack, code = self._heap, self._stack, frame.f_code
        moment: dict[str, Any] = {"line": frame.f_lineno or code.co_firstlineno}
        if heap.crowded:
            heap.keep_only(slot for each in stack for slot in each.slots.values())
        if self._resting is not frame or leaving:
            heap.look()
        self._resting = frame if moment["line"] in self._quiet and not leaving else None
        changes: list[Any] = []
        self._compare(len(stack) - 1, changes)
        # A nested function may have assigned to a variable of the method around it.
        if code.co_freevars and len(stack) > 1 and (changes or leaving):
            self._compare(0, changes)
        if not stack[-1].announced:
            stack[-1].announced = True
            parameters = code.co_varnames[: code.co_argcount]
            moment["enters"] = {"name": code.co_name[:60], "parameters": parameters[:20]}
        if leaving:
            moment["leaves"] = {"result": None if result is _ABSENT else heap.slot(result)}
        if changes:
            moment["variables"] = changes
        if objects := heap.take():
            moment["objects"] = objects
        if (printed := streams.printed()) != self._printed:
            moment["printed"], self._printed = printed - self._printed, printed
        return moment

    def _compare(self, depth: int, changes: list[Any]) -> None:
        call = self._stack[depth]
        before, now = call.values, dict(call.frame.f_locals)
        for name in call.shared:
            now.setdefault(name, call.frame.f_globals.get(name))
        call.values, added = now, 0
        for name, value in now.items():
            if (old := before.get(name, _ABSENT)) is not value:
                added += old is _ABSENT
                slot = self._heap.slot(value) if snapshot.is_data(value) else None
                if slot != call.slots.get(name):
                    changes.append((depth, name[:60], slot))
                    if slot is None:
                        del call.slots[name]
                    else:
                        call.slots[name] = slot
        if len(before) + added > len(now):
            for name in call.slots.keys() - now.keys():
                changes.append((depth, name[:60], None))
                del call.slots[name]

    def _flush(self) -> None:
        line = b"@%s\n" % _encode(self._unsent).encode()
        self._unsent.clear()
        self._bytes += len(line)
        self._send(line)

    def _end(self, cut: str | None) -> None:
        """The solution runs on unwatched, to its verdict."""
        _settrace(None)
        if not self._ended:
            self._ended = True
            self._flush()
            self._send(b"@%s\n" % _encode(cut or "whole").encode())
            self._stack.clear()
