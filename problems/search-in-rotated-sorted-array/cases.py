def rotated(values, start):
    cut = len(values) - start
    return [*values[cut:], *values[:cut]]


def spread(rng, size):
    return sorted(rng.sample(range(-9999, 10_000), size))


def cases(rng):
    # Every rotation with every target. Up to five values, also every gap between them.
    for size in range(1, 9):
        values = range(-4, 2 * size - 4, 2)
        for start in range(size):
            for target in range(-5, 2 * size - 4) if size <= 5 else values:
                yield rotated(values, start), target
    for start in range(5):
        for target in (-10_000, -1, 0, 10_000):
            yield rotated((-10_000, -1, 1, 200, 10_000), start), target
    for size in (13, 16, 33, 100):
        for start in (1, size // 3, size // 2, size - 2):
            nums = rotated(spread(rng, size), start)
            for target in (nums[start], nums[start - 1], rng.choice(nums), nums[start] - 1):
                yield nums, target
    for start, at in ((0, 4999), (1, 0), (4999, 4999), (4999, 4998), (2500, 2499), (1700, 3333)):
        nums = rotated(spread(rng, 5000), start)
        yield nums, nums[at]
    yield rotated(range(-5000, 5000, 2), 3100), 1201


def of_size(rng, size):
    size = max(1, size)
    nums = rotated(spread(rng, size), rng.randrange(size))
    return nums, rng.choice(nums) + rng.choice((0, 0, 0, 1))
