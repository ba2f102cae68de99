from pathlib import Path

from judge.catalog.files import Script

SIZE = 1000
MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))
solve = Script(Path(__file__).with_name("reference.py")).function("solve")


def picture(start_x, start_y, target_x, target_y):
    """One shortest path: of the moves that leave one fewer to go, take the nearest to the goal."""
    start, target = (start_x, start_y), (target_x, target_y)

    def rank(square):
        return solve(*square, *target), (target_x - square[0]) ** 2 + (target_y - square[1]) ** 2

    path = [start]
    for _ in range(solve(*start, *target)):
        x, y = path[-1]
        landings = [(x + dx, y + dy) for dx, dy in MOVES]
        path.append(min((s for s in landings if min(s) >= 1 and max(s) <= SIZE), key=rank))
    return {"start": start, "target": target, "path": path, "bounds": (1, 1, SIZE, SIZE)}
