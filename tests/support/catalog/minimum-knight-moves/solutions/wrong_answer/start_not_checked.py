"""Looks for the target only after a move, so it misses a target at the start."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        queue = deque([(0, 0, 0)])
        seen = {(0, 0)}
        while queue:
            a, b, moves = queue.popleft()
            for da, db in MOVES:
                c, d = a + da, b + db
                if (c, d) == (x, y):
                    return moves + 1
                if (c, d) not in seen:
                    seen.add((c, d))
                    queue.append((c, d, moves + 1))
        return -1
