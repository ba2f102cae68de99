"""Rushes at the target with one fixed move, even when that drifts away from the axis."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y, rushed = abs(x), abs(y), 0
        while x + y > 40:
            x, y = (x - 2, y - 1) if x > y else (x - 1, y - 2)
            rushed += 1
        queue = deque([(0, 0, rushed)])
        seen = {(0, 0)}
        while queue:
            a, b, moves = queue.popleft()
            if (a, b) == (x, y):
                return moves
            for da, db in MOVES:
                c, d = a + da, b + db
                if (c, d) not in seen:
                    seen.add((c, d))
                    queue.append((c, d, moves + 1))
        return -1
