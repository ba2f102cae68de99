"""The suite, laid out along the problem's structure.

A grid can be hard in four ways: an end is blocked, a wall cuts it in two, the only way through
doubles back, or several routes come close to a tie. Small grids show all four cheaply. The few
large ones are for table sizes, long paths and speed.
"""

from itertools import product

LARGEST = 100
STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def drawn(n, blocked):
    return [[int(blocked(r, c)) for c in range(n)] for r in range(n)]


def flipped(grid):
    return [list(column) for column in zip(*grid, strict=True)]


def turned(grid):
    return [row[::-1] for row in grid[::-1]]


def around(n, r, c):
    return [(r + dr, c + dc) for dr, dc in STEPS if 0 <= r + dr < n and 0 <= c + dc < n]


def connected(grid):
    n, todo, seen = len(grid), [(0, 0)], {(0, 0)}
    while todo and (n - 1, n - 1) not in seen:
        fresh = [(r, c) for r, c in around(n, *todo.pop()) if not grid[r][c] and (r, c) not in seen]
        seen.update(fresh)
        todo += fresh
    return (n - 1, n - 1) in seen


def scattered(rng, n, density, passable=True):
    while True:
        grid = drawn(n, lambda r, c: rng.random() < density)
        grid[0][0] = grid[-1][-1] = 0
        if connected(grid) == passable:
            return grid


def maze(rng, n, doors=0):
    """Corridors that wind in all eight directions, with no loops until doors are cut."""
    while True:
        grid, trail = drawn(n, lambda r, c: r + c > 0), [(0, 0)]
        touching = dict.fromkeys(around(n, 0, 0), 1)
        while trail:
            ways = [(r, c) for r, c in around(n, *trail[-1]) if grid[r][c] and touching[r, c] == 1]
            if not ways:
                trail.pop()
                continue
            r, c = rng.choice(ways)
            grid[r][c] = 0
            trail.append((r, c))
            for cell in around(n, r, c):
                touching[cell] = touching.get(cell, 0) + 1
        for _ in range(doors):
            grid[rng.randrange(n)][rng.randrange(n)] = 0
        grid[-1][-1] = 0
        if connected(grid):
            return grid


def snake(n):
    """Every other row is a wall, with its gap at alternate ends."""
    return drawn(n, lambda r, c: r % 2 and c != (n - 1 if r % 4 == 1 else 0) and r < n - 1)


def walls(n):
    """Cut in two, with open edges that a wrapped index or a flattened row would join."""
    across = drawn(n, lambda r, c: r == n // 2)
    sealed = drawn(n, lambda r, c: max(r, c) == 1)
    return across, flipped(across), sealed, turned(sealed)


def grids(rng):
    # Every grid up to 2 × 2, and every 3 × 3 grid with open ends.
    yield from ([[0]], [[1]])
    yield from ([[a, b], [c, d]] for a, b, c, d in product((0, 1), repeat=4))
    for cells in product((0, 1), repeat=7):
        yield [[0, *cells[:2]], list(cells[2:5]), [*cells[5:], 0]]

    for n in (3, 4, 5, 8, 13):
        for ends in ([0], [n - 1], [0, n - 1]):
            yield drawn(n, lambda r, c, ends=ends: r == c and r in ends)
        yield from walls(n)
        # A diagonal wall leaks unless it is two cells thick.
        yield drawn(n, lambda r, c, n=n: r + c == n - 1)
        yield drawn(n, lambda r, c, n=n: r + c in (n - 1, n))
        yield drawn(n, lambda r, c: r != c)
        rim = drawn(n, lambda r, c, n=n: r > 0 and c < n - 1)
        yield from (rim, flipped(rim), snake(n), flipped(snake(n)))

    # One way through, in all four orientations, so that each move is needed somewhere.
    for n in range(6, 16):
        grid = maze(rng, n)
        yield from (grid, flipped(grid), turned(grid), flipped(turned(grid)))

    # Rival routes, from open ground to barely passable.
    for n in range(4, 21):
        yield from (scattered(rng, n, density) for density in (0.15, 0.25, 0.3, 0.35, 0.4, 0.5))
        yield scattered(rng, n, 0.5, passable=False)
        yield maze(rng, n, doors=n)
    for n in range(22, 50, 3):
        yield scattered(rng, n, rng.uniform(0.2, 0.45))

    yield drawn(LARGEST, lambda r, c: False)
    yield walls(LARGEST)[-1]
    yield from (snake(LARGEST), flipped(snake(LARGEST - 1)), maze(rng, LARGEST, doors=20))
    yield from (scattered(rng, LARGEST, density) for density in (0.1, 0.4))


def cases(rng):
    return ((grid,) for grid in grids(rng))


def cost(grid):
    return len(grid) ** 2 + sum(row.count(0) for row in grid)


def of_size(rng, size):
    """Mostly open, and open at both ends, so that a search has work to do."""
    n, density = max(1, round(size**0.5)), rng.uniform(0.15, 0.4)
    grid = [[int(rng.random() < density) for _ in range(n)] for _ in range(n)]
    grid[0][0] = grid[-1][-1] = 0
    return (grid,)
