from judge.values import shapes


def cases(rng):
    for shape in shapes.TREES:
        for count in (7, 20, 120):
            # Nothing to gain, everything to gain, rare prizes far apart, and rare walls.
            for pool in (
                range(-1000, -1),
                range(1, 1001),
                [-3, -2, -1, 0] * 2 + [50],
                [*range(1, 9), -1000],
            ):
                yield (shapes.tree(rng, rng.choices(pool, k=count), shape),)
    # The best path is a small one at the far end of a large tree.
    values = [*rng.choices(range(-9, 0), k=29_997), 999, -1, 1000]
    yield (shapes.tree(rng, values, "balanced"),)
    # The largest answer, and the deepest recursion.
    yield (shapes.tree(rng, [1000] * 30_000, "zigzag"),)
