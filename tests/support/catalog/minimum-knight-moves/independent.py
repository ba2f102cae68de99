"""Breadth-first search with no edges, no symmetry and nothing shared with reference.py."""

from functools import cache

REACH = 300
STEPS = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]


@cache
def distances():
    """Search outwards from the origin until every valid target has been reached."""
    found = {(0, 0): 0}
    layer = [(0, 0)]
    missing = 2 * REACH * (REACH + 1)
    while missing:
        following = []
        for x, y in layer:
            for a, b in STEPS:
                if (square := (x + a, y + b)) not in found:
                    found[square] = found[x, y] + 1
                    following.append(square)
                    missing -= abs(x + a) + abs(y + b) <= REACH
        layer = following
    return found


def solve(x, y):
    return distances()[x, y]


def survey():
    """Every valid input."""
    for (x, y), moves in distances().items():
        if abs(x) + abs(y) <= REACH:
            yield (x, y), moves
