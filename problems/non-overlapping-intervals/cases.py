def of_size(rng, size):
    reach = min(size, 49_000)
    starts = rng.choices(range(-reach, reach + 1), k=size)
    return ([[at, at + rng.randint(1, 7)] for at in starts],)


def cases(rng):
    for size in (3, 4, 5, 6, 8, 12, 30, 200):
        for _ in range(5):
            yield of_size(rng, size)
    # Wrong rules: remove the most crowded first, or keep the least crowded first.
    yield ([[0, 2], [2, 6], [6, 8], [1, 3], [1, 3], [5, 7], [5, 7]],)
    yield ([[0, 2], [2, 4], [4, 6], [6, 8], [3, 5]] + [[1, 3], [5, 7]] * 3,)
    yield ([[-50_000, 50_000], [49_999, 50_000], [-50_000, -49_999]],)
    # More stay than 15 bits can count, and more go than 16 can.
    starts = rng.sample(range(-50_000, 50_000), 100_000)
    yield ([[at, min(at + 3 + (at % 199 == 0), 50_000)] for at in starts],)
    yield of_size(rng, 1000)
