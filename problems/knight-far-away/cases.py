"""The suite, laid out along the problem's structure.

Answers are irregular only next to the origin. Further out they follow one pattern beside the axes,
with period 4, and one beside the diagonals, with period 3. The two meet on the line of a knight's
move. Each is covered close in, where a failure is easy to read, and again at the rim.

Far cases cost a right solution nothing. There are many so that a compiled loop of one step per
move, which can finish one of them, runs out of total time.
"""

from itertools import count, product

REACH = 10**9


def image(x, y, turn):
    """One of the eight mirror images of (x, y)."""
    if turn & 1:
        x, y = y, x
    return (-x if turn & 2 else x), (-y if turn & 4 else y)


def seams(x):
    """On and beside the axis, the knight's line and the diagonal."""
    return 0, 1, 2, x // 2 - 1, x // 2, x // 2 + 1, x - 2, x - 1, x


def cases(rng):
    turns = count()

    # The irregular neighbourhood, whole.
    yield from product(range(-4, 5), repeat=2)

    # Every shape of target where striding hands over to searching.
    for x in range(5, 14):
        for y in range(x + 1):
            yield image(x, y, next(turns))

    # Every order of magnitude, on a seam and off it.
    for power in range(1, 9):
        for _ in range(2):
            x = rng.randint(2 * 10**power, 10 ** (power + 1))
            yield image(x, rng.choice(seams(x)), next(turns))
            yield image(x, rng.randint(0, x), next(turns))

    # Just past where 16-bit integers, 32-bit squares and 32-bit floats give out.
    for x in (2**15 + 1, 46_341, 2**16 + 1, 2**24 + 1, 2**25 + 1):
        for y in (0, x):
            yield image(x, y, next(turns))

    # The rim: every seam in every residue of both periods, and each corner and axis.
    for x in range(REACH - 11, REACH + 1):
        for y in seams(x):
            yield image(x, y, next(turns))
    yield from product((-REACH, 0, REACH), repeat=2)

    # Far targets in general position.
    for _ in range(64):
        x = rng.randint(REACH * 3 // 4, REACH)
        yield image(x, rng.randint(0, x), next(turns))


def cost(x, y):
    return abs(x) + abs(y)
