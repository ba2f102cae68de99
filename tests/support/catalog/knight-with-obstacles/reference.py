"""Breadth-first search. independent.py confirms it without a queue."""

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


def shortest_path(width, height, start, target, blocked):
    """Both ends included, or empty if there is none."""
    start, target = tuple(start), tuple(target)
    came_from = dict.fromkeys([start, *map(tuple, blocked)])
    queue = [start]
    for square in queue:
        if square == target:
            path = [target]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        x, y = square
        for dx, dy in MOVES:
            a, b = landing = x + dx, y + dy
            if landing not in came_from and 1 <= a <= width and 1 <= b <= height:
                came_from[landing] = square
                queue.append(landing)
    return []


def solve(width, height, start, target, blocked):
    return len(shortest_path(width, height, start, target, blocked)) - 1


def picture(width, height, start, target, blocked):
    return {
        "start": tuple(start),
        "target": tuple(target),
        "path": shortest_path(width, height, start, target, blocked),
        "bounds": (1, 1, width, height),
        "blocked": [tuple(square) for square in blocked],
    }
