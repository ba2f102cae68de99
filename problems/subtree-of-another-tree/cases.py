from judge.values import shapes


def planted(rng, around, inner, shape, inner_shape="random", at=None):
    """A tree of the `around` values, with a tree of the `inner` values in one of its gaps."""
    host, guest = shapes.tree(rng, around, shape), shapes.tree(rng, inner, inner_shape)
    return grafted(host, guest, rng.randrange(len(around) + 1) if at is None else at), guest


def grafted(host, guest, gap):
    """`gap` counts the missing children of `host` in level order."""

    def linked(tree):
        items = iter(tree)
        nodes, gaps = [[next(items)]], []
        for node in nodes:
            for side in (1, 2):
                value = next(items, None)
                node.append(None if value is None else [value])
                if value is None:
                    gaps.append((node, side))
                else:
                    nodes.append(node[side])
        return nodes[0], gaps

    top, gaps = linked(host)
    parent, side = gaps[gap]
    parent[side] = linked(guest)[0]
    places = [top]
    for node in places:
        places += node[1:] if node else ()
    return shapes.trimmed([node and node[0] for node in places])


def near_misses(rng, tree, guest):
    yield tree, guest
    yield tree, [*guest[:-1], guest[-1] + 1]
    yield tree, shapes.trimmed(guest[:-1])
    yield tree, grafted(guest, guest[-1:], -1)
    yield tree, [guest[0] + 1, *guest[1:]]
    yield tree, shapes.tree(rng, [value for value in guest if value is not None])


def cases(rng):
    # Texts that run together, and numbers that are taken for a gap.
    yield from (([long], [2]) for long in (12, -2, 20, 258))
    yield [5, 31, None, 4], [1, 4]
    yield [1, 12], [11, 2]
    yield [1, 2, 34], [1, 23, 4]
    yield [7, 2, None, 1], [1, None, 2]
    for value in (0, -1, 1, -10_000, 10_000):
        yield [value, value], [value, None, value]
        yield [5, value], [5]
        yield [5, None, value], [5]
    # Python gives -1 and -2 the same hash.
    yield [3, 4, None, -1], [4, -2]
    # All the pieces are there, but with a node between them, or mirrored.
    yield [1, 2, 9, None, None, None, 3], [1, 2, 3]
    yield [1, 1, 3, 2], [1, 2, 3]
    yield [9, 1, None, 3, 2], [1, 2, 3]
    # A false start of the same size on either side of the copy.
    yield [0, 4, 4, 1, 3, 1, 2], [4, 1, 2]
    yield [0, 4, 4, 1, 2, 1, 3], [4, 1, 2]
    for shape in shapes.TREES:
        for pool in ([1], [0, 1], range(-9999, 9999)):
            for outer, inner in ((4, 3), (40, 9)):
                around, inside = rng.choices(pool, k=outer), rng.choices(pool, k=inner)
                yield from near_misses(rng, *planted(rng, around, inside, shape))
    # The copy is at the very bottom, and the difference at the bottom of the copy.
    # The chains are short enough to pass code that measures or writes out every subtree afresh.
    for shape, pool, count, inner in (
        ("balanced", range(-9999, 9999), 2000, 1000),
        ("zigzag", range(-9999, 9999), 1100, 600),
        ("left path", [7], 500, 150),
    ):
        around, inside = rng.choices(pool, k=count - inner), rng.choices(pool, k=inner)
        tree, guest = planted(rng, around, inside, shape, shape, at=-2)
        yield tree, guest
        yield tree, [*guest[:-1], guest[-1] + 1]
    # Nearly the deepest tree. The copy is beside the chain, so a search from the top ends at once.
    yield grafted(shapes.tree(rng, range(1999), "right path"), [-5], 0), [-5]


def of_size(rng, size):
    inner = max(1, size // 3)
    around = rng.choices((0, 1), k=max(1, size - inner))
    tree, guest = planted(rng, around, rng.choices((0, 1), k=inner), "random")
    return tree, [*guest[:-1], rng.choice((0, 1))]
