LOW, HIGH = -10_000, 10_000


def filled(rng, lengths, low=LOW, high=HIGH):
    return ([sorted(rng.randint(low, high) for _ in range(length)) for length in lengths],)


def cases(rng):
    # Every number of lists pairs off differently, and each list has something to lose.
    for count in range(1, 19):
        yield filled(rng, [rng.randint(1, 3) for _ in range(count)], -30, 30)
        yield filled(rng, [rng.choice((0, 0, 1, 4)) for _ in range(count)], -2, 2)
    # The bounds are values, and must not be taken for "no head yet".
    yield ([[HIGH], [], [LOW, HIGH, HIGH], [LOW, LOW]],)
    yield ([[HIGH], [HIGH]],)
    yield ([[0, 0]] * 5,)
    # More copies of one value than a byte can count, or than one list can hold.
    yield ([[7] * 300] * 2,)
    yield ([[]] * 10_000,)
    yield filled(rng, [500] * 20)
    yield filled(rng, [1] * 1025)
    # As many lists as there can be, with few enough nodes for O(n · k) to pass.
    yield filled(rng, [i % 33 == 0 for i in range(10_000)])


def of_size(rng, size):
    """About as many lists as nodes in each."""
    count = max(1, int(size**0.5))
    return filled(rng, [(size + i) // count for i in range(count)])
