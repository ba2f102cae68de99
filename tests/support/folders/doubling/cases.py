def cases(rng):
    return [[n] for n in range(2, 6)]
