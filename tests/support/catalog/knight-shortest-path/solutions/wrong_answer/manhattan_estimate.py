"""Manhattan distance counts up to three for each move, so A* settles for a longer path."""

from heapq import heappop, heappush

MOVES = ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1))


class Solution:
    def minKnightMoves(self, startX: int, startY: int, targetX: int, targetY: int) -> int:
        best = {(startX, startY): 0}
        heap = [(0, 0, startX, startY)]
        while heap:
            _, moves, x, y = heappop(heap)
            if (x, y) == (targetX, targetY):
                return moves
            if moves > best[x, y]:
                continue
            for dx, dy in MOVES:
                a, b = x + dx, y + dy
                if not (1 <= a <= 1000 and 1 <= b <= 1000):
                    continue
                if (a, b) not in best or moves + 1 < best[a, b]:
                    best[a, b] = moves + 1
                    estimate = abs(targetX - a) + abs(targetY - b)
                    heappush(heap, (moves + 1 + estimate, moves + 1, a, b))
        return -1
