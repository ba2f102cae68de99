"""A game of snakes and ladders."""

from dataclasses import asdict, dataclass
from typing import ClassVar, Literal

from judge.catalog.pictures.figure import Figure, count, listed
from judge.catalog.pictures.paths import ASTRAY, OFF_BOARD


@dataclass(frozen=True)
class Track:
    """Squares count from 1 at the bottom left, snaking upward. A move is (landed, ended)."""

    kind: ClassVar[Literal["track"]] = "track"
    side: int
    jumps: tuple[tuple[int, int], ...]
    moves: tuple[tuple[int, int], ...]

    def fault(self) -> str | None:
        last = self.side**2
        if not all(1 <= square <= last for pair in self.jumps + self.moves for square in pair):
            return OFF_BOARD
        jumps, at = dict(self.jumps), 1
        for landed, ended in self.moves:
            if landed <= at:
                return f"does not move forward from square {at}"
            if ended != jumps.get(landed, landed):
                return f"goes from square {landed} to {ended}, which its jumps do not"
            at = ended
        return ASTRAY if self.moves and at != last else None

    def figure(self) -> Figure:
        return Figure(self.kind, asdict(self), self._words(), (42 * self.side + 4,) * 2)

    def _words(self) -> str:
        words = f"Squares 1 to {self.side**2}."
        words += listed("Ladders", [f"{a} to {b}" for a, b in self.jumps if b > a])
        words += listed("Snakes", [f"{a} to {b}" for a, b in self.jumps if b < a])
        if not self.moves:
            return f"{words} The last square cannot be reached."
        stops = (
            f"{a}" if a == b else f"{a}, {'up' if b > a else 'down'} to {b}" for a, b in self.moves
        )
        return f"{words} In {count(len(self.moves), 'move')}: 1 → {' → '.join(stops)}."
