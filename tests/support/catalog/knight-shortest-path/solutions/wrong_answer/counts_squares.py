"""Starts its count at 1, and so counts the squares of a path, not its moves."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, startX: int, startY: int, targetX: int, targetY: int) -> int:
        queue = deque([(startX, startY, 1)])
        seen = {(startX, startY)}
        while queue:
            x, y, moves = queue.popleft()
            if (x, y) == (targetX, targetY):
                return moves
            for dx, dy in MOVES:
                a, b = x + dx, y + dy
                if 1 <= a <= 1000 and 1 <= b <= 1000 and (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b, moves + 1))
        return -1
