from heapq import heappop, heappush
from math import inf

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2)]
MOVES += [(-dx, -dy) for dx, dy in MOVES]
N = 1000


class Solution:
    def minKnightMoves(
        self,
        startX: int,
        startY: int,
        targetX: int,
        targetY: int,
    ) -> int:
        def estimate(x: int, y: int) -> int:
            dx, dy = abs(x - targetX), abs(y - targetY)
            one_axis = (max(dx, dy) + 1) // 2
            both_axes = (dx + dy + 2) // 3
            h = max(one_axis, both_axes)
            # One more if that ends on the wrong colour.
            return h + (h + dx + dy) % 2

        best = {(startX, startY): 0}
        # Entries hold -g: in a tie, the deeper one wins.
        heap = [(0, 0, startX, startY)]
        while heap:
            _, minus_g, x, y = heappop(heap)
            g = -minus_g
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
                    heappush(heap, (f, -(g + 1), a, b))
        return -1  # Never reached.
