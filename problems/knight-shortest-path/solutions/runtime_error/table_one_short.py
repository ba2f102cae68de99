"""Indexes a 1000 × 1000 table with coordinates that reach 1000."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, startX: int, startY: int, targetX: int, targetY: int) -> int:
        queue = deque([(startX, startY, 0)])
        seen = [[False] * 1000 for _ in range(1000)]
        seen[startX][startY] = True
        while queue:
            x, y, moves = queue.popleft()
            if (x, y) == (targetX, targetY):
                return moves
            for dx, dy in MOVES:
                a, b = x + dx, y + dy
                if 1 <= a <= 1000 and 1 <= b <= 1000 and not seen[a][b]:
                    seen[a][b] = True
                    queue.append((a, b, moves + 1))
        return -1
