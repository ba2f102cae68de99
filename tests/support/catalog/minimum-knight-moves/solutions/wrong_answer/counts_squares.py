"""Starts its count at 1, and so counts the squares of a path, not its moves."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        queue = deque([(0, 0, 1)])
        seen = {(0, 0)}
        while queue:
            a, b, moves = queue.popleft()
            if (a, b) == (x, y):
                return moves
            for da, db in MOVES:
                c, d = a + da, b + db
                if c >= -2 and d >= -2 and (c, d) not in seen:
                    seen.add((c, d))
                    queue.append((c, d, moves + 1))
        return -1
