from judge.values import shapes


def with_a_tail(rng, count, tail, start):
    """A bushy tree whose deepest leaf ends a thin branch, which begins at `start` in order."""

    def root_of(low, high, depth):
        if start <= low and high <= start + tail:
            return rng.choice((low, high - 1))
        middle = (low + high) // 2
        if start <= middle < start + tail:
            return start - 1 if low < start else start + tail
        return middle

    return (shapes.tree_by(rng.choices(range(-100, 101), k=count), root_of),)


def cases(rng):
    # The deeper side is often the one with fewer nodes.
    for count, tail in ((30, 7), (200, 12), (600, 140)):
        for start in (0, count // 3, count - tail):
            yield with_a_tail(rng, count, tail, start)
    yield with_a_tail(rng, 10_000, 16, 6000)
    yield (shapes.tree(rng, [0] * 3000, "zigzag"),)
