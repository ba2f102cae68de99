"""What the kinds of path share."""

from collections.abc import Collection, Sequence
from typing import TypeAlias

Square: TypeAlias = tuple[int, int]
Box: TypeAlias = tuple[int, int, int, int]  # The least x and y, then the greatest.

ASTRAY = "does not lead from start to target"
OFF_BOARD = "leaves the board"

MAX_SIDE = 16  # Squares across at full size. A wider figure shrinks its squares to fit.
_CELL = 32


def room_for(box: Box) -> tuple[int, int]:
    """The pixels that these squares need, with their axes."""
    columns, rows = box[2] - box[0] + 1, box[3] - box[1] + 1
    cell = _CELL * min(1, MAX_SIDE / max(columns, rows, 1))
    return round(columns * cell) + 40, round(rows * cell) + 34


def box_around(squares: Collection[Square]) -> Box:
    xs, ys = zip(*squares, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def path_fault(
    path: Sequence[Square], ends: tuple[Square, Square], blocked: Sequence[Square], box: Box | None
) -> str | None:
    # An empty path stands for a target that cannot be reached.
    if path and (path[0], path[-1]) != ends:
        return ASTRAY
    if set(path) & set(blocked):
        return "lands on a blocked square"
    if box and not all(box[0] <= x <= box[2] and box[1] <= y <= box[3] for x, y in path):
        return OFF_BOARD
    return None
