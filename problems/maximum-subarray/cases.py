TOP, FULL = 10_000, 100_000


def cases(rng):
    for size in (3, 4, 5, 6, 8, 11, 16, 25, 40):
        for low, high in ((-9, 9), (-9, 4), (-4, 9), (-9, -1), (-TOP, -TOP + 9), (-3, 0)):
            yield ([rng.randint(low, high) for _ in range(size)],)
    # A loss that is just worth crossing, and just not.
    for loss in (5, 6, 7):
        yield ([-1, 2, 4, -loss, 3, 4, -1],)
        yield ([3, 4, -loss, 2, 4],)
    yield ([rng.randint(-99, 99) for _ in range(FULL)],)
    # Nearly the largest answer, odd so that a 32-bit float rounds it.
    yield ([TOP] * (FULL - 1) + [TOP - 1],)
    # The best comes last, after running totals have sunk as far as they can.
    yield ([-TOP] * (FULL - 1) + [1 - TOP],)


def of_size(rng, size):
    return ([rng.randint(-99, 99) for _ in range(max(1, size))],)
