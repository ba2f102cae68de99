def cases(rng):
    return [([[0] * n] * n,) for n in (2, 5, 100)]
