from judge.values import shapes


def cases(rng):
    # Values that people use to mark a gap or the end of a level.
    for mark in (-1, -1000, 1000):
        yield ([mark, 4, mark, mark, None, 4, mark],)
    # Two nodes a level, further apart than a 64-bit position can count.
    yield (shapes.tree(rng, range(-150, 151), "forked"),)
    # No gaps, so that the queue grows as long as it can.
    yield (rng.choices(range(-1000, 1001), k=2000),)
