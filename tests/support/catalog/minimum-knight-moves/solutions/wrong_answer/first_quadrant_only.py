"""Allows no negative coordinate, though a best path may need one."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        queue = deque([(0, 0, 0)])
        seen = {(0, 0)}
        while queue:
            a, b, moves = queue.popleft()
            if (a, b) == (x, y):
                return moves
            for da, db in MOVES:
                c, d = a + da, b + db
                if c >= 0 and d >= 0 and (c, d) not in seen:
                    seen.add((c, d))
                    queue.append((c, d, moves + 1))
        return -1
