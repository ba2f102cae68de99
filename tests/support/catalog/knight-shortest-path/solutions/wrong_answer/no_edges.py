"""Searches an endless board, so it cuts corners."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, startX: int, startY: int, targetX: int, targetY: int) -> int:
        queue = deque([(startX, startY, 0)])
        seen = {(startX, startY)}
        while queue:
            x, y, moves = queue.popleft()
            if (x, y) == (targetX, targetY):
                return moves
            for dx, dy in MOVES:
                a, b = x + dx, y + dy
                if (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b, moves + 1))
        return -1
