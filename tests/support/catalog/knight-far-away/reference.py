"""The closed formula, which the editorial proves."""

from bisect import bisect_left

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))
LONGEST_PATH = 600


def solve(x, y):
    far, near = max(abs(x), abs(y)), min(abs(x), abs(y))
    if (far, near) == (1, 0):
        return 3
    if (far, near) == (2, 2):
        return 4
    # A move covers at most 2 along one axis and 3 along both, and always changes colour.
    moves = max((far + 1) // 2, (far + near + 2) // 3)
    return moves + (moves + far + near) % 2


def longest_run(x, y, move):
    """How often a shortest path to (x, y) can make this move. Once one is wasted, it stays so."""
    moves = solve(x, y)

    def wasteful(times):
        return times + solve(x - move[0] * times, y - move[1] * times) > moves

    return bisect_left(range(moves + 1), True, key=wasteful) - 1


def legs(x, y):
    """A shortest path as (move, times). Each leg uses its move up, so there are few."""
    while x or y:
        times, move = max((longest_run(x, y, move), move) for move in MOVES)
        yield move, times
        x, y = x - move[0] * times, y - move[1] * times


def picture(x, y):
    board = {"start": (0, 0), "target": (x, y)}
    if solve(x, y) > LONGEST_PATH:
        return {**board, "path": [], "legs": list(legs(x, y))}
    # Spreading each leg's moves evenly keeps the path near the straight line.
    timed = [((i + 0.5) / times, move) for move, times in legs(x, y) for i in range(times)]
    path = [(0, 0)]
    for _, (dx, dy) in sorted(timed):
        path.append((path[-1][0] + dx, path[-1][1] + dy))
    return {**board, "path": path}
