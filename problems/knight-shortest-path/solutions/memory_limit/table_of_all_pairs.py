"""Makes room for the distance from every square to every other."""

from collections import deque

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, startX: int, startY: int, targetX: int, targetY: int) -> int:
        distance = [0] * (1000 * 1000) ** 2
        queue = deque([(startX, startY, 0)])
        seen = {(startX, startY)}
        while queue:
            x, y, moves = queue.popleft()
            if (x, y) == (targetX, targetY):
                return distance[x * 1000 + y]
            for dx, dy in MOVES:
                a, b = x + dx, y + dy
                if 1 <= a <= 1000 and 1 <= b <= 1000 and (a, b) not in seen:
                    distance[a * 1000 + b] = moves + 1
                    seen.add((a, b))
                    queue.append((a, b, moves + 1))
        return -1
