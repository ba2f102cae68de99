"""Breadth-first search on a flat copy of the grid, with a blocked border all round."""


def best_path(grid):
    """One shortest clear path, as (row, column) cells. It is empty if there is none."""
    width = len(grid) + 2
    closed = [1] * width
    for row in grid:
        closed += [1, *row, 1]
    closed += [1] * width
    start, target = width + 1, len(closed) - width - 2
    if closed[start] or closed[target]:
        return []

    steps = (width + 1, 1, width, 1 - width, width - 1, -1, -width, -width - 1)
    closed[start] = 1
    came_from, queue = {start: None}, [start]
    for cell in queue:
        for step in steps:
            if not closed[cell + step]:
                closed[cell + step] = 1
                came_from[cell + step] = cell
                queue.append(cell + step)

    path, cell = [], target if target in came_from else None
    while cell is not None:
        path.append((cell // width - 1, cell % width - 1))
        cell = came_from[cell]
    return path[::-1]


def solve(grid):
    return len(best_path(grid)) or -1


def picture(grid):
    n = len(grid)
    return {
        "kind": "grid",
        "rows": n,
        "columns": n,
        "start": (0, 0),
        "target": (n - 1, n - 1),
        "path": best_path(grid),
        "blocked": [(r, c) for r in range(n) for c in range(n) if grid[r][c]],
    }
