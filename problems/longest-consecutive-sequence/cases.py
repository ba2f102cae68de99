from itertools import permutations

BIG = 10**9


def runs(rng, lengths, start, repeats=0, gaps=(1, 1, 2, 50)):
    """Shuffled runs of these lengths, often with just one integer missing between them."""
    nums = []
    for length in lengths:
        nums += range(start, start + length)
        start += length + rng.choice(gaps)
    nums += rng.choices(nums, k=repeats)
    rng.shuffle(nums)
    return (nums,)


def cases(rng):
    # Every order in which pieces can be joined, then a repeat that could join them again.
    for order in permutations(range(-2, 2)):
        yield ([*order, order[1], 2],)
    for lengths in (*permutations((1, 3, 4)), (2, 2, 2), (9, 1, 8), (5, 12, 11, 3)):
        for start in (-BIG, -6, -1, 0, 8, 125, BIG - 200):
            yield runs(rng, lengths, start, rng.choice((0, 2, 9)))
    # The runner-up holds almost half of the values, which tempts an early exit.
    for half in (1, 2, 3, 10):
        yield runs(rng, (half, half + 1), 0)
        yield runs(rng, (half + 1, half), 0)
    for sign in (1, -1):
        yield ([sign * (BIG - 1), -sign * BIG, sign * BIG, sign * (BIG - 2)],)
    # Consecutive only by their remainders.
    for slots in (1000, 1024, 10_007, 65_536, 100_000, 100_003, 2**24):
        yield ([5, 6 + slots, 7 - slots, 8],)
    yield runs(rng, (255, 257, 256), -400, 300)
    yield ([3] * 5000,)
    yield (rng.sample(range(-BIG, BIG), 5000),)
    yield runs(rng, [rng.randint(1, 12) for _ in range(4000)], -50_000, 5000)
    yield runs(rng, (100_000,), -50_000)
    yield ([*range(70_000, 0, -1)],)


def of_size(rng, size):
    part = max(1, size // 4)
    return runs(rng, (part, 2 * part), -part, max(0, size - 3 * part))
