"""What a problem can draw of an input and its answer."""

from dataclasses import dataclass
from typing import TypeAlias

Square: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Board:
    """One best path, both ends included. `bounds` is (x0, y0, x1, y1), or None for no edges."""

    start: Square
    target: Square
    path: tuple[Square, ...]
    bounds: tuple[int, int, int, int] | None = None
    blocked: tuple[Square, ...] = ()
