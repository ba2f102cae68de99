"""Takes the newest square first, which finds a path but not the shortest."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        queue = deque([(0, 0, 0)])
        seen = {(0, 0)}
        while queue:
            a, b, moves = queue.pop()
            if (a, b) == (x, y):
                return moves
            for da, db in MOVES:
                c, d = a + da, b + db
                if -2 <= c <= x + 2 and -2 <= d <= y + 2 and (c, d) not in seen:
                    seen.add((c, d))
                    queue.append((c, d, moves + 1))
        return -1
