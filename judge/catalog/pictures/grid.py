"""A path through the cells of a matrix."""

from dataclasses import asdict, dataclass
from typing import ClassVar, Literal

from judge.catalog.pictures.figure import Figure, count, listed
from judge.catalog.pictures.paths import Square, path_fault, room_for


@dataclass(frozen=True)
class Grid:
    """Cells are (row, column), with row 0 at the top. An empty path means that there is none."""

    kind: ClassVar[Literal["grid"]] = "grid"
    rows: int
    columns: int
    start: Square
    target: Square
    path: tuple[Square, ...]
    blocked: tuple[Square, ...] = ()

    def fault(self) -> str | None:
        box = 0, 0, self.rows - 1, self.columns - 1
        return path_fault(self.path, (self.start, self.target), self.blocked, box)

    def figure(self) -> Figure:
        words = f"A grid of {count(self.rows, 'row')} and {count(self.columns, 'column')}. "
        if self.path:
            words += f"A path of {count(len(self.path), 'cell')}, as (row, column): "
            words += " → ".join(map(str, self.path)) + "."
        else:
            words += f"No path leads from {self.start} to {self.target}."
        words += listed("Blocked", [str(cell) for cell in self.blocked])
        return Figure(self.kind, asdict(self), words, room_for((1, 1, self.columns, self.rows)))
