def cases(rng):
    # Every way for five nodes to be shared between the lists.
    for mask in range(32):
        yield tuple([v - 2 for v in range(5) if mask >> v & 1 == side] for side in (0, 1))
    # A value that might stand for "this list is empty", left over on either side.
    for marker in (-100, -1, 0, 100):
        for other in ([], [-100], [marker], [100]):
            yield [marker] * 3, other
            yield other, [marker] * 3
    low, high = list(range(-100, -50)), list(range(51, 101))
    for first, second in (
        (low, high),
        (list(range(-50, 50, 2)), list(range(-49, 50, 2))),
        (high, high),
        (high, [99]),
        (high, []),
        ([100] * 50, [100] * 50),
    ):
        yield first, second
        yield second, first
