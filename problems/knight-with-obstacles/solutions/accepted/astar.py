from heapq import heappop, heappush
from math import inf

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2)]
MOVES += [(-dx, -dy) for dx, dy in MOVES]


class Solution:
    def minKnightMoves(
        self,
        width: int,
        height: int,
        start: list[int],
        target: list[int],
        blocked: list[list[int]],
    ) -> int:
        def estimate(x, y):
            dx, dy = abs(x - target[0]), abs(y - target[1])
            far = max(dx, dy)
            return max((far + 1) // 2, (dx + dy + 2) // 3)

        walls = {(x, y) for x, y in blocked}
        x, y = start
        best = {(x, y): 0}
        # Negated steps: a tie goes to the deeper square.
        heap = [(estimate(x, y), 0, x, y)]
        while heap:
            _, negated, x, y = heappop(heap)
            steps = -negated
            if [x, y] == target:
                return steps
            if steps > best[x, y]:
                continue
            for dx, dy in MOVES:
                a, b = x + dx, y + dy
                inside = 1 <= a <= width and 1 <= b <= height
                if not inside or (a, b) in walls:
                    continue
                if steps + 1 < best.get((a, b), inf):
                    best[a, b] = steps + 1
                    total = steps + 1 + estimate(a, b)
                    heappush(heap, (total, -steps - 1, a, b))
        return -1
