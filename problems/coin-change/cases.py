from itertools import permutations

HUGE = 2**31 - 1


def cost(coins, amount):
    return amount * len(coins)


def cases(rng):
    for coin in (1, 2, 3):
        for amount in range(7):
            yield [coin], amount
    for coins in ([3, 5], [4, 1, 3], [6, 2, 5], [2, 2, 7]):
        for amount in range(13):
            yield coins, amount
    for coins in permutations((4, 9, 30)):
        yield list(coins), 21
    for _ in range(100):
        yield rng.sample(range(2, 40), rng.randint(2, 5)), rng.randint(10, 90)
    for _ in range(20):
        yield rng.sample(range(20, 200), rng.randint(3, 12)), rng.randint(200, 700)
    # The coin that matters, in each of twelve places.
    for at in range(12):
        coins = list(range(20, 42, 2))
        coins.insert(at, 13)
        yield coins, 39
    # Coins that overflow a sum, or look small when cut to 8 or 16 bits.
    for huge in (HUGE, HUGE - 1, 2**30, 65_537, 10_001, 257):
        for amount in (0, 2, 7):
            yield [huge], amount
            yield [2, huge, 3], amount
    yield [HUGE, HUGE, 1], 5
    for amount in (127, 128, 255, 256, 1000, 1001, 9999):
        yield [1], amount
    for coins in ([10_000], [9999], [2], [3], [9999, 1], [5001, 5000, 1], [9998, 3]):
        yield coins, 10_000
    # The greatest amount that two coins cannot make, and the next.
    yield [101, 100], 9899
    yield [101, 100], 9900
    # Far from greedy, or impossible: a pruned search has nothing to cut.
    yield list(range(402, 426, 2)), 9999
    yield list(range(431, 443)), 9900
    yield rng.sample(range(80, 500), 4), 8191
    # The fullest table. Some coins are large, so that a search by levels has few of them.
    yield [*rng.sample(range(1, 7), 6), *rng.sample(range(90, 400), 6)], 10_000
