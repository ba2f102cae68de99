def cases(rng):
    for n in range(101):
        yield (n,)
    # Where a new bit comes in at the very end, or just fails to.
    for power in (128, 256, 512, 1024):
        for n in (power - 1, power, power + 1):
            yield (n,)
    # Past sixteen bits, and the longest answer.
    for n in (3000, 10_001, 65_536, 100_000):
        yield (n,)
