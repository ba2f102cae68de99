"""Counts moves of each kind, with no bounds, colours, symmetry or special squares.

Order does not matter, so a path is four signed counts, one for each pair of opposite moves, and
its length is the sum of their sizes. Any three kinds cancel out in some mix of at most five of
each. While three counts are all five or more in size, adding that mix and taking it away change
the length by opposite amounts, so one of the two costs nothing and can be repeated until a count
is below five. Some best path therefore has two counts below five. Try all of those, and solve for
the other two.
"""

from itertools import combinations, product
from random import Random

KINDS = ((2, 1), (1, 2), (2, -1), (1, -2))
FEW = range(-4, 5)
COUNTED, SEARCHED, REACH = 12, 80, 10**9


def lengths(x, y):
    for spare in combinations(KINDS, 2):
        (ax, ay), (bx, by) = spare
        (cx, cy), (dx, dy) = (kind for kind in KINDS if kind not in spare)
        determinant = cx * dy - cy * dx
        for a, b in product(FEW, FEW):
            left_x, left_y = x - a * ax - b * bx, y - a * ay - b * by
            c, c_over = divmod(left_x * dy - left_y * dx, determinant)
            d, d_over = divmod(cx * left_y - cy * left_x, determinant)
            if not c_over and not d_over:
                yield abs(a) + abs(b) + abs(c) + abs(d)


def solve(x, y):
    return min(lengths(x, y))


def rings():
    """Breadth-first search with no edges: the squares at each distance in turn."""
    steps = [(sign * a, sign * b) for a, b in KINDS for sign in (1, -1)]
    before, ring = set(), {(0, 0)}
    while True:
        yield ring
        before, ring = ring, {(x + a, y + b) for x, y in ring for a, b in steps} - before - ring


def survey():
    """Every square within SEARCHED moves by search, then seeded far ones by counting."""
    for moves, ring in zip(range(SEARCHED + 1), rings(), strict=False):
        for square in sorted(ring):
            if moves <= COUNTED and solve(*square) != moves:
                raise AssertionError(f"Counting and searching disagree on {square}")
            yield square, moves
    rng = Random(0)
    for _ in range(500):
        square = rng.randint(-REACH, REACH), rng.randint(-REACH, REACH)
        yield square, solve(*square)
