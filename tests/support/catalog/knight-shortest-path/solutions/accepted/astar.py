from heapq import heappop, heappush
from math import hypot, inf, sqrt

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2)]
MOVES += [(-dx, -dy) for dx, dy in MOVES]
N = 1000
MOVE_LENGTH = sqrt(5)


class Solution:
    def minKnightMoves(
        self,
        startX: int,
        startY: int,
        targetX: int,
        targetY: int,
    ) -> int:
        def estimate(x: int, y: int) -> float:
            distance = hypot(x - targetX, y - targetY)
            return distance / MOVE_LENGTH

        # The fewest moves found so far to each square.
        best = {(startX, startY): 0}
        heap = [(0.0, 0, startX, startY)]
        while heap:
            _, g, x, y = heappop(heap)
            if x == targetX and y == targetY:
                return g
            if g > best[x, y]:
                continue  # A shorter way came later.
            for dx, dy in MOVES:
                a, b = x + dx, y + dy
                if not (1 <= a <= N and 1 <= b <= N):
                    continue
                if g + 1 < best.get((a, b), inf):
                    best[a, b] = g + 1
                    f = g + 1 + estimate(a, b)
                    heappush(heap, (f, g + 1, a, b))
        return -1  # Never reached.
