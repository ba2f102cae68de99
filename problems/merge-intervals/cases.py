def of_size(rng, size):
    starts = rng.choices(range(min(4 * size, 9990)), k=size)
    longest = 5 if size < 3000 else 1
    return ([[at, at + rng.randint(0, longest)] for at in starts],)


def cases(rng):
    for size in (3, 4, 5, 6, 9, 14, 40, 300):
        for _ in range(4):
            yield of_size(rng, size)
        # Separate pieces, then one interval that swallows all but the last.
        pieces = [[3 * n + 1, 3 * n + 2] for n in range(size)]
        yield ([*pieces, [0, 3 * size - 3]],)
    yield ([[10_000, 10_000], [9998, 9999], [0, 0]],)
    yield ([[9999, 10_000], [10_000, 10_000]],)
    # The most parts, the longest chain, and the deepest nest.
    yield ([[n, n] for n in rng.sample(range(10_001), 10_000)],)
    yield ([[n, n + 1] for n in rng.sample(range(10_000), 10_000)],)
    yield ([[n // 2, 10_000 - n // 2] for n in reversed(range(10_000))],)
