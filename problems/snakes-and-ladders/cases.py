"""The suite, laid out along the problem's structure.

Jumps scattered at random make nearly every game two or three moves long, with many best routes,
so they hide most bugs. These boards are mostly built so that one route matters. Each kind starts
at the smallest side that holds it, with few jumps, so that the first failure can be read by eye.
"""

from itertools import product


def board(n, jumps):
    """The arguments for these jumps, leaving out any that the constraints forbid."""
    last = n * n
    cells = [jumps[s] if 1 < s < last and s in jumps else -1 for s in range(1, last + 1)]
    rows = [cells[h * n : h * n + n][:: -1 if h % 2 else 1] for h in range(n)]
    return (rows[::-1],)


def wall(rng, first, length):
    """A run of snakes that all lead back to before it."""
    return {s: rng.randint(1, first - 1) for s in range(first, first + length)}


def scattered(rng, n, how_many, rise):
    """Jumps from random squares, none of which gains more than `rise`."""
    starts = rng.sample(range(2, n * n), min(how_many, n * n - 2))
    return {s: rng.randint(1, min(s + rise, n * n)) for s in starts}


def stepping_stones(n, gaps):
    """Snakes to the start everywhere but on squares these gaps apart: the longest games."""
    jumps, square, turn = dict.fromkeys(range(2, n * n), 1), 1, 0
    while square < n * n:
        jumps.pop(square, None)
        square, turn = square + gaps[turn % len(gaps)], turn + 1
    return jumps


def maze(rng, n, finishes):
    """Stretches of six squares with one way on from each, to be visited in a shuffled order."""
    stands = list(range(7, n * n - 6, 6))
    rng.shuffle(stands)
    route = [1, *stands, n * n if finishes else 1]
    jumps = {}
    for index, stand in enumerate(route[:-1]):
        jumps |= {stand + roll: rng.choice(route[: index + 1]) for roll in range(1, 7)}
        jumps[stand + rng.randint(1, 6)] = route[index + 1]
    return jumps


def cases(rng):
    # No jumps, at every side: the die's reach, and each way of meeting the last square.
    for n in range(2, 21):
        yield board(n, {})
    for a, b in product((1, 4), repeat=2):
        yield board(2, {2: a, 3: b})

    # One ladder from each square in turn, which pins down the numbering for odd and even sides.
    for n in (3, 4, 5, 6):
        for square in range(2, min(n * n, 27)):
            yield board(n, {square: n * n})
    for square, to in product((2, 7), range(1, 17)):
        yield board(4, {square: to})

    # One snake on the squares that the quickest plain game needs, where there is no roll to spare.
    for square, to in product((7, 13, 19), (1, 2, 6)):
        yield board(5, {square: to})

    # Walls that can just be crossed, and just not, at the start, the middle and the end.
    for n in (3, 4, 5):
        for first, length in product((2, 3, n * n - 6), (5, 6)):
            yield board(n, dict.fromkeys(range(first, first + length), 1))
            yield board(n, wall(rng, first, length))
    for gap in range(2, 8):
        yield board(3, {s: 1 for s in range(2, 8) if s != gap})
        yield board(4, {s: 1 for s in range(2, 8) if s != gap})
        yield board(4, wall(rng, 8, 6) | {gap: 14})

    # A jump that ends where another starts, met in either order, and jumps that form a loop.
    for a, b in ((2, 8), (2, 5), (5, 2), (7, 3), (3, 7)):
        for n in (3, 4):
            yield board(n, {a: b, b: n * n})
            yield board(n, {a: b, b: a})
    for a, b in product((2, 7), (8, 10, 13)):
        yield board(4, {a: b, b: 16})
        yield board(4, {a: b, b: 1})
        yield board(5, {a: b, b: 25})
    for a, b in ((2, 7), (7, 2), (6, 7), (7, 6)):
        yield board(5, {a: b, b: 1})
        yield board(5, {a: 1, b: a})

    # A ladder that carries the player past a better one, with and without a snake back to it.
    for n in (4, 5, 6, 7, 8, 11, 20):
        for better in (8, n * n // 2 + 2):
            jumps = {rng.randint(2, 6): better + 1, better: n * n}
            yield board(n, jumps)
            yield board(n, jumps | {better + rng.randint(2, 7): better - 1})

    # Games that need a snake: up past the winning ladder, down to before it, and up again.
    for n, first, back in product((6, 7, 8), (2, 4, 7), (1, 3, 6)):
        winner = max(21, n * n // 2)
        top = winner + rng.randint(1, 3)
        jumps = {first: top, top + rng.randint(1, 6): winner - back, winner: n * n}
        yield board(n, jumps)
        # The same with a slower way into the loop, which is met first.
        yield board(n, {2: 8} | jumps)

    # Small boards, from sparse to full, with free jumps and with jumps that gain little.
    for n, how_many in ((3, 30), (4, 90), (5, 70), (6, 40), (7, 20)):
        for index in range(how_many):
            count = rng.randint(2, 6 if index % 3 == 0 else n * n)
            yield board(n, scattered(rng, n, count, rng.choice((0, 3, n, n * n))))

    # Games with a single route, much longer than on an empty board or doubling back on itself.
    for n in (4, 5, 6, 9, 20):
        for gaps in ((1, 6), (4, 3), (6,)):
            yield board(n, stepping_stones(n, gaps))
    for n in (4, 5, 5, 6, 6, 7, 8, 12, 19, 20):
        yield board(n, maze(rng, n, finishes=True))
        yield board(n, maze(rng, n, finishes=False))

    # Every larger side, and the far corners of the largest boards.
    for n in range(8, 21):
        yield board(n, scattered(rng, n, n, n * n))
        yield board(n, scattered(rng, n, n * n // 2, n))
    for n in (19, 20):
        last = n * n
        yield board(n, {7: last})
        yield board(n, {2: last - 1, last - 1: 1})
        yield board(n, wall(rng, last - 6, 6))
        yield board(n, wall(rng, last - 6, 6) | {last - 7: last})


def cost(board):
    """Squares plus jumps, so that small and sparse boards come first."""
    return sum(1 if cell == -1 else 2 for row in board for cell in row)
