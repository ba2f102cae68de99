from typing import List

STEPS = [(0, 1), (1, 1), (1, 0), (1, -1)]
STEPS += [(-dr, -dc) for dr, dc in STEPS]


class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1

        grid[0][0] = 1  # A seen cell becomes a wall.
        ring, length = [(0, 0)], 1
        while ring:
            following = []
            for r, c in ring:
                if r == c == n - 1:
                    return length
                for dr, dc in STEPS:
                    a, b = r + dr, c + dc
                    inside = 0 <= a < n and 0 <= b < n
                    if inside and not grid[a][b]:
                        grid[a][b] = 1
                        following.append((a, b))
            ring, length = following, length + 1
        return -1
