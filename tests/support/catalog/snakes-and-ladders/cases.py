def cases(rng):
    return [([[-1] * n] * n,) for n in (2, 5, 20)]
