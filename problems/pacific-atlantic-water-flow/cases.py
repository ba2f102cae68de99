from judge.values import shapes

TOP = 100_000
PLAIN = 150


def rough(rng, rows, columns, levels):
    return shapes.grid(rng.choices(levels, k=rows * columns), rows, columns)


def river(rng, side, fall):
    """One channel wanders from the top shore between high banks, with many turns and forks."""
    heights = [[TOP] * side for _ in range(side)]
    heights[0][1] = heights[1][1] = 0
    trail = [(1, 1)]
    while trail:
        r, c = trail[-1]
        onward = [
            (a, b)
            for a, b in ((r + 2, c), (r - 2, c), (r, c + 2), (r, c - 2))
            if 0 < a < side and 0 < b < side and heights[a][b] == TOP
        ]
        if onward:
            a, b = rng.choice(onward)
            heights[(r + a) // 2][(c + b) // 2] = heights[a][b] = heights[r][c] + rng.choice(fall)
            trail.append((a, b))
        else:
            trail.pop()
    return heights


def cases(rng):
    # Few levels make plateaus. The higher ones differ only where a narrow or boxed number fails.
    for levels in ((0, 1), (0, 1, 2), range(6), (200, 200, 201), (1, 32_768, 65_536, TOP)):
        for rows, columns in ((3, 4), (4, 4), (5, 5), (4, 7), (7, 4), (8, 8), (13, 14)):
            yield (rough(rng, rows, columns, levels),)
    for rows, columns in ((3, 200), (200, 3), (30, 30)):
        yield (rough(rng, rows, columns, (6, 7, 7, 8)),)
    for side in (4, 6, 6, 8, 12, 40):
        for fall in ((0,), (0, 0, 1), (1,)):
            heights = river(rng, side, fall)
            yield (heights,)
            yield ([row[::-1] for row in heights[::-1]],)
    # Exponentially many routes downhill.
    yield ([[r + c for c in range(40)] for r in range(40)],)
    # The largest answer and the deepest search, then a plain that nothing leaves.
    yield ([[0] * 200 for _ in range(200)],)
    rim = (0, PLAIN - 1)
    yield ([[int(r in rim or c in rim) for c in range(PLAIN)] for r in range(PLAIN)],)


def of_size(rng, size):
    side = max(1, int(size**0.5))
    return (rough(rng, side, side, (3, 3, 3, 3, 2, 4)),)


def cost(heights):
    """The walled plain follows the small islands, to stop a search from each cell promptly."""
    return 200 if len(heights) == len(heights[0]) == PLAIN else len(heights) * len(heights[0])
