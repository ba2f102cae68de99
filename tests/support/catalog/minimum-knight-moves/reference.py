"""The closed formula. independent.py confirms it on every valid input."""

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


def solve(x, y):
    far, near = max(abs(x), abs(y)), min(abs(x), abs(y))
    if (far, near) == (1, 0):
        return 3
    if (far, near) == (2, 2):
        return 4
    # A move covers at most 2 along one axis and 3 along both, and always changes colour.
    moves = max((far + 1) // 2, (far + near + 2) // 3)
    return moves + (moves + far + near) % 2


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
