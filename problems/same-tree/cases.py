from itertools import combinations

from judge.values import shapes


def legs(depth, gap):
    """Two chains hang leftwards from the root's children, and one of them has an extra leaf."""
    return [1, 1, 1, *[1, None] * 2 * depth, *[None] * gap, 1]


def cases(rng):
    # With one value throughout, only the gaps differ. The values are favourite marks for a gap.
    for value in (0, -1, 1, 999, -10_000, 10_000):
        three = [shapes.tree(rng, [value] * 3, shape) for shape in shapes.TREES[1:5]]
        yield from combinations(three, 2)
        yield [5, value], [5]
        yield [5], [5, None, value]
    yield [1, None, 12], [11, None, 2]
    yield [1, 2, 34], [1, 23, 4]
    yield [2, 1], [1, None, 2]
    yield [2, 1], [2, None, 1]
    yield [1, 2, 3], [1, 3, 2]
    yield [1, 2, 3, 4, 5], [1, 2, 3, None, None, 4, 5]
    # Python gives -1 and -2 the same hash.
    yield [4, -1], [4, -2]
    # The two leaves' places, numbered as in a heap, agree in their low 32 bits.
    yield legs(47, 0), legs(47, 2)
    # Each node in turn holds the only difference.
    full = list(range(1000, 1015))
    for slot in range(15):
        changed = rng.choice((full[slot] + 1, full[slot] + 256, -full[slot]))
        yield full, [*full[:slot], changed, *full[slot + 1 :]]
    for shape in shapes.TREES:
        for count in (6, 100):
            values = rng.sample(range(-10_000, 10_000), count)
            tree = shapes.tree(rng, values, shape)
            *above, last = tree
            yield tree, tree
            yield tree, [*above, last + 1]
            yield tree, shapes.trimmed(above)
            yield shapes.trimmed(above), tree
            # The last leaf moves one place along its level.
            if len(above) % 2:
                yield tree, [*above, None, last]
            elif above[-1] is None:
                yield tree, [*above[:-1], last]
            yield tree, shapes.tree(rng, values)


def of_size(rng, size):
    tree = shapes.tree(rng, rng.choices(range(-9, 10), k=size))
    if tree and rng.random() < 0.5:
        return tree, [*tree[:-1], tree[-1] + 1]
    return tree, tree
