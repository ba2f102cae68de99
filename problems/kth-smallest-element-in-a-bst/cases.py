from judge.values import shapes


def cases(rng):
    # Every place in a tree of each shape, with 0 as the first.
    for shape in shapes.TREES:
        tree = shapes.tree(rng, [0, *sorted(rng.sample(range(1, 10_000), 9)), 10_000], shape)
        yield from ((tree, k) for k in range(1, 12))
        tree = shapes.tree(rng, sorted(rng.sample(range(10_001), 300)), shape)
        yield from ((tree, k) for k in (1, 129, 257, 300))
    # Chains stop short of full size, so that nested generators and recounted subtrees pass.
    yield shapes.tree(rng, range(1100), "left path"), 2
    yield shapes.tree(rng, range(1100), "right path"), 1100
    # The whole chain is on the stack at once, but the answer is the root: one recount finds it.
    yield shapes.tree(rng, range(2600), "left path"), 2600
    yield shapes.tree(rng, range(1, 10_001), "balanced"), 10_000
    yield shapes.tree(rng, sorted(rng.sample(range(10_001), 10_000))), 6001


def repair(rng, root, k):
    return root, (k - 1) % (len(root) - root.count(None)) + 1


def of_size(rng, size):
    return shapes.tree(rng, sorted(rng.sample(range(10_001), size))), rng.randint(1, size)
