from heapq import heappop, heappush
from math import inf
from typing import List

STEPS = [(0, 1), (1, 1), (1, 0), (1, -1)]
STEPS += [(-dr, -dc) for dr, dc in STEPS]


class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1

        best = [[inf] * n for _ in range(n)]
        best[0][0] = 1
        # (length + estimate, estimate, row, column)
        heap = [(n, n - 1, 0, 0)]
        while heap:
            total, left, r, c = heappop(heap)
            length = total - left
            if length > best[r][c]:
                continue  # A shorter way was found since.
            if r == c == n - 1:
                return length
            for dr, dc in STEPS:
                a, b = r + dr, c + dc
                if not (0 <= a < n and 0 <= b < n):
                    continue
                if grid[a][b] or best[a][b] <= length + 1:
                    continue
                best[a][b] = length + 1
                left = max(n - 1 - a, n - 1 - b)
                total = length + 1 + left
                heappush(heap, (total, left, a, b))
        return -1
