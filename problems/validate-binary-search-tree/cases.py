from judge.values import shapes

LOW, HIGH = -(2**31), 2**31 - 1


def spoilt(values, at, by):
    """One value is brought level with the next in order, or `by` past it."""
    return [*values[:at], values[at + 1] + by, *values[at + 1 :]]


def cases(rng):
    # Neighbours at the ends of the range, where sums overflow and a float cannot tell them apart.
    for a, b in ((LOW, LOW), (LOW, LOW + 1), (HIGH, HIGH), (HIGH - 1, HIGH), (LOW, HIGH), (-1, 0)):
        yield from (([x, y],) for x, y in ((a, b), (b, a)))
        yield from (([x, None, y],) for x, y in ((a, b), (b, a)))
    for value in (LOW, -1, 0, 1000, HIGH):
        # A repeat that only a grandparent can see.
        if value < HIGH:
            yield ([value, None, value + 1, value],)
        if value > LOW:
            yield ([value, value - 1, None, None, value],)
    yield ([0, -5, None, None, 3],)
    yield ([0, None, 5, -3],)
    # A single fault, between each pair of neighbours in order, from either side.
    values = list(range(-70, 80, 10))
    for at in range(14):
        for by in (0, 1):
            yield (shapes.tree(rng, spoilt(values, at, by), "balanced"),)
            mirrored = [-value for value in reversed(spoilt(values, at, by))]
            yield (shapes.tree(rng, mirrored, "balanced"),)
    for shape in shapes.TREES:
        for count in (4, 9, 40, 150):
            values = sorted(rng.sample(range(LOW, HIGH), count))
            yield (shapes.tree(rng, values, shape),)
            yield (shapes.tree(rng, [LOW, *values[1:-1], HIGH], shape),)
            yield (shapes.tree(rng, range(-count // 2, count // 2), shape),)
            yield (shapes.tree(rng, spoilt(values, rng.randrange(count - 1), 1), shape),)
    # The full-size trees are bushy, so that nested generators and checking every descendant pass.
    values = list(range(-5000, 5000))
    yield (shapes.tree(rng, values, "balanced"),)
    yield (shapes.tree(rng, spoilt(values, 9998, 0), "balanced"),)
    yield (shapes.tree(rng, range(600), "zigzag"),)
    # The deepest node of all is the only one on the wrong side of the root.
    for depth in (3, 4, 12, 70, 300):
        yield ([0, None, *shapes.tree(rng, [-1, *range(1, depth)], "left path")],)
    for depth in (3, 4, 12, 70):
        top, *rest = shapes.tree(rng, [*range(1 - depth, 0), 1], "right path")
        yield ([0, top, None, *rest],)
    # The end of a long chain offends both its parent and the root, so that checking every
    # descendant stops early, whether it works from the top or from the bottom.
    yield (shapes.tree(rng, [2601, *range(1, 2601)], "left path"),)


def of_size(rng, size):
    values = list(range(size))
    if size > 1 and rng.random() < 0.5:
        values = spoilt(values, size - 2, rng.randrange(2))
    return (shapes.tree(rng, values),)
