# What a solution might write into a node to mark it as visited.
MARKERS = (0, -1, 1, 999, 1000, 1001, 9999, 10_000, 10_001, 12_345, 32_767, 65_535, 99_999, 100_000)


def cases(rng):
    # Every way in and every length of cycle, where values give nothing away.
    for length in range(1, 10):
        for pos in range(-1, length):
            yield rng.sample(range(-20, 20), length), pos
        yield [7] * length, -1
    for marker in MARKERS:
        yield [marker, 2, marker, marker, -marker, 3, -marker], -1
    yield list(range(-1100, 1100)), -1
    # A limit on the steps has to allow for the longest list, and the longest chase.
    # Only two are of full size, so that looking each node up in a plain list passes.
    yield rng.sample(range(-100_000, 100_001), 10_000), -1
    yield [5] * 10_000, 0
    for pos in (1, 1501, 2999):
        yield list(range(3000)), pos


def of_size(rng, size):
    values = [rng.randint(-100_000, 100_000) for _ in range(size)]
    return values, rng.choice((-1, size // 3)) if size else -1
