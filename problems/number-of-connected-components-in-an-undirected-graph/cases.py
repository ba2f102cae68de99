from judge.values import shapes


def pieces(rng, count, parts):
    """Separate graphs of mixed shapes, with their nodes and edges shuffled together."""
    names, edges = rng.sample(range(count), count), []
    for size in shapes.split(rng, count, parts):
        shape = rng.choice(("random", "ring", "tree", "path"))
        edges += [rng.sample((names[a], names[b]), 2) for a, b in shapes.graph(rng, size, shape)]
        names = names[size:]
    return count, rng.sample(edges, len(edges))


def cases(rng):
    for count in (*range(5, 20), 40, 70, 130, 300):
        for parts in (1, 2, 4):
            yield pieces(rng, count, parts)
    # Equal groups merge in rounds, which makes the tallest trees that union by size allows.
    for count in (8, 16, 64, 512):
        steps = [2**k for k in range(count.bit_length() - 1)]
        rounds = [[a, a + step] for step in steps for a in range(0, count, 2 * step)]
        yield count, rounds
        yield count + 1, [*rounds, [count - 1, 0]]
    yield 2000, []
    yield 2000, [[n, 1999 - n] for n in range(1000)]
    yield 2000, [[n, n + 1] for n in range(1999)]
    yield pieces(rng, 2000, 40)
    # The most edges, of which the last still matters.
    full = [[a, b] for a, b in shapes.graph_in_order(rng, 101, "complete")[:4999]]
    yield 2000, [*full, [1999, 100]]
