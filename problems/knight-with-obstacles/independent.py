"""Bellman-Ford: sweep the board, lowering each square's count, until nothing changes."""

from itertools import product
from math import inf
from random import Random

STEPS = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]


def distances(width, height, start, blocked):
    """The answer for every free square."""
    moves = dict.fromkeys(product(range(1, width + 1), range(1, height + 1)), inf)
    for x, y in blocked:
        del moves[x, y]
    moves[tuple(start)] = 0
    links = [((x, y), [s for a, b in STEPS if (s := (x + a, y + b)) in moves]) for x, y in moves]
    changed = True
    while changed:
        changed = False
        for square, neighbours in links:
            if neighbours and (count := min(map(moves.get, neighbours)) + 1) < moves[square]:
                moves[square], changed = count, True
        links.reverse()
    return {square: -1 if count == inf else count for square, count in moves.items()}


def solve(width, height, start, target, blocked):
    return distances(width, height, start, blocked)[tuple(target)]


def boards():
    """Every start on a 4 × 3 board with at most one square blocked, then seeded boards."""
    small = [[x, y] for x in range(1, 5) for y in range(1, 4)]
    for start, square in product(small, repeat=2):
        yield 4, 3, start, [] if square == start else [square]
    rng = Random(0)
    for _ in range(40):
        width, height = rng.randint(2, 10), rng.randint(2, 10)
        squares = [[x + 1, y + 1] for x in range(width) for y in range(height)]
        start, *blocked = rng.sample(squares, rng.randint(1, len(squares) * 2 // 3))
        yield width, height, start, blocked


def survey():
    for width, height, start, blocked in boards():
        for target, moves in distances(width, height, start, blocked).items():
            yield (width, height, start, list(target), blocked), moves
