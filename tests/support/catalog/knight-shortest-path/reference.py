"""The open-board formula, with the one exception that edges make. independent.py confirms it."""

SIZE = 1000
MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))
CORNERS = {(1, 1), (1, SIZE), (SIZE, 1), (SIZE, SIZE)}


def solve(start_x, start_y, target_x, target_y):
    far, near = abs(target_x - start_x), abs(target_y - start_y)
    if far < near:
        far, near = near, far
    if far <= 2:
        if (far, near) == (1, 0):
            return 3
        if near == 2:
            return 4
        # Both two-move paths between a corner and its diagonal neighbour leave the board.
        if (far, near) == (1, 1) and CORNERS & {(start_x, start_y), (target_x, target_y)}:
            return 4
    # A move covers at most 2 along one axis and 3 along both, and always changes colour.
    moves = max((far + 1) // 2, (far + near + 2) // 3)
    return moves + (moves + far + near) % 2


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
