from judge.values import shapes


def renamed(rng, count, pairs):
    names = rng.sample(range(count), count)
    return count, [[names[a], names[b]] for a, b in rng.sample(pairs, len(pairs))]


def cases(rng):
    # A plan that works, and the same with one pair that may close a cycle.
    for count in (*range(4, 16), 33, 65, 140, 300):
        for shape in ("random", "tree", "pieces"):
            pairs = shapes.graph_in_order(rng, count, shape)
            back = tuple(sorted(rng.sample(range(count), 2), reverse=True))
            yield renamed(rng, count, pairs)
            yield renamed(rng, count, [*pairs, back])
    # Run together, the digits of these two pairs make the same key.
    yield 12, [[1, 11], [11, 1]]
    # Exponentially many chains, whichever way the pairs are read.
    ladder = shapes.graph_in_order(rng, 100, "ladder")
    yield 100, [[a, b] for a, b in ladder]
    yield 100, [[b, a] for a, b in ladder]
    # Counts that a byte cannot hold, with and without a cycle through the hub.
    for spokes in (256, 257):
        fan = [[0, n] for n in range(1, spokes + 1)]
        for pairs in (fan, [*fan, [spokes, 0]]):
            yield spokes + 1, pairs
            yield spokes + 1, [[b, a] for a, b in pairs]
    # The longest chain and cycle, and cycles among the very last courses.
    chain = [[n, n + 1] for n in range(1999)]
    yield 2000, chain
    yield 2000, [*chain, [1999, 0]]
    yield 2000, [[1999, 1999]]
    yield 2000, [[1997, 1998], [1998, 1999], [1999, 1997]]
    # The most pairs, of which only the last decides.
    full = [[a, b] for a, b in shapes.graph_in_order(rng, 101, "complete")[-4999:]]
    yield 2000, [*full, [1999, 100]]
    yield 2000, [*full, [100, 99]]
