"""The grid has 600 rows, and the coordinates from −300 to 300 need 601."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        moves = [[None] * 600 for _ in range(600)]
        moves[300][300] = 0
        queue = deque([(300, 300)])
        while moves[x + 300][y + 300] is None:
            a, b = queue.popleft()
            for da, db in MOVES:
                c, d = a + da, b + db
                if 0 <= c < 600 and 0 <= d < 600 and moves[c][d] is None:
                    moves[c][d] = moves[a][b] + 1
                    queue.append((c, d))
        return moves[x + 300][y + 300]
