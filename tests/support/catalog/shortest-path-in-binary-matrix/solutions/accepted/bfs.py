from collections import deque
from typing import List

STEPS = [(0, 1), (1, 1), (1, 0), (1, -1)]
STEPS += [(-dr, -dc) for dr, dc in STEPS]


class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:
            return -1

        # Cells on a best path to here; 0 means unseen.
        length = [[0] * n for _ in range(n)]
        length[0][0] = 1
        queue = deque([(0, 0)])
        while queue:
            r, c = queue.popleft()
            if r == c == n - 1:
                return length[r][c]
            for dr, dc in STEPS:
                a, b = r + dr, c + dc
                if not (0 <= a < n and 0 <= b < n):
                    continue
                if not grid[a][b] and not length[a][b]:
                    length[a][b] = length[r][c] + 1
                    queue.append((a, b))
        return -1
