"""Packs a square into one number with too small a multiplier."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        queue = deque([(0, 0, 0)])
        seen = {0}
        while queue:
            a, b, moves = queue.popleft()
            if (a, b) == (x, y):
                return moves
            for da, db in MOVES:
                c, d = a + da, b + db
                if -2 <= c <= x + 2 and -2 <= d <= y + 2 and c * 100 + d not in seen:
                    seen.add(c * 100 + d)
                    queue.append((c, d, moves + 1))
        return -1
