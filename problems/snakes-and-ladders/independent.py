"""Works backwards from the finish, on bit sets, with nothing shared with reference.py."""

from itertools import combinations, product
from random import Random


def solve(board):
    n = len(board)
    ends_on = {}
    for r, c in product(range(n), repeat=2):
        below = n - 1 - r
        square = below * n + (n - c if below % 2 else c + 1)
        ends_on[square] = square if board[r][c] == -1 else board[r][c]

    # Bit s is set if the game can be finished from square s within `moves` moves.
    winning, moves = 1 << n * n, 0
    while not winning & 2:
        good_landings = sum(1 << s for s, end in ends_on.items() if winning >> end & 1)
        grown = winning
        for roll in range(1, 7):
            grown |= good_landings >> roll
        if grown == winning:
            return -1
        winning, moves = grown, moves + 1
    return moves


def boards():
    """Every 3 × 3 board with up to two jumps, then seeded ones from sparse to full."""
    free = [(r, c) for r, c in product(range(3), repeat=2) if (r, c) not in ((2, 0), (0, 2))]
    for cells in combinations(free, 2):
        for values in product((-1, *range(1, 10)), repeat=2):
            placed = dict(zip(cells, values, strict=True))
            yield [[placed.get((r, c), -1) for c in range(3)] for r in range(3)]
    rng = Random(909)
    for _ in range(1000):
        n, share = rng.randint(4, 9), rng.random()
        board = [
            [rng.randint(1, n * n) if rng.random() < share else -1 for _ in range(n)]
            for _ in range(n)
        ]
        board[-1][0] = board[0][-1 if n % 2 else 0] = -1
        yield board


def survey():
    for board in boards():
        yield (board,), solve(board)
