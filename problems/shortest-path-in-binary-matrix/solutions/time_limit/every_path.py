"""Backtracks through every clear path."""

STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1

        def walk(r, c):
            if r == c == n - 1:
                return 1
            grid[r][c] = 1
            best = n * n + 1
            for dr, dc in STEPS:
                a, b = r + dr, c + dc
                if 0 <= a < n and 0 <= b < n and not grid[a][b]:
                    best = min(best, 1 + walk(a, b))
            grid[r][c] = 0
            return best

        best = walk(0, 0)
        return best if best <= n * n else -1
