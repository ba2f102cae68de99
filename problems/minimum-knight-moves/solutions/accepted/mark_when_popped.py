"""Right, but slow: a square is marked as it leaves the queue, so it is queued many times."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        queue = deque([(0, 0, 0)])
        seen = set()
        while queue:
            a, b, moves = queue.popleft()
            if (a, b) == (x, y):
                return moves
            if (a, b) in seen:
                continue
            seen.add((a, b))
            for da, db in MOVES:
                c, d = a + da, b + db
                if (c, d) not in seen:
                    queue.append((c, d, moves + 1))
        return -1
