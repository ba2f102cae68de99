from itertools import permutations, product


def drifting(rng, size, spread):
    return [i - size // 2 + rng.randint(-spread, spread) for i in range(size)]


def cases(rng):
    for nums in (*permutations(range(-1, 3)), *product((-1, 0, 1), repeat=3)):
        yield (list(nums),)
    for size in range(5, 45):
        yield (drifting(rng, size, rng.choice((2, 5, 20))),)
    # A later, lower run that falls just short of an earlier one, or just overtakes it.
    for length in (2, 3, 7, 20):
        for more in (-1, 1):
            yield ([*range(100, 100 + length), *range(length + more), 200],)
    yield ([-10_000, 10_000],)
    yield ([10_000, -10_000, -10_000, 9999, 10_000, 10_000],)
    # Equal values that Java boxes separately.
    yield ([value for value in range(120, 140) for _ in range(2)],)
    # Each link of the best chain is far behind the next.
    yield ([1000 - i if i % 140 else i - 9000 for i in range(561)],)
    yield (drifting(rng, 600, 30),)
    yield (list(range(7501, 10_001)),)
    yield ([rng.randint(-9000, 9000) for _ in range(1198)] + [9999, 10_000],)
