def cases(rng):
    # No value repeats, so a node in the wrong place always shows.
    for length in (*range(1, 41), 127, 128, 255, 256, 257, 258, 999, 1000):
        yield (rng.sample(range(1, 1001), length),)
    # The two ends agree in value at every step, or at only one.
    for half in (2, 3, 8):
        front = rng.sample(range(1, 1001), half)
        yield (front + front[::-1],)
        yield ([*front, 500, *front[::-1]],)
        yield ([*front, *range(1, half + 1), front[0]],)
    for length in (49_999, 50_000):
        yield (rng.choices(range(1, 1001), k=length),)
