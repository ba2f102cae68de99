"""Breadth-first search of the real board, with nothing shared with reference.py."""

from itertools import product
from random import Random

SIZE = 1000
# The board is one flat array, with a border two squares deep that counts as visited.
WIDTH = SIZE + 3
STEPS = [a * WIDTH + b for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
BORDER = b"\1" * (2 * WIDTH)
EMPTY_BOARD = BORDER + (b"\1" + bytes(SIZE) + b"\1\1") * SIZE + BORDER


def layers(x, y):
    """The squares that are 0, 1, 2, ... moves from (x, y)."""
    visited = bytearray(EMPTY_BOARD)
    layer = [(x + 1) * WIDTH + y]
    visited[layer[0]] = 1
    while layer:
        yield [divmod(cell - WIDTH, WIDTH) for cell in layer]
        following = []
        for cell in layer:
            for step in STEPS:
                if not visited[cell + step]:
                    visited[cell + step] = 1
                    following.append(cell + step)
        layer = following


def solve(start_x, start_y, target_x, target_y):
    for moves, layer in enumerate(layers(start_x, start_y)):
        if (target_x, target_y) in layer:
            return moves
    raise ValueError("the target cannot be reached")


def survey():
    """Whole-board searches from corners, edges and inner squares, then short trips by the rim."""
    rng = Random(0)

    def inner():
        return rng.randint(3, SIZE - 2)

    corners = list(product((1, SIZE), repeat=2))
    edges = [(1, inner()), (SIZE, inner()), (inner(), 1), (inner(), SIZE)]
    for x, y in [*corners, *edges, (inner(), inner()), (inner(), inner())]:
        for moves, layer in enumerate(layers(x, y)):
            for a, b in layer:
                yield (x, y, a, b), moves

    lines = [*range(1, 7), SIZE // 2, *range(SIZE - 5, SIZE + 1)]
    for x, y in product(lines, repeat=2):
        for moves, layer in zip(range(9), layers(x, y), strict=False):
            for a, b in layer:
                yield (x, y, a, b), moves
