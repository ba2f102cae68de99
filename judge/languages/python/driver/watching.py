"""Tells the host where a case is, once it has run long, in the sightings of `wire`.

A timer on CPU time does the looking, so a quick case pays nothing. Where there are no timers, the
host can ask for a case that has already failed to be followed line by line.
"""

import json
import signal
import sys
from _thread import _count as other_threads
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable
from itertools import islice
from math import inf
from time import monotonic
from types import FrameType
from typing import Any

from .faults import FILE
from .loops import Prover, Source
from .states import attributes

FOLLOW = b"~"
_TICK_SECONDS = 0.025
_QUIET_TICKS, _TICKS_A_COUNT = 4, 4
_PROOF_TICKS = (12, 24, 120, 480)
# Following a line costs a few microseconds, so this is under a hundredth of a case's time.
_LINES_A_TICK = 30
_SHARE_FOR_STATES = 0.3
_DEEPEST, _MOST_FRAMES = 64, 8
_SIZED = frozenset(map(id, (list, deque, set, dict, defaultdict, Counter, OrderedDict, str)))
_LARGE, _TAIL = 1000, 512
_READS_LOCALS = {"locals", "vars", "exec", "eval", "f_locals"}
_encode = json.JSONEncoder(separators=(",", ":")).encode


class Watcher:
    """One for each process. It raises nothing into the solution."""

    def __init__(self, send: Callable[[bytes], None]) -> None:
        self.ticks = 0
        self._send = send
        self._source: Source | None = None
        self._prover: Prover | None = None
        self._lines_left = 0
        # These three are for a case that is followed throughout.
        self._due: float | None = None
        self._reached: set[int] = set()
        self._last_line = 0
        if sys.platform != "wasi":
            signal.signal(signal.SIGPROF, self._on_timer)
            signal.setitimer(signal.ITIMER_PROF, _TICK_SECONDS, _TICK_SECONDS)

    def next_case(self) -> None:
        self.ticks = 0
        if self._prover:
            self._end_proof()

    def follow(self) -> None:
        self._due = monotonic()
        sys.settrace(self._on_line)

    def _on_timer(self, _: int, frame: FrameType | None) -> None:
        self.ticks += 1
        # Not `suppress`: at the limit of recursion, the call that it takes would raise.
        try:
            if self.ticks >= _QUIET_TICKS and sys.gettrace() is None:
                self._look(frame)
        except Exception:
            return

    def _look(self, frame: FrameType | None) -> None:
        frames = _own_frames(frame)
        if not frames:
            return
        sighting: dict[str, object] = {"lines": [each.f_lineno for each in frames]}
        if self.ticks % _TICKS_A_COUNT == 0:
            sighting |= _collections(frames)
            _drop_copies_of_locals(frames)
        self._tell(sighting)
        seconds = self.ticks * _TICK_SECONDS * _SHARE_FOR_STATES
        if self.ticks in _PROOF_TICKS and self._begin_proof(seconds):
            for each in frames:
                each.f_trace = self._on_line
            sys.settrace(self._on_line)

    def _begin_proof(self, seconds: float) -> bool:
        self._source = self._source or Source()
        if self._source.loops and not _can_be_interrupted():
            self._prover = Prover(self._source, seconds)
            self._lines_left = self.ticks * _LINES_A_TICK
        return self._prover is not None

    def _end_proof(self) -> None:
        self._prover = None
        if self._due is None:
            sys.settrace(None)

    def _on_line(self, frame: FrameType, event: str, _: object) -> Any:
        try:
            own = frame.f_code.co_filename == FILE
            if self._due is not None and own and event == "line":
                self._follow(frame, self._due)
            if self._prover:
                self._prove(self._prover, frame, event if own else "")
        except Exception:
            self._prover = None
            sys.settrace(None)
        return self._on_line

    def _prove(self, prover: Prover, frame: FrameType, event: str) -> None:
        self._lines_left -= 1
        if event == "return":
            prover.leave(frame)
        elif event == "line" and (loop := prover.at_line(frame)) and not _can_be_interrupted():
            self._tell({"lines": [frame.f_lineno], "endless": loop})
            self._lines_left = 0
        if self._lines_left <= 0:
            self._end_proof()

    def _follow(self, frame: FrameType, due: float) -> None:
        if monotonic() >= due:
            self.ticks += 1
            # The time that has just passed belongs to the line before.
            self._tell({"lines": [self._last_line], **_collections(_own_frames(frame))})
            self._due = monotonic() + _TICK_SECONDS
            if self.ticks % _TICKS_A_COUNT == 0 and not self._prover:
                self._begin_proof(inf)
        self._last_line = frame.f_lineno
        if frame.f_lineno not in self._reached:
            # One line may be all that it takes, and then there is no later chance to name it.
            self._reached.add(frame.f_lineno)
            self._tell({"lines": [frame.f_lineno], "first": True})

    def _tell(self, sighting: dict[str, object]) -> None:
        self._send(b"~%s\n" % _encode(sighting).encode())


def _can_be_interrupted() -> bool:
    if sys.platform == "wasi":
        return False
    timers = (signal.ITIMER_REAL, signal.ITIMER_VIRTUAL)
    try:
        # Setting a timer to what it held is the only way that the sandbox allows of reading it.
        held = [signal.setitimer(timer, 0) for timer in timers]
    except OSError:
        return True
    for timer, setting in zip(timers, held, strict=True):
        signal.setitimer(timer, *setting)
    return other_threads() > 0 or any(delay for delay, _ in held)


def _own_frames(frame: FrameType | None) -> list[FrameType]:
    """Innermost first, and empty if this module was itself at work."""
    frames: list[FrameType] = []
    for _ in range(_DEEPEST):
        if frame is None or len(frames) == _MOST_FRAMES:
            break
        if frame.f_globals is globals():
            return []
        if frame.f_code.co_filename == FILE:
            frames.append(frame)
        frame = frame.f_back
    return frames


def _collections(frames: list[FrameType]) -> dict[str, object]:
    """The lengths of the largest, and the names of those that are full of duplicates."""
    named: dict[str, Any] = {}
    for frame in reversed(frames):
        names = frame.f_globals
        named |= {name: names[name] for name in frame.f_code.co_names if name in names}
        named |= frame.f_locals
    named |= {f"self.{name}": each for name, each in (attributes(named.get("self")) or {}).items()}
    sizes = {name: len(each) for name, each in named.items() if id(type(each)) in _SIZED}
    large = sorted((n for n in sizes if sizes[n] >= _LARGE), key=sizes.__getitem__)[-4:]
    return {
        "sizes": {name: sizes[name] for name in large},
        "duplicates": [name for name in large if _has_duplicates(named[name])],
    }


def _has_duplicates(items: Any) -> bool:
    """Whether its newest items are rows of integers, such as squares, and most occur again."""
    if type(items) is not list and type(items) is not deque:
        return False
    distinct = set()
    for item in islice(reversed(items), _TAIL):
        is_row = (type(item) is tuple or type(item) is list) and 2 <= len(item) <= 4
        if not is_row or any(type(part) is not int for part in item):
            return False
        distinct.add(tuple(item))
    return len(distinct) <= _TAIL // 2


def _drop_copies_of_locals(frames: list[FrameType]) -> None:
    """Before Python 3.13, `f_locals` is a copy, which would keep dead values in memory."""
    for frame in frames if sys.version_info < (3, 13) else ():
        is_function = frame.f_code.co_flags & 1
        if is_function and _READS_LOCALS.isdisjoint(frame.f_code.co_names):
            frame.f_locals.clear()
