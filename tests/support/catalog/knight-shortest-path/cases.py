"""The suite, laid out along the problem's structure.

An answer depends on the offset from start to target, and, for the shortest trips, on the corners.
Offsets are irregular only when tiny; larger ones follow two repeating patterns, one beside the
axes and one beside the diagonals. A search pays for the area that it sweeps, so offsets are
covered close in, and long trips start in corners, which leave a quarter of the area to sweep.
"""

from itertools import count, product

SIZE = 1000


def image(dx, dy, turn):
    """One of the eight mirror images of an offset."""
    if turn & 1:
        dx, dy = dy, dx
    return (-dx if turn & 2 else dx), (-dy if turn & 4 else dy)


def mirrored(start, target, turn):
    """One of the eight mirror images of a trip on the board."""
    squares = [image(x, y, turn) for x, y in (start, target)]
    return [value % (SIZE + 1) for square in squares for value in square]


def inland(rng, dx, dy):
    x, y = (rng.randint(10 + max(0, -d), SIZE - 10 - max(0, d)) for d in (dx, dy))
    return x, y, x + dx, y + dy


def corners():
    """Trips that a corner lengthens, and their look-alikes that it does not."""
    for turn in (0, 2, 4, 6):
        trips = [((1, 1), square) for square in product((1, 2, 3), repeat=2)]
        trips += [((1, 2), (2, 1)), ((2, 2), (3, 3)), ((1, 2), (2, 3)), ((2, 1), (3, 2))]
        for start, target in trips:
            yield mirrored(start, target, turn)
            yield mirrored(target, start, turn)
        yield mirrored((2, 2), (1, 3), turn)
        yield mirrored((3, 1), (2, 2), turn)
        yield mirrored((1, 1), (4, 4), turn)
        yield mirrored((1, 4), (1, 1), turn)


def edges(rng):
    """Along, onto and off each edge, where half of the moves are gone."""
    for turn in range(8):
        x = rng.randint(10, SIZE // 2)
        for start, target in (
            ((x, 1), (x + 1, 1)),
            ((x, 1), (x + 1, 2)),
            ((x, 2), (x + 1, 1)),
            ((x, 1), (x + 2 + turn, 1)),
        ):
            yield mirrored(start, target, turn)


def cases(rng):
    turns = count()
    yield from corners()
    yield from edges(rng)

    # The irregular offsets, whole.
    for dx, dy in product(range(-3, 4), repeat=2):
        yield inland(rng, dx, dy)

    # Every shape of offset for two periods of both patterns, taking the images in turn.
    for dx in range(4, 14):
        for dy in range(dx + 1):
            yield inland(rng, *image(dx, dy, next(turns)))

    # On and beside the axis, the knight's line and the diagonal, in every residue.
    for dx in range(20, 26):
        for dy in (0, 1, dx // 2, dx // 2 + 1, dx - 1, dx):
            yield inland(rng, *image(dx, dy, next(turns)))

    # Middling trips, thinning out with distance.
    for _ in range(24):
        dx = rng.randint(14, 50)
        yield inland(rng, *image(dx, rng.randint(0, dx), next(turns)))
    for low, high, how_many in ((51, 100, 16), (101, 200, 4)):
        for _ in range(how_many):
            start = rng.randint(1, 3), rng.randint(1, 3)
            x = rng.randint(low, high)
            yield mirrored(start, (x, rng.randint(1, x)), next(turns))

    # Long enough for a small error on each move to add up, in each pattern and between them.
    for target in ((260, 2), (231, 12), (243, 122), (181, 170)):
        yield mirrored((1, 2), target, next(turns))

    # Long on both axes, yet in the pattern of the axis: diagonal strides are wasted here.
    yield mirrored((1, 2), (520, 230), next(turns))

    # Both diagonals and an edge: each coordinate rises and falls by the whole board, and the
    # second trip has the largest answer.
    yield from ((1, 1, SIZE, SIZE), (SIZE, 1, 1, SIZE - 1), (SIZE, SIZE, SIZE, 1))


def cost(start_x, start_y, target_x, target_y):
    return (target_x - start_x) ** 2 + (target_y - start_y) ** 2
