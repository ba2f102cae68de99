"""Returns on touching the target, before asking whether it is open."""

from collections import deque

STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        n = len(grid)
        if grid[0][0]:
            return -1
        if n == 1:
            return 1
        queue = deque([(0, 0, 1)])
        seen = {(0, 0)}
        while queue:
            r, c, length = queue.popleft()
            for dr, dc in STEPS:
                a, b = r + dr, c + dc
                if a == b == n - 1:
                    return length + 1
                if 0 <= a < n and 0 <= b < n and not grid[a][b] and (a, b) not in seen:
                    seen.add((a, b))
                    queue.append((a, b, length + 1))
        return -1
