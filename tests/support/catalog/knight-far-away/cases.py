def cases(rng):
    return [(x, 1000 * x) for x in range(10)]
