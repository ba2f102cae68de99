"""Takes the size of a 1001 × 1001 table for the last square of the board."""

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
                if 1 <= a <= 1001 and 1 <= b <= 1001 and (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b, moves + 1))
        return -1
