BIG = 100_000


def cases(rng):
    for size in range(3, 19):
        for spread in (2, 4, 9):
            yield ([rng.randint(-spread, spread) for _ in range(size)],)
        # Repeats among values too large for Java's cache of small Integers.
        yield ([1000 * rng.randint(-4, 4) for _ in range(size)],)
    for sign in (1, -1):
        for nums in (
            [BIG, -BIG // 2, -BIG // 2, BIG, BIG, -BIG, 0],
            [BIG, -1, 1 - BIG, -BIG, -BIG],
            [BIG, BIG, BIG],
            [1, 1, -2, 1, -2, -2, 4],
            # Totals that are zero in 16 bits only.
            [65_536, 5, -5, 32_768, 32_768],
            # Different triples whose digits run together into the same key.
            [-123, 1, 122, 11, 112, 12, 111, -1122, 1121, 22, 1100],
        ):
            yield ([sign * value for value in nums],)
    yield (list(range(-60, 61)),)
    yield ([0] * 256 + [1, -2] * 128 + [1] * 128,)
    yield ([0] * 600,)
    # Full size, with a triple that needs the last three positions.
    # Values repeat, which leaves room for the solutions that fill a hash set for each one.
    values = rng.sample(range(-BIG // 4, BIG - 1), 1400)
    nums = rng.choices(values, k=2997)
    yield ([*nums, BIG, -1, 1 - BIG],)


def of_size(rng, size):
    return ([rng.randint(-10 * size, 10 * size) for _ in range(max(3, size))],)
