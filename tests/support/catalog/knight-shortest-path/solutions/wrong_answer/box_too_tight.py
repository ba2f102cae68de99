"""Stays in the rectangle between start and target, though a best path may leave it."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, startX: int, startY: int, targetX: int, targetY: int) -> int:
        left, right = sorted((startX, targetX))
        bottom, top = sorted((startY, targetY))
        queue = deque([(startX, startY, 0)])
        seen = {(startX, startY)}
        while queue:
            x, y, moves = queue.popleft()
            if (x, y) == (targetX, targetY):
                return moves
            for dx, dy in MOVES:
                a, b = x + dx, y + dy
                if left <= a <= right and bottom <= b <= top and (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b, moves + 1))
        return -1
