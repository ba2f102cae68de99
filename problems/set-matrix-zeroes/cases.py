from itertools import product

from judge.values import shapes

LOWEST, HIGHEST = -(2**31), 2**31 - 1


def with_zeros(rng, rows, columns, zeros):
    matrix = shapes.grid(rng.choices(range(1, 10), k=rows * columns), rows, columns)
    for r, c in zeros:
        matrix[r][c] = 0
    return (matrix,)


def scattered(rng, rows, columns, count):
    zeros = [(rng.randrange(rows), rng.randrange(columns)) for _ in range(count)]
    return with_zeros(rng, rows, columns, zeros)


def markers():
    """What code might write in a cell to mean "clear this later"."""
    near_ends = [end for step in range(12) for end in (LOWEST + step, HIGHEST - step)]
    repeated = [int(digit * count) for digit in "19" for count in range(2, 10)]
    tens = [10**power + step for power in range(10) for step in (0, 1, 7, 9)]
    counting = [int("123456789"[:count]) for count in range(2, 10)]
    others = [*range(1, 130), *repeated, *tens, *counting, 2**30, 0x3F3F3F3F]
    return [*near_ends, *others, *(-value for value in others)]


def cases(rng):
    # Every placing of zeros in the smallest oblongs, and of one or two in larger ones.
    for rows, columns in ((2, 3), (3, 2)):
        cells = list(product(range(rows), range(columns)))
        for mask in range(64):
            zeros = [cell for i, cell in enumerate(cells) if mask >> i & 1]
            yield with_zeros(rng, rows, columns, zeros)
    for cell in product(range(4), range(3)):
        yield with_zeros(rng, 4, 3, [cell])
        yield with_zeros(rng, 4, 5, [cell, (rng.randrange(4), rng.randrange(5))])
    for _ in range(40):
        yield scattered(rng, rng.randint(3, 9), rng.randint(3, 9), rng.randint(1, 4))
    # Each marker lies outside the cleared cross, and must survive.
    values = markers()
    for start in range(0, len(values), 25):
        kept = shapes.grid((values[start:] + values)[:25], 5, 5)
        yield ([[*row, 3] for row in kept] + [[3] * 5 + [0]],)
    # Products that wrap to zero, and sums that cancel.
    yield ([[65_536] * 4 for _ in range(4)],)
    yield ([[2, -2], [-2, 2]],)
    # Lines beyond the bits of a machine word, and beyond a signed byte.
    for far in (31, 32, 63, 64, 128, 199):
        yield with_zeros(rng, 3, 200, [(1, far)])
        yield with_zeros(rng, 200, 3, [(far, 1)])
    # More zeros in one line than a signed byte can count.
    yield with_zeros(rng, 3, 140, [(1, c) for c in range(1, 131)])
    yield with_zeros(rng, 140, 3, [(r, 1) for r in range(1, 131)])
    # Pairs of indices whose digits run together.
    yield with_zeros(rng, 13, 13, [(1, 11), (11, 1), (12, 3)])
    yield with_zeros(rng, 50, 50, product(range(1, 50), repeat=2))
    yield with_zeros(rng, 200, 200, [(199, 199)])
    yield with_zeros(rng, 200, 200, [(7, c) for c in range(0, 200, 2)])
    yield scattered(rng, 200, 200, 300)


def of_size(rng, size):
    side = max(1, int(size**0.5))
    return scattered(rng, side, side, 1 + side // 3)
