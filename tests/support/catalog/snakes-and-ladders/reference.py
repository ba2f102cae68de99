"""Breadth-first search over the squares, remembering the move that first ended on each."""

from collections import deque


def jumps_of(board):
    """Where each snake or ladder leads. One that ends where it starts changes nothing."""
    cells = []
    for height, row in enumerate(reversed(board)):
        cells += row[::-1] if height % 2 else row
    return {square: to for square, to in enumerate(cells, 1) if to not in (-1, square)}


def best_moves(jumps, last):
    """One shortest game as (landed, ended) pairs, or none if it cannot be finished."""
    came = {1: None}
    queue = deque([1])
    while queue and last not in came:
        square = queue.popleft()
        for landed in range(min(square + 6, last), square, -1):
            ended = jumps.get(landed, landed)
            if ended not in came:
                came[ended] = square, landed
                queue.append(ended)
    moves, ended = [], last
    while came.get(ended):
        square, landed = came[ended]
        moves.append((landed, ended))
        ended = square
    return moves[::-1]


def solve(board):
    return len(best_moves(jumps_of(board), len(board) ** 2)) or -1


def picture(board):
    jumps = jumps_of(board)
    moves = best_moves(jumps, len(board) ** 2)
    return {"kind": "track", "side": len(board), "jumps": list(jumps.items()), "moves": moves}
