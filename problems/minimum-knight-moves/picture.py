from pathlib import Path

from judge.catalog.files import Script

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))
solve = Script(Path(__file__).with_name("reference.py")).function("solve")


def picture(x, y):
    """One shortest path: of the moves that leave one fewer to go, take the nearest to the goal."""

    def rank(square):
        dx, dy = x - square[0], y - square[1]
        return solve(dx, dy), dx * dx + dy * dy

    path = [(0, 0)]
    for _ in range(solve(x, y)):
        a, b = path[-1]
        path.append(min(((a + da, b + db) for da, db in MOVES), key=rank))
    return {"start": (0, 0), "target": (x, y), "path": path}
