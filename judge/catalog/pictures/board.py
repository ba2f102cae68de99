"""A knight's path on a chessboard."""

from dataclasses import asdict, dataclass
from typing import ClassVar, Literal

from judge.catalog.pictures.figure import Figure
from judge.catalog.pictures.paths import Box, Square, box_around, path_fault, room_for


@dataclass(frozen=True)
class Board:
    """One best path, both ends included. `bounds` is (x0, y0, x1, y1), or None for no edges."""

    kind: ClassVar[Literal["board"]] = "board"
    start: Square
    target: Square
    path: tuple[Square, ...]
    bounds: Box | None = None
    blocked: tuple[Square, ...] = ()

    def fault(self) -> str | None:
        return path_fault(self.path, (self.start, self.target), self.blocked, self.bounds)

    def figure(self) -> Figure:
        view = self._view()
        return Figure(self.kind, asdict(self) | {"view": view}, self._words(), room_for(view))

    def _view(self) -> Box:
        """All that matters, and one square more where the board has it."""
        x0, y0, x1, y1 = box_around([self.start, self.target, *self.path, *self.blocked])
        wider = x0 - 1, y0 - 1, x1 + 1, y1 + 1
        left, bottom, right, top = self.bounds or wider
        return max(wider[0], left), max(wider[1], bottom), min(wider[2], right), min(wider[3], top)

    def _words(self) -> str:
        if self.start == self.target:
            words = f"The knight starts on its target, {self.start}."
        elif self.path:
            words = f"A path from {self.start} to {self.target}: {' → '.join(map(str, self.path))}."
        else:
            words = f"The knight is on {self.start} and the target is {self.target}."
        if self.blocked:
            words += f" Blocked: {', '.join(map(str, self.blocked))}."
        return words
