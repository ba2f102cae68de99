def rotated(values, start):
    """The sorted values, with the smallest at index `start`."""
    return ([*values[len(values) - start :], *values[: len(values) - start]],)


def spread(rng, size, low=-5000, high=5000):
    return sorted(rng.sample(range(low, high + 1), size))


def cases(rng):
    for size in (*range(1, 13), 16, 17):
        for start in range(size):
            yield rotated(spread(rng, size), start)
    # Values that could be taken for "none yet", as the minimum or beside it.
    for low in (-5000, -4, -1, 0, 1, 4996):
        for start in range(5):
            yield rotated(range(low, low + 5), start)
    for start in (0, 1, 2, 1250, 2499, 2500, 2501, 4998, 4999):
        yield rotated(spread(rng, 5000, rng.choice((-5000, -900, 1))), start)


def of_size(rng, size):
    size = max(1, size)
    return rotated(spread(rng, size), rng.randrange(size))
