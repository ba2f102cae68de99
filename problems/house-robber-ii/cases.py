def cases(rng):
    # Every place to cut one ring, which must not change the answer.
    for count in range(4, 11):
        ring = [rng.choice((rng.randint(0, 60), rng.randint(500, 1000))) for _ in range(count)]
        for cut in range(count):
            yield (ring[cut:] + ring[:cut],)
    # Both ends are worth having, or neither is, and the far side of the ring decides.
    for count in (5, 6, 7, 8, 15, 32, 99, 100):
        for first, last in ((1000, 999), (999, 1000), (1000, 1000), (0, 0)):
            yield ([first, *rng.choices(range(990, 1001), k=count - 2), last],)
            yield ([first, *rng.choices(range(1001), k=count - 2), last],)
    for count in (99, 100):
        yield ([1000] * count,)
        yield ([0] * count,)
