"""The suite, laid out along the ways in which obstacles change a search.

They can leave no way through, a single shortest way among longer ones, or a way that leads far
from the target. Scattered obstacles seldom do any of these, so each kind is built on purpose.
"""

from itertools import count, product

SIDE, MOST_BLOCKED = 100, 500
MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))

# A* with plain Euclidean distance is wrong on these, and never meets a tie: no order saves it.
LURES = (
    (10, 8, (1, 5), (8, 8), [(3, 6), (4, 6), (6, 7), (6, 8)]),
    (6, 9, (4, 7), (6, 1), [(3, 5), (4, 2), (4, 5), (5, 5)]),
    (7, 6, (7, 4), (1, 2), [(2, 1), (3, 3), (4, 3), (5, 3), (5, 5)]),
    (10, 8, (2, 7), (10, 2), [(4, 6), (7, 3), (7, 5), (8, 1), (8, 3), (9, 5), (10, 1)]),
)

# Subtler faults of A*, which few boards show: a square that is first pushed by a longer path,
# and an estimate that is only a little too high.
NEAR_MISSES = (
    (9, 5, (9, 2), (3, 4), [(6, 3), (7, 2), (7, 3)]),
    (10, 8, (1, 3), (10, 8), [(2, 5), (3, 4), (4, 2), (4, 4), (6, 3), (6, 6), (7, 4), (9, 6)]),
    (11, 8, (1, 4), (10, 6), [(3, 5), (4, 5), (5, 2), (5, 4)]),
    (17, 11, (3, 11), (16, 2), [(7, 6), (7, 9), (8, 7), (10, 8), (12, 2), (13, 5), (14, 3)]),
    (14, 17, (7, 2), (14, 8), [
        (7, 7), (8, 4), (8, 9), (9, 3), (9, 7), (10, 6), (10, 8),
        (11, 7), (11, 11), (12, 7), (13, 6), (13, 7), (13, 10),
    ]),
)  # fmt: skip


def image(width, height, start, target, blocked, turn=0):
    """One of the eight mirror images of a board, as arguments."""

    def moved(square):
        x, y = square
        x, y = (width + 1 - x if turn & 2 else x), (height + 1 - y if turn & 4 else y)
        return [y, x] if turn & 1 else [x, y]

    sides = (height, width) if turn & 1 else (width, height)
    return *sides, moved(start), moved(target), [moved(square) for square in blocked]


def squares(width, height):
    return list(product(range(1, width + 1), range(1, height + 1)))


def around(square, free):
    return [s for dx, dy in MOVES if (s := (square[0] + dx, square[1] + dy)) in free]


def distances(start, free):
    found, queue = {start: 0}, [start]
    for square in queue:
        for landing in around(square, free):
            if landing not in found:
                found[landing] = found[square] + 1
                queue.append(landing)
    return found


def scattered(rng, width, height, share):
    how_many = min(int(share * (width * height - 2)), MOST_BLOCKED)
    start, target, *blocked = rng.sample(squares(width, height), how_many + 2)
    return width, height, start, target, blocked


def one_best_path(rng, width, height):
    """Keep one shortest path and block its equals. What is left to stray onto is longer."""
    _, _, start, _, blocked = scattered(rng, width, height, 0.2)
    free = set(squares(width, height)) - set(blocked)
    out = distances(start, free)
    target = rng.choice(list(out)[len(out) // 2 :])
    back = distances(target, free)
    path = [target]
    while path[-1] != start:
        path.append(rng.choice([s for s in around(path[-1], free) if out[s] < out[path[-1]]]))
    blocked += [s for s in out if out[s] + back[s] == out[target] and s not in path]
    return width, height, start, target, blocked


def corridor(rng, width, height):
    """A long winding walk with every side turning blocked."""

    def walk():
        free = set(squares(width, height)) - {(1, 1)}
        path, blocked = [(1, 1)], []
        while options := around(path[-1], free):
            free -= set(options)
            rng.shuffle(options)
            options.sort(key=lambda square: bool(around(square, free)))
            path.append(options.pop())
            blocked += options
        return len(path), path[-1], blocked

    _, target, blocked = max(walk() for _ in range(20))
    return width, height, (1, 1), target, blocked


def wall(x, low, high, thickness=2):
    return list(product(range(x, x + thickness), range(low, high + 1)))


def boards(rng):
    # Boards so small or thin that the edges are the obstacles.
    for width, height in ((1, 2), (1, 5), (2, 2), (2, 3), (3, 3), (2, 7), (3, 4), (4, 4)):
        for target in squares(width, height)[-6:]:
            yield width, height, (1, 1), target, []

    for side in range(4, 14):
        for share in (0.1, 0.25, 0.4, 0.55):
            yield scattered(rng, side, rng.randint(3, side), share)

    for _ in range(90):
        yield one_best_path(rng, rng.randint(5, 13), rng.randint(4, 10))

    # Either end shut in, and then with each single way out.
    exits = around((4, 4), squares(8, 7))
    for kept in (None, *exits):
        blocked = [square for square in exits if square != kept]
        yield 8, 7, (4, 4), (8, 7), blocked
        yield 8, 7, (8, 7), (4, 4), blocked

    # Walls that can be jumped, that cannot, and that leave a gap far from both ends.
    for height in (4, 7, 12, 25):
        for thickness, gap in ((1, 0), (2, 0), (2, 1), (2, 2)):
            yield 8, height, (2, 1), (7, 2), wall(4, 1, height - gap, thickness)

    for side in (6, 8, 10, 12, 16, 20):
        yield corridor(rng, side, side + 1)

    for side in (18, 24, 30, 40):
        yield scattered(rng, side, side - 3, 0.4)
        yield one_best_path(rng, side, 15)

    # The limits: thin boards, the most obstacles, a long way round, and no way at all.
    yield SIDE, 2, (1, 1), (SIDE - 1, 2), []
    yield SIDE, 3, (1, 1), (SIDE, 3), wall(50, 1, 2)
    yield SIDE, 1, (1, 1), (SIDE, 1), []
    inner = [square for square in squares(SIDE - 1, SIDE - 1) if min(square) > 3]
    yield SIDE, SIDE, (1, 1), (SIDE, SIDE), rng.sample(inner, MOST_BLOCKED)
    yield SIDE, SIDE, (1, 1), (SIDE, SIDE), wall(33, 1, SIDE - 1) + wall(66, 2, SIDE)
    yield SIDE, SIDE, (1, 1), (SIDE, SIDE), wall(50, 1, SIDE)


def cases(rng):
    turns = count()
    for board in boards(rng):
        yield image(*board, next(turns))
    for board, turn in product(LURES + NEAR_MISSES, range(8)):
        yield image(*board, turn)


def cost(width, height, start, target, blocked):
    return width * height + len(blocked)
