"""Right, with every usual slow habit: pop(0), string keys, and repeats skipped only on leaving."""


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        n = len(grid)
        queue, seen = [(0, 0, 1)], set()
        while queue:
            r, c, length = queue.pop(0)
            if f"{r},{c}" in seen or r not in range(n) or c not in range(n) or grid[r][c]:
                continue
            seen.add(f"{r},{c}")
            if r == c == n - 1:
                return length
            for dr in (-1, 0, 1):
                for dc in (-1, 0, 1):
                    queue.append((r + dr, c + dc, length + 1))
        return -1
