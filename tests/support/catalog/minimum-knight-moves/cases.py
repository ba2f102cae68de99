"""The suite, laid out along the problem's structure.

Answers are irregular only next to the origin. Further out they follow two repeating patterns,
one beside the axes and one beside the diagonals, which meet on the line of a knight's move.
A search pays for the square of the distance, so the patterns are covered close in, and the far
cases are kept for what only they can show: table sizes, offsets, depth and speed.
"""

from itertools import count, product

REACH = 300


def image(x, y, turn):
    """One of the eight mirror images of (x, y)."""
    if turn & 1:
        x, y = y, x
    return (-x if turn & 2 else x), (-y if turn & 4 else y)


def cases(rng):
    turns = count()

    # The irregular neighbourhood, whole.
    yield from product(range(-5, 6), repeat=2)

    # Every shape of target for several periods of both patterns, taking the images in turn.
    for x in range(6, 19):
        for y in range(x + 1):
            yield image(x, y, next(turns))

    # Every half-axis and half-diagonal, where a sign is zero or the coordinates tie.
    for turn in range(8):
        yield image(6 + turn % 2, 0, turn)
        yield image(8 + turn % 2, 0, turn)
        yield image(6 + turn % 2, 6 + turn % 2, turn)

    # On and beside the axis, the knight's line and the diagonal, in every residue.
    for x in range(20, 26):
        for y in (0, 1, x // 2 - 1, x // 2, x // 2 + 1, x - 1, x):
            yield image(x, y, next(turns))

    # Middling targets, thinning out with distance.
    for low, high, how_many in ((26, 45, 24), (46, 80, 8), (101, 135, 2)):
        for _ in range(how_many):
            x = rng.randint(low, high)
            yield image(x, rng.randint(0, x), next(turns))

    # The rim: each coordinate at both its limits, and a point in each quadrant.
    yield from ((REACH, 0), (-REACH, 0), (0, REACH), (0, -REACH))
    yield from ((150, 150), (-149, -150), (-200, 100), (37, -262), (176, -124))

    # The largest answer lies just inside the rim, where colour costs one more move.
    yield 0, 1 - REACH


def cost(x, y):
    return x * x + y * y
