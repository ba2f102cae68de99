"""A* that closes a cell when it is pushed, as BFS may, and misses a shorter way there."""

from heapq import heappop, heappush

STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1
        heap = [(0, 1, 0, 0)]
        best = {(0, 0): 1}
        while heap:
            _, length, r, c = heappop(heap)
            if r == c == n - 1:
                return length
            for dr, dc in STEPS:
                a, b = r + dr, c + dc
                if not (0 <= a < n and 0 <= b < n) or grid[a][b]:
                    continue
                if (a, b) not in best:
                    best[a, b] = length + 1
                    left = max(n - 1 - a, n - 1 - b)
                    heappush(heap, (length + 1 + left, length + 1, a, b))
        return -1
