"""Lists (1, 1) twice, in place of (-1, -1)."""

from collections import deque

STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (1, 1), (-1, 0), (-1, 1))


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1
        queue = deque([(0, 0, 1)])
        seen = {(0, 0)}
        while queue:
            r, c, length = queue.popleft()
            if r == c == n - 1:
                return length
            for dr, dc in STEPS:
                a, b = r + dr, c + dc
                if 0 <= a < n and 0 <= b < n and not grid[a][b] and (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b, length + 1))
        return -1
