"""What a problem can draw of an input and its answer."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal, TypeAlias

from pydantic import TypeAdapter

Square: TypeAlias = tuple[int, int]
Kind: TypeAlias = Literal["board", "route", "grid", "track", "chain"]


@dataclass(frozen=True)
class Board:
    """One best path, both ends included. `bounds` is (x0, y0, x1, y1), or None for no edges."""

    kind: ClassVar[Kind] = "board"
    start: Square
    target: Square
    path: tuple[Square, ...]
    bounds: tuple[int, int, int, int] | None = None
    blocked: tuple[Square, ...] = ()


@dataclass(frozen=True)
class Route:
    """A path too long to list. Each leg is a move, (dx, dy), and how many times it is made."""

    kind: ClassVar[Kind] = "route"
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


@dataclass(frozen=True)
class Grid:
    """Cells are (row, column), with row 0 at the top. An empty path means that there is none."""

    kind: ClassVar[Kind] = "grid"
    rows: int
    columns: int
    start: Square
    target: Square
    path: tuple[Square, ...]
    blocked: tuple[Square, ...] = ()


@dataclass(frozen=True)
class Track:
    """Squares count from 1 at the bottom left, snaking upward. A move is (landed, ended)."""

    kind: ClassVar[Kind] = "track"
    side: int
    jumps: tuple[tuple[int, int], ...]
    moves: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Chain:
    """`words` has both ends, or is empty if no chain joins them."""

    kind: ClassVar[Kind] = "chain"
    start: str
    target: str
    words: tuple[str, ...]


Picture: TypeAlias = Board | Route | Grid | Track | Chain

_READERS: dict[str, TypeAdapter[Any]] = {
    shape.kind: TypeAdapter(shape) for shape in (Board, Route, Grid, Track, Chain)
}


def read_picture(drawn: object) -> Picture:
    """What a reference's `picture()` returned, or ValueError."""
    if not isinstance(drawn, dict):
        raise ValueError(f"must return a dict or None, not {type(drawn).__name__}")
    kind = drawn.get("kind", "board")
    if kind == "board" and "legs" in drawn and not drawn.get("path"):
        kind = "route"
    if kind not in _READERS:
        raise ValueError(f"unknown kind {kind!r}: use {', '.join(_READERS)}")
    picture: Picture = _READERS[kind].validate_python(drawn)
    return picture
