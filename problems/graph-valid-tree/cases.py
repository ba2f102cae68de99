from judge.values import shapes


def near_a_tree(rng, count, shape):
    """A tree, then the same with an edge dropped, added, and moved so as to close a cycle."""
    edges = [rng.sample(edge, 2) for edge in shapes.graph(rng, count, shape)]
    used = set(map(frozenset, edges))
    yield count, edges
    yield count, edges[1:]
    pairs = (rng.sample(range(count), 2) for _ in range(50))
    spare = [pair for pair in pairs if frozenset(pair) not in used]
    yield count, [*edges, spare[0]]
    for pair in spare[: 3 if count < 50 else 1]:
        yield count, [*edges[1:], pair]


def ring_and_path(count, ring):
    """As many edges as a tree, and no node without one."""
    edges = [[n, n + 1] for n in range(count - 1) if n != ring - 1]
    return [*edges, [ring - 1, 0]]


def cases(rng):
    for count in (*range(4, 13), 33, 65, 140, 300):
        for shape in ("tree", "path", "star"):
            yield from near_a_tree(rng, count, shape)
    for count, ring in ((5, 3), (6, 4), (9, 3), (12, 7), (200, 100), (2000, 3)):
        edges = ring_and_path(count, ring)
        yield count, edges
        yield count, [[count - 1 - a, count - 1 - b] for a, b in edges]
    path = [[n, n + 1] for n in range(1999)]
    yield 2000, path
    yield 2000, path[:-1]
    yield 2000, [*path, [1999, 0]]
    yield 2000, [[1999, n] for n in range(1999)]
    yield 2000, [list(edge) for edge in shapes.graph(rng, 2000, "tree")]
    yield 101, [list(edge) for edge in shapes.graph(rng, 101, "complete")[:5000]]
