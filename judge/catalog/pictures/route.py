"""A knight's path that is too long to list."""

from dataclasses import asdict, dataclass, replace
from typing import ClassVar, Literal

from judge.catalog.pictures.board import Board
from judge.catalog.pictures.figure import Figure, count
from judge.catalog.pictures.paths import ASTRAY, MAX_SIDE, Square, box_around


@dataclass(frozen=True)
class Route:
    """Each leg is a move, (dx, dy), and how many times it is made."""

    kind: ClassVar[Literal["route"]] = "route"
    start: Square
    target: Square
    legs: tuple[tuple[Square, int], ...]

    def corners(self) -> list[Square]:
        """The start, and where each leg ends."""
        squares = [self.start]
        for (dx, dy), times in self.legs:
            x, y = squares[-1]
            squares.append((x + dx * times, y + dy * times))
        return squares

    def fault(self) -> str | None:
        if any(times < 1 or move == (0, 0) for move, times in self.legs):
            return "has a leg that goes nowhere"
        return None if self.corners()[-1] == self.target else ASTRAY

    def figure(self) -> Figure:
        left, bottom, right, top = box_around(self.corners())
        span = max(right - left, top - bottom)
        if span < MAX_SIDE - 2:
            return replace(self._square_by_square().figure(), words=self._words())
        height = 200 * (top - bottom) // span + 16 * len(self.legs) + 62
        return Figure(self.kind, asdict(self), self._words(), (240, height))

    def _words(self) -> str:
        if not self.legs:
            return f"The knight starts on its target, {self.start}."
        moves = count(sum(times for _, times in self.legs), "move")
        legs = ", then ".join(f"{times:,} × {move}" for move, times in self.legs)
        return f"A path of {moves} from {self.start} to {self.target}: {legs}."

    def _square_by_square(self) -> Board:
        path = [self.start]
        for (dx, dy), times in self.legs:
            x, y = path[-1]
            path += [(x + dx * n, y + dy * n) for n in range(1, times + 1)]
        return Board(self.start, self.target, tuple(path))
