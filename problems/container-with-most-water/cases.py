from judge.values import shapes

TOP, FULL = 10_000, 100_000


def cases(rng):
    # The best pair at every place, among walls that lead a search astray.
    for size in (5, 8):
        for right in range(size):
            for left in range(right):
                height = [rng.randint(0, 4) for _ in range(size)]
                height[left], height[right] = rng.randint(30, 40), rng.randint(30, 40)
                yield (height,)
    for shape in shapes.ORDERS:
        yield (shapes.arranged(rng.choices(range(TOP + 1), k=200), shape),)
    # Each wall is taller than the one outside it, so none can be skipped.
    yield (shapes.arranged(range(TOP + 1), "peak"),)
    yield ([i // 10 for i in range(FULL)],)
    # The largest answer, one that a 32-bit float rounds, and one found last.
    yield ([TOP, *rng.choices(range(10), k=FULL - 2), TOP],)
    yield ([9999, *[1] * 40_000, TOP],)
    yield ([0] * 60_000 + [TOP, TOP - 1] + [0] * 39_998,)


def of_size(rng, size):
    return (rng.choices(range(TOP + 1), k=max(2, size)),)
