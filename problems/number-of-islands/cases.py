from judge.values import shapes


def scattered(rng, rows, columns, land):
    cells = rng.choices("01", (1 - land, land), k=rows * columns)
    return (shapes.grid(cells, rows, columns),)


def cases(rng):
    # Near 60% land, islands are at their most tangled.
    for land in (0.3, 0.5, 0.6, 0.7, 0.85):
        for rows, columns in ((4, 4), (5, 7), (7, 5), (13, 13), (24, 30), (3, 140), (140, 3)):
            yield scattered(rng, rows, columns, land)
    # The most islands, and the deepest search.
    yield ([["10"[(r + c) % 2] for c in range(300)] for r in range(300)],)
    yield ([["1"] * 300 for _ in range(300)],)
    yield (shapes.snake(99, 100, "1", "0"),)


def of_size(rng, size):
    side = max(1, int(size**0.5))
    return scattered(rng, side, side, 0.55)
