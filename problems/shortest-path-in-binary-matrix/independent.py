"""The grid as the bits of one integer, smeared by shifts: no queue and no list of moves."""

from itertools import product


def solve(grid):
    # A spare bit after each row keeps a sideways shift from reaching the next row.
    stride = len(grid) + 1
    free = int("0".join("".join("10"[cell] for cell in row) for row in grid), 2)
    # The last cell is the lowest bit, so the smear runs from the target to the start.
    start = 1 << (len(grid) * stride - 2)
    before, reached, cells = 0, free & 1, 1
    while reached != before:
        if reached & start:
            return cells
        wide = reached | reached << 1 | reached >> 1
        before, reached = reached, (wide | wide << stride | wide >> stride) & free
        cells += 1
    return -1


def survey():
    """Every grid up to 3 × 3, and every 4 × 4 grid with open ends, up to reflection."""
    small = ((n, cells) for n in (1, 2, 3) for cells in product((0, 1), repeat=n * n))
    open_ended = ((4, (0, *cells, 0)) for cells in product((0, 1), repeat=14))
    for n, cells in (*small, *open_ended):
        grid = [list(cells[r * n : r * n + n]) for r in range(n)]
        if n < 4 or grid <= [list(column) for column in zip(*grid, strict=True)]:
            yield (grid,), solve(grid)
