from itertools import permutations

TOP, FULL = 10_000, 100_000


def cases(rng):
    for prices in permutations((0, 2, 5, 9)):
        yield (list(prices),)
    # A falling market with rallies: the best trade uses neither extreme.
    for size in range(5, 45, 2):
        yield ([2 * (size - day) + rng.randint(0, 9) for day in range(size)],)
    yield ([TOP, TOP - 1, TOP],)
    falling = [TOP - day // 10 for day in range(FULL)]
    # The only gain is on the last day; and a share held from the first day to the last.
    yield ([*falling[:-2], 0, 1],)
    yield ([0, *rng.choices(range(1, 10), k=FULL - 2), TOP],)
    yield ([1, TOP, *[0] * (FULL - 2)],)


def of_size(rng, size):
    return (rng.choices(range(TOP + 1), k=max(1, size)),)
