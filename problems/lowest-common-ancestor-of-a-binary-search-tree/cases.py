from itertools import permutations

from judge.values import shapes


def cases(rng):
    # Every pair in a few trees, so that the answer stands at every depth and on both sides.
    for shape in ("balanced", "zigzag", "random"):
        values = range(-4, 5)
        tree = shapes.tree(rng, values, shape)
        yield from ((tree, p, q) for p, q in permutations(values, 2))
    # Neighbours in order part far down, where random pairs part near the root.
    for shape in shapes.TREES:
        values = sorted(rng.sample(range(-(10**9), 10**9 + 1), 200))
        tree = shapes.tree(rng, values, shape)
        yield from ((tree, values[n + 1], values[n]) for n in (0, 66, 133, 198))
    yield shapes.tree(rng, range(10_000), "left path"), 0, 1


def repair(rng, root, p, q):
    return root, p, rng.choice([value for value in root if value not in (None, p)])


def of_size(rng, size):
    return shapes.tree(rng, range(size), "balanced"), size - 1, size - 2
