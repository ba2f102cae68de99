from judge.values import shapes


def cases(rng):
    # Every value once, since any of them may have been chosen as a mark or a separator.
    values = list(range(-1000, 1001))
    rng.shuffle(values)
    yield (shapes.tree(rng, values),)
    # One value in every shape, which no pair of walks can tell apart.
    for shape in shapes.TREES:
        yield (shapes.tree(rng, [7] * 12, shape),)
    # Too deep for a number for each place, and the longest text that a tree can need.
    yield (shapes.tree(rng, range(70), "zigzag"),)
    yield (shapes.tree(rng, [-1000] * 10_000, "balanced"),)
