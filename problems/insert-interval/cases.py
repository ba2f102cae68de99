from itertools import combinations_with_replacement


def cases(rng):
    # Every way to lie among three ranges, one of which is a single point.
    for new in combinations_with_replacement(range(13), 2):
        yield [[2, 4], [7, 7], [9, 11]], list(new)
    for size in (4, 5, 8, 16, 33, 200):
        for _ in range(5):
            yield of_size(rng, size)
    yield [[0, 0], [100_000, 100_000]], [1, 99_999]
    yield [[0, 0], [100_000, 100_000]], [0, 100_000]
    full = [[10 * n + 2, 10 * n + 7] for n in range(10_000)]
    for new in ([0, 1], [99_998, 100_000], [7, 99_992], [33_337, 66_662]):
        yield full, new


def of_size(rng, size):
    points = sorted(rng.sample(range(1, 6 * size + 2), 2 * size))
    ranges = [points[n : n + 2] for n in range(0, 2 * size, 2)]
    return ranges, sorted(rng.choice(points or [1]) + rng.randint(-1, 1) for _ in range(2))
